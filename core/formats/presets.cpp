#include "presets.h"

#include "core/base/files.h"
#include "rule_file.h"

#include <QDate>
#include <QFileInfo>
#include <QHash>
#include <QMutex>
#include <QRandomGenerator>

namespace luofang {
namespace {

struct Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)

public:
    struct RuleSet {
        QString id;
        Wording wording;
    };

    static const std::vector<RuleSet>& ruleSets()
    {
        static const auto loaded = [] {
            std::vector<RuleSet> sets;
            const QByteArray bytes = *readFile(":/rule_sets.json", ruleFileLimit);
            const Status status = JsonFields::parse(bytes, [&](JsonFields& fields) {
                fields.list("ruleSets", sets, 64, [](JsonFields& f, RuleSet& set) {
                    f.text("id", set.id, 40);
                    f.text("name", set.wording.name, 64);
                    f.text("summary", set.wording.summary, 200);
                });
            });
            if (!status)
                qFatal("%s", qPrintable(status.error().message));
            return sets;
        }();
        return loaded;
    }
};

} // namespace

QStringList ruleSetIds()
{
    QStringList ids;
    for (const Presets::RuleSet& set : Presets::ruleSets())
        ids.append(set.id);
    return ids;
}

std::optional<Wording> ruleSetWording(const QString& id)
{
    const qsizetype index = ruleSetIds().indexOf(id);
    return index >= 0 ? std::optional{Presets::ruleSets()[index].wording} : std::nullopt;
}

QStringList modeIds()
{
    QStringList ids;
    for (const ModeFamily& family : modeFamilies()) {
        for (const ModeFamily::Member& member : family.members) {
            if (family.isSolo)
                ids.append(QString::fromStdString(member.mode.id));
        }
    }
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
    static QHash<QString, Rules> parsed;
    static QRecursiveMutex mutex;
    const QMutexLocker lock(&mutex);
    if (!parsed.contains(wanted))
        parsed.insert(wanted, *parseRules(*readFile(":/rules/" + wanted + ".json", ruleFileLimit)));
    return parsed.value(wanted);
}

Result<Mode> findSoloMode(const QString& id)
{
    const QString wanted = id.trimmed().toLower();
    if (!modeIds().contains(wanted))
        return Error{Presets::tr("Unknown mode “%1”. Valid: %2.").arg(id, modeIds().join(", "))};
    return memberOfMode(wanted)->mode;
}

Result<Mode> findMode(const QString& id)
{
    const ModeFamily::Member* member = memberOfMode(id);
    return member != nullptr ? member->mode : findSoloMode(id);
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
