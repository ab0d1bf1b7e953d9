#pragma once

// Which effects a game's events have, and what each sounds like.

#include "note.h"
#include "sound.h"

namespace luofang {

struct Event;

/// Those that the event tells by itself.
std::vector<Cue> cuesFor(const Event& event);

/// On the pentatonic scale that starts at the pitch `key`.
Notes notesFor(Cue cue, int key);

/// The steps of the scale by which a combo of this length has risen.
int riseOfCombo(int length);

} // namespace luofang
