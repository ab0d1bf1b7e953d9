#pragma once

// What the engine makes of a move and of the moves that it will be compared with.

#include "core/engine/search.h"
#include "step.h"

namespace luofang {

/// A first move, the best that follows it within the preview, and what that is worth.
struct Line {
    std::vector<Ply> plies;
    Value value = 0;

    [[nodiscard]] const Ply& move() const { return plies.front(); }
    [[nodiscard]] bool loses() const { return value < lostValue; }
};

/// Every first move but the one played was in the player's reach.
struct Appraisal {
    Line played; ///< goes on as the player did, or as the engine would, whichever is better
    Line best;
    std::optional<Line> clean;   ///< if the move covers cells, the best that covers none
    std::optional<Line> ready;   ///< if it spends an I or a T: the quad or T-spin that was ready
    std::optional<Line> perfect; ///< a perfect clear in sight, by way of the move if that keeps it
};

/// What the player knew, and could be expected to do.
Situation playersSituation(const Game& turn);

/// `own` begins with the move, and goes on with the player's next placements.
Appraisal appraiseMove(const Game& turn, std::span<const Step> own);

/// What these placements bring about, one after the other.
std::vector<Ply> pliesOf(const Situation& situation, std::span<const Placement> line);

} // namespace luofang
