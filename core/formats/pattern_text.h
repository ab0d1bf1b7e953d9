#pragma once

#include "core/base/result.h"
#include "core/rules/queue_pattern.h"

namespace luofang {

inline constexpr int mostPatternQueues = 10'000'000;

/// Reads a queue or a pattern, such as `T,[^TI]p2,*!`. Letter case, spaces and commas do not
/// matter, and the signs of a Chinese keyboard serve too.
Result<QueuePattern> parsePattern(const QString& text);

} // namespace luofang
