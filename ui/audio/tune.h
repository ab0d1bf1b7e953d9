#pragma once

// The game's tune, for two zithers and a bell.

#include "speaker.h"
#include "voice.h"

#include <vector>

namespace luofang::tune {

/// The tune moves in quavers, at 80 crotchets a minute.
inline constexpr int quaverFrames = sampleRate * 3 / 8;

/// How many quavers it takes to come round.
int length();

/// The notes that start on a quaver, counted from 0.
std::vector<Note> notesAt(int quaver);

} // namespace luofang::tune
