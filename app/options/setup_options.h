#pragma once

#include "arguments.h"
#include "core/game/setup.h"

namespace luofang {

/// Declares `--rules`, `--mode` and `--seed`, which both programs take.
void addSetupOptions(Arguments& arguments);
/// Declares the first of those alone.
void addRulesOption(Arguments& arguments);

/// A built-in rule set or a rule file. An unknown name is bad usage, and a bad file bad data.
Rules rulesArgument(const Arguments& arguments);
Mode modeArgument(const Arguments& arguments);

/// Declares `--speed`.
void addSpeedOption(Arguments& arguments);

/// Starts the setup at that speed. A `--mode` that has a fixed speed takes no other.
void applySpeedArgument(const Arguments& arguments, Setup& setup);

} // namespace luofang
