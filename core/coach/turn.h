#pragma once

// All that the coach reads of a game.

#include "core/engine/placement.h"
#include "core/game/timeline.h"

#include <functional>

namespace luofang {

/// A situation, and the placement that was made in it.
struct Turn {
    Game situation; ///< with the turn's first piece in play
    Placement placement;
    Time lockedAt{};
    /// What the keys did, up to the lock and from the turn before, whose keys show the player's
    /// habits. None if they are not known.
    std::optional<Events> keys;
};

/// A game's turns. They are made when asked for, on any thread, since a long game's would not fit
/// in memory.
struct Turns {
    int count = 0;
    std::function<Turn(int)> at;
    Game last; ///< the game as it ended

    static Turns of(Recording recording);
    static Turns of(std::vector<Turn> turns, const Game& last);
};

Turn turnAt(const Timeline& timeline, std::size_t move);
Placement placementOf(const Event& locked);

} // namespace luofang
