#pragma once

#include <QJsonObject>

namespace luofang {

/// The fields of `changed` that are not the same in `base`, at any depth. Arrays count as a whole.
QJsonObject jsonDifference(const QJsonObject& base, const QJsonObject& changed);

} // namespace luofang
