#pragma once

#include "core/rules/rules.h"
#include "json_fields.h"

namespace luofang {

/// Every field of a rule set, with its valid range. Rule files and replays share it.
void describeRules(JsonFields& fields, Rules& rules);

/// A duration from 0 to `max`, written as a number of `unit`s.
void describeDuration(JsonFields& fields, const char* name, Time& value, Time max,
                      Time unit = Millis{1});

} // namespace luofang
