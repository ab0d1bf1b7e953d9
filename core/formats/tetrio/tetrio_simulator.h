#pragma once

#include "tetrio_script.h"

#include <string>

// Every formula in this folder keeps TETR.IO's order of operations in IEEE doubles, and must be
// compiled without fusing multiplications and additions.

namespace luofang::tetrio {

/// A game played again, with the further figures that a file states.
struct Replayed {
    ForeignGame game; ///< but for its kind and goal, which play no part
    std::int64_t garbageCleared = 0;
    int topCombo = 0;
    int topChain = 0;
    bool endedByHold = false;
    std::string board; ///< as `ForeignBoard::letters`
};

/// Returns nothing if the budget runs out.
std::optional<Replayed> playAgain(const Script& script, WorkBudget& work);

} // namespace luofang::tetrio
