#pragma once

#include "app/options/arguments.h"
#include "core/game/recording.h"

namespace luofang {

/// Declares the word `FILE`, `--round` and `--seat`.
void addReplayOptions(Arguments& arguments);

/// That seat's game in that replay, checked.
Recording replayArgument(const Arguments& arguments);

} // namespace luofang
