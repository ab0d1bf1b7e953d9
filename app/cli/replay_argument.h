#pragma once

#include "arguments.h"
#include "recording.h"

namespace luofang {

/// Declares the word `FILE` and `--seat`.
void addReplayOptions(Arguments& arguments);

/// That seat's game in that replay, checked.
Recording replayArgument(const Arguments& arguments);

} // namespace luofang
