#pragma once

// All that the coach reads of a game.

#include "core/engine/placement.h"
#include "core/game/timeline.h"
#include "step.h"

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
    /// Those from `first` up to `end`, without their keys, and much quicker than one by one.
    std::function<std::vector<Turn>(int first, int end)> stretch;
    Game last; ///< the game as it ended

    static Turns of(Recording recording);
    static Turns of(std::vector<Turn> turns, const Game& last);
};

Turn turnAt(const Timeline& timeline, std::size_t move);
Placement placementOf(const Event& locked);

/// The turns as a line of play, for as long as each board follows from the one before.
Steps stepsOf(std::span<const Turn> turns);

} // namespace luofang
