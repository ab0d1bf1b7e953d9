#pragma once

#include "rule_fields.h"

namespace luofang {

inline constexpr qint64 ruleFileLimit = 256 * 1024LL;

/// Reads a rule file. Fields that it leaves out come from the built-in rule set that its `base`
/// names: `modern` by default, or `none` for the plain defaults of `Rules`.
Result<Rules> parseRules(const QByteArray& bytes);
Result<Rules> loadRules(const QString& path);
QByteArray formatRules(const Rules& rules);

} // namespace luofang
