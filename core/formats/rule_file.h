#pragma once

#include "json_fields.h"
#include "rules.h"

namespace luofang {

inline constexpr qint64 ruleFileLimit = 256 * 1024LL;

/// Every field of a rule set, for formats that embed one.
void describeRules(JsonFields& fields, Rules& rules);

/// Reads a rule file. Fields that it leaves out come from the built-in rule set that its `base`
/// names, `modern` by default.
Result<Rules> parseRules(const QByteArray& bytes);
Result<Rules> loadRules(const QString& path);
QByteArray formatRules(const Rules& rules);

} // namespace luofang
