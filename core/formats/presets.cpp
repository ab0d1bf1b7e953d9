#include "presets.h"

#include "core/base/files.h"
#include "rule_file.h"
#include "setup_fields.h"

#include <QDate>
#include <QFileInfo>
#include <QHash>
#include <QRandomGenerator>

namespace luofang {
namespace {

struct Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)

public:
    QStringList ruleSets;
    std::vector<Mode> solo;
    std::vector<Mode> other;
};

const Presets& presets()
{
    static const Presets loaded = [] {
        Presets p;
        const auto object = parseJsonObject(*readFile(":/modes.json", ruleFileLimit));
        const Status status = JsonFields::read(*object, [&](JsonFields& fields) {
            fields.texts("ruleSets", p.ruleSets, 64, 40);
            fields.list("solo", p.solo, 64, describeMode);
            fields.list("other", p.other, 64, describeMode);
        });
        if (!status)
            qFatal("%s", qPrintable(status.error().message));
        return p;
    }();
    return loaded;
}

} // namespace

QStringList ruleSetIds()
{
    return presets().ruleSets;
}

QStringList modeIds()
{
    QStringList ids;
    for (const Mode& mode : presets().solo)
        ids.append(QString::fromStdString(mode.id));
    return ids;
}

Result<Rules> findRules(const QString& id)
{
    const QString wanted = id.trimmed().toLower();
    if (!ruleSetIds().contains(wanted)) {
        return Error{Presets::tr("Unknown rule set “%1”. Valid: %2, or the path of a rule file.")
                         .arg(id, ruleSetIds().join(", "))};
    }
    // Each is parsed when first asked for, which keeps the others out of the launch.
    thread_local QHash<QString, Rules> parsed;
    if (!parsed.contains(wanted))
        parsed.insert(wanted, *parseRules(*readFile(":/rules/" + wanted + ".json", ruleFileLimit)));
    return parsed.value(wanted);
}

Result<Mode> findSoloMode(const QString& id)
{
    const qsizetype index = modeIds().indexOf(id.trimmed().toLower());
    if (index < 0)
        return Error{Presets::tr("Unknown mode “%1”. Valid: %2.").arg(id, modeIds().join(", "))};
    return presets().solo[index];
}

Result<Mode> findMode(const QString& id)
{
    const auto other = std::ranges::find(presets().other, id.toStdString(), &Mode::id);
    return other != presets().other.end() ? *other : findSoloMode(id);
}

Result<Rules> findOrLoadRules(const QString& idOrPath)
{
    auto builtIn = findRules(idOrPath);
    return builtIn || !QFileInfo::exists(idOrPath) ? builtIn : loadRules(idOrPath);
}

bool isBuiltIn(const Rules& rules)
{
    const auto builtIn = findRules(QString::fromStdString(rules.id));
    return builtIn && *builtIn == rules;
}

Setup presetSetup(const QString& rulesId, const QString& modeId, std::uint64_t seed)
{
    return {.rules = *findRules(rulesId), .mode = *findMode(modeId), .seed = seed};
}

std::uint64_t freshSeed(const Mode& mode)
{
    if (!mode.daily)
        return QRandomGenerator::system()->generate();
    const QDate today = QDate::currentDate();
    return today.year() * 10'000 + today.month() * 100 + today.day();
}

} // namespace luofang
