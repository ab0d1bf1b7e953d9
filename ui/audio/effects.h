#pragma once

// Which effects a game's events have, and what each sounds like.

#include "sound.h"
#include "voice.h"

#include <vector>

namespace luofang {

struct Event;

/// An effect to play.
struct Cue {
    Sound sound = Sound::Lock;
    int count = 1; ///< the lines of a clear, or the length of a combo

    friend bool operator==(Cue, Cue) = default;
};

std::vector<Cue> cuesFor(const Event& event);
std::vector<Note> notesFor(Cue cue);

} // namespace luofang
