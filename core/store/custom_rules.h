#pragma once

// The custom rules last played, which the start page offers.

#include "core/base/result.h"
#include "core/rules/rules.h"

namespace luofang {

Status keepCustomRules(const Rules& rules);

/// Sets a damaged file aside. Returns what the player must be told, if anything.
QString checkCustomRules();

} // namespace luofang
