#pragma once

// The well of a 4-wide combo: four columns between walls that never run out, with three cells in
// it.

#include "core/engine/placement.h"
#include "core/game/game.h"

namespace luofang {

/// The setup in such a well, on a deal whose first pieces in sight can all keep the combo.
Setup fourWideSetup(Setup setup);

/// The longest run of placements that each clear a line, with the pieces in sight.
std::vector<Placement> longestCombo(const Game& game);

} // namespace luofang
