#pragma once

#include "core/engine/placement.h"
#include "goal.h"

namespace luofang {

/// Whether a puzzle in play can still be solved. Both fields are empty where a short search cannot
/// tell, as in a long quiz.
struct Outlook {
    bool isHopeless = false;
    std::optional<Placement> next; ///< the first move of a solution
};

/// For a game with a limited queue that has made these locks since the puzzle began.
Outlook outlookOf(const Goal& goal, const Events& locks, const Game& game);

} // namespace luofang
