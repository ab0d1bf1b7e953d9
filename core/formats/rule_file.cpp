#include "rule_file.h"

#include "core/base/files.h"
#include "presets.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int ruleFileVersion = 2;

struct RuleFile {
    Q_DECLARE_TR_FUNCTIONS(RuleFile)

public:
    static QString noRuleFile() { return tr("This is JSON, but not a rule file."); }
};

Rules baseRules(JsonFields& fields)
{
    const QStringList ids = ruleSetIds();
    int base = 0;
    fields.choice("base", base, ids + QStringList{"none"});
    Rules rules = base < ids.size() ? *findRules(ids[base]) : Rules{};
    rules.id = "custom";
    return rules;
}

/// By how many its unknown fields outnumber those of a rule file. Those that any file may have do
/// not count.
int foreignness(const QJsonObject& object)
{
    Rules withEveryField;
    withEveryField.frames.emplace();
    const QStringList ours = QJsonDocument::fromJson(formatRules(withEveryField)).object().keys();
    const QStringList common{"version", "id", "name"};
    int known = 0;
    int unknown = 0;
    for (const QString& key : object.keys()) {
        const QString name = key.trimmed().toLower();
        if (name == "base")
            return 0;
        if (!common.contains(name))
            ++(ours.contains(name, Qt::CaseInsensitive) ? known : unknown);
    }
    return unknown - known;
}

/// The error in reading a JSON object, led by a word on what the file is.
Error explained(Error error, const QJsonObject& object)
{
    const int foreign = foreignness(object);
    if (foreign <= 0)
        return error;
    if (error.kind == Error::Kind::Newer) {
        error.message =
            RuleFile::tr("This is not a rule file, or is one from a newer version of Luofang.");
    } else if (foreign == 1) {
        error.message = RuleFile::tr("This is not a rule file, or a name in it is misspelt. %1")
                            .arg(error.message);
    } else {
        error.message = RuleFile::noRuleFile();
    }
    return error;
}

} // namespace

Result<Rules> parseRules(const QByteArray& bytes)
{
    const auto object = parseJsonObject(bytes);
    if (!object)
        return QJsonDocument::fromJson(bytes).isArray() ? Error{RuleFile::noRuleFile()}
                                                        : object.error();
    Rules rules;
    const Status status = JsonFields::read(*object, [&](JsonFields& fields) {
        fields.version(ruleFileVersion);
        rules = baseRules(fields);
        describeRules(fields, rules);
    });
    if (!status)
        return explained(status.error(), *object);
    return rules;
}

Result<Rules> loadRules(const QString& path)
{
    const auto bytes = readFile(path, ruleFileLimit);
    if (!bytes)
        return bytes.error();
    auto rules = parseRules(*bytes);
    if (!rules)
        return inFile(path, rules.error());
    if (rules->name.empty() && !isBuiltIn(*rules))
        rules->name = QFileInfo(path).completeBaseName().left(64).toStdString();
    return rules;
}

QByteArray formatRules(const Rules& rules)
{
    Rules copy = rules;
    const QJsonObject object = JsonFields::write([&](JsonFields& fields) {
        fields.version(ruleFileVersion);
        describeRules(fields, copy);
    });
    return QJsonDocument(object).toJson();
}

} // namespace luofang
