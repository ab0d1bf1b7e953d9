#pragma once

// Turns placements into key presses. Paths are found by playing copies of the real game, so they
// respect its gravity, lock rules, frames and handling. Each call takes up to a few milliseconds.
// Placements are on the board as it is now: where a tide rises meanwhile, the piece locks higher.

#include "core/game/game.h"
#include "placement.h"

#include <optional>
#include <vector>

namespace luofang {

/// How fast the keys are pressed.
struct Pace {
    Time start = Time::min(); ///< no key goes down before this game time
    Time gap{};               ///< between one key and the next
    bool halfTurns = true;    ///< where the rules have them
    Time drop = Time::min();  ///< the piece waits in place until then, unless it locks by itself
};

/// Every placement that the piece in play can still reach, and those of the piece that a hold would
/// bring, sorted. Nothing when no piece is in play.
std::vector<Placement> reachablePlacements(const Game& game, const Pace& pace = {});

/// Inputs for `Match::schedule` that lock the piece at `target`, holding first if its type asks for
/// that. The last input is at or after the lock, and leaves no key down.
std::optional<std::vector<Input>> findPath(const Game& game, const Placement& target,
                                           const Pace& pace = {});

} // namespace luofang
