#pragma once

#include "core/engine/path_finder.h"
#include "core/training/rehearsal.h"

namespace luofang::test {

/// What the outline asks for. While a spin waits for its T, the lowest move that is no slip.
inline std::optional<Placement> pupilsMove(const Rehearsal& rehearsal, const Game& game)
{
    const Placement wanted = rehearsal.outline().front();
    if (!rehearsal.waitsForSpin())
        return wanted;
    std::vector<Placement> moves = reachablePlacements(game);
    std::ranges::stable_sort(moves, {}, [&](const Placement& move) {
        return std::tuple(move.cells != wanted.cells || move.type != wanted.type,
                          move.spin == Spin::None, move.type == PieceType::T,
                          std::ranges::max(move.cells, {}, &Point::y).y);
    });
    const auto found = std::ranges::find_if(moves, [&](const Placement& move) {
        return !Rehearsal(rehearsal).play(move, Abilities::maxPreviews);
    });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

} // namespace luofang::test
