#pragma once

#include "core/field/board.h"

namespace luofang {

/// The shape of a stack, in the terms that players use.
struct BoardFeatures {
    std::array<int, Board::maxWidth> heights{};
    int height = 0;         ///< of the highest column
    int holes = 0;          ///< empty cells with a filled one somewhere above
    int overhangs = 0;      ///< those of the holes that are open to one side
    int holeRows = 0;       ///< rows with a hole
    int covering = 0;       ///< filled cells above the highest hole of their column
    int bumpiness = 0;      ///< the height steps between neighbouring columns, summed
    int rowTransitions = 0; ///< changes between filled and empty along the rows of the stack
    int caves = 0;          ///< runs of holes, one above the other
    int climbs = 0;         ///< the steps up on the way from the middle to the walls, summed
    int wellColumn = 0;     ///< the lowest column; of several the deepest well, then the rightmost
    int readyRows = 0;      ///< rows that lack only their cell in that column, open from above
    int deepWells = 0;      ///< columns three or more below both neighbours, which need an I
    int wellCells = 0;      ///< 1 + 2 + ... + depth, for each column below both neighbours
    int sideWellCells = 0;  ///< the same without `wellColumn`
};

struct Stack;

BoardFeatures featuresOf(const Board& board);
BoardFeatures featuresOf(const Stack& stack);

} // namespace luofang
