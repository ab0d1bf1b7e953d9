#pragma once

// The inputs of a scripted game: one from another program, which states what happened instead of
// the keys that made it happen.

#include "core/field/spin.h"
#include "input.h"

namespace luofang {

/// What a scripted lock achieved, beyond the lines that it clears.
struct StatedLock {
    Spin spin = Spin::None;
    int attack = 0; ///< up to 255, like the next two
    int sent = 0;
    int keys = 0;
};

/// The piece in play stands here now. Its type is not stored.
Input poseInput(Time at, const Piece& piece);

/// The piece in play locks where it stands.
Input placeInput(Time at, const StatedLock& lock);

class Mechanics;

/// Carries out one of a script's inputs. A game that is not scripted ignores them.
void followScript(Mechanics& mechanics, const Input& input);

} // namespace luofang
