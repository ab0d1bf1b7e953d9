#pragma once

// Where an attack goes, and with which holes.

#include "core/game/game.h"

namespace luofang {

/// Those of `rivals`, the other seats still in, whom the sender's latest lock attacks.
std::vector<Seat> targetsOf(const Game& sender, Seat from, const std::vector<Seat>& rivals);

/// A packet of rows as its receiver gets it: one attack for each run of rows with the same hole.
std::vector<Attack> attacksOn(const Game& receiver, Seat from, int rows);

} // namespace luofang
