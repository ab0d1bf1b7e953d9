#include "custom_rules.h"

#include "core/formats/rule_file.h"
#include "json_store.h"
#include "user_files.h"

namespace luofang {
namespace {

Status checkRuleFile(const QByteArray& bytes)
{
    if (const Result<Rules> rules = parseRules(bytes); !rules)
        return rules.error();
    return Done{};
}

} // namespace

Status keepCustomRules(const Rules& rules)
{
    return JsonStore(customRulesPath(), ruleFileLimit).change(checkRuleFile, [&] {
        return formatRules(rules);
    });
}

QString checkCustomRules()
{
    JsonStore file(customRulesPath(), ruleFileLimit);
    const Status status = file.load(checkRuleFile);
    return status ? file.takeNotice() : status.error().message;
}

} // namespace luofang
