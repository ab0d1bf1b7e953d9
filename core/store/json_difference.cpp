#include "json_difference.h"

namespace luofang {

QJsonObject jsonDifference(const QJsonObject& base, const QJsonObject& changed)
{
    QJsonObject difference;
    for (auto field = changed.begin(); field != changed.end(); ++field) {
        const QJsonValue before = base[field.key()];
        const QJsonValue after = field.value();
        if (after == before)
            continue;
        difference[field.key()] =
            after.isObject() ? jsonDifference(before.toObject(), after.toObject()) : after;
    }
    return difference;
}

} // namespace luofang
