#pragma once

// Lines of play, the player's own and the engine's alike, and what becomes of cells along them.

#include "core/field/board.h"
#include "judgement.h"

#include <span>

namespace luofang {

/// A ply and the board that it is made on.
struct Step {
    Board board;
    Ply ply;
    int risen = 0; ///< garbage rows, since the step before
};
using Steps = std::vector<Step>;

/// A line in which no garbage rises.
Steps stepsOf(Board board, std::span<const Ply> plies);
/// The reverse: the plies as if no garbage had risen, up to the first that lands in that garbage.
std::vector<Ply> pliesOf(std::span<const Step> steps);

/// The board once the piece has locked and its lines have cleared.
Board boardAfter(Board board, PieceType type, const Cells& cells);

/// The empty cells that had the sky above them until the piece locked, and still lack it once its
/// lines have cleared.
std::vector<Point> cellsCoveredBy(const Board& board, const Ply& ply);

/// The filled cells that are not garbage.
int ownCellsOn(const Board& board);

/// The empty cells under a roof in the highest row that has any.
std::vector<Point> highestHoles(const Board& board);

/// What becomes of a covered cell.
struct Fate {
    enum class Kind : std::uint8_t { Covered, Filled, Opened };

    Kind kind = Kind::Covered;
    int step = 0; ///< the one that fills or opens it
};

/// The cell is an empty one of the first step's board.
Fate fateOf(Point cell, std::span<const Step> steps);
/// The step that clears the row of this cell of the first step's board.
std::optional<int> clearingStep(Point cell, std::span<const Step> steps);

} // namespace luofang
