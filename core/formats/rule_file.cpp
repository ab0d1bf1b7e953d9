#include "rule_file.h"

#include "files.h"
#include "presets.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int ruleFileVersion = 1;

Rules baseRules(JsonFields& fields)
{
    const QStringList ids = ruleSetIds();
    int base = 0;
    fields.choice("base", base, ids + QStringList{"none"});
    Rules rules = base < ids.size() ? *findRules(ids[base]) : Rules{};
    rules.id = "custom";
    return rules;
}

} // namespace

Result<Rules> parseRules(const QByteArray& bytes)
{
    const auto object = parseJsonObject(bytes);
    if (!object)
        return object.error();
    Rules rules;
    const Status status = JsonFields::read(*object, [&](JsonFields& fields) {
        fields.version(ruleFileVersion);
        rules = baseRules(fields);
        describeRules(fields, rules);
    });
    if (!status)
        return status.error();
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
