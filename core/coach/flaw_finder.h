#pragma once

#include "core/engine/situation.h"
#include "judgement.h"

namespace luofang {

/// The board once the piece has locked and its lines have cleared.
Board boardAfter(Board board, PieceType type, const Cells& cells);

/// The empty cells that had the sky above them until the piece locked, and still lack it once its
/// lines have cleared.
std::vector<Point> cellsCoveredBy(const Board& board, const Ply& ply);

/// The plainest thing that the first move of `played` does worse than that of `best`, found by
/// comparing their boards. The rest of each line tells a T-spin's roof from a hole.
Reason findFlaw(const Situation& situation, const std::vector<Ply>& played,
                const std::vector<Ply>& best);

} // namespace luofang
