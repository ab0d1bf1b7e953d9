#pragma once

// What rings and what rustles when each instrument is played.

#include "note.h"

namespace luofang {

/// One way in which a string, a skin, a plate or a body vibrates.
struct Resonance {
    float hertz = 0;
    float level = 0;
    float decay = 1;     ///< the rate at which it dies, per second
    bool isBody = false; ///< and so stays where it is when the string slides
};

/// A band of noise: a nail, a stick, or hairs on paper.
struct Rustle {
    float level = 0;
    float hertz = 2000;
    float rise = 0;         ///< of the band, in octaves a second
    float attack = 0.0005F; ///< seconds
    float decay = 200;
    float grain = 0; ///< from 0, even, to 1, like a brush that has run dry
};

/// The levels are for a note of level 1.
struct Excitation {
    std::vector<Resonance> resonances;
    Rustle rustle;
};

Excitation excitationOf(const Note& note);

} // namespace luofang
