#include "board_features.h"

#include "stack.h"

namespace luofang {
namespace {

/// Returns the column's share of `wellCells`.
LUOFANG_KERNEL inline int measureColumn(const Stack& stack, int x, BoardFeatures& features)
{
    constexpr int wall = Board::maxHeight;
    const RowSet column = stack.columns[x];
    const int height = features.heights[x];
    const int left = x > 0 ? features.heights[x - 1] : wall;
    const int right = x + 1 < stack.width ? features.heights[x + 1] : wall;

    if (const RowSet holes = ~column & rowsBelow(height); holes != 0) {
        features.holes += std::popcount(holes);
        features.caves += std::popcount(holes & ~(holes >> 1U));
        features.overhangs += std::popcount(holes >> std::min(left, right));
        features.covering += height - static_cast<int>(std::bit_width(holes));
    }
    if (x > 0) {
        features.bumpiness += std::abs(height - left);
        // A step in the very middle leads to neither wall.
        if (2 * x != stack.width)
            features.climbs += std::max(0, 2 * x < stack.width ? left - height : height - left);
        features.rowTransitions += std::popcount(column ^ stack.columns[x - 1]);
    }
    const int depth = std::max(0, std::min(left, right) - height);
    features.deepWells += depth >= 3 ? 1 : 0;
    const int cells = depth * (depth + 1) / 2;
    features.wellCells += cells;
    return cells;
}

} // namespace

BoardFeatures featuresOf(const Board& board)
{
    return featuresOf(Stack(board));
}

BoardFeatures featuresOf(const Stack& stack)
{
    return withVectors(std::min(widestVectors(), VectorSet::Avx2), [&]<int>() LUOFANG_KERNEL {
        BoardFeatures features{.height = stack.height};
        RowSet holeRows = 0;
        int lowest = Board::maxHeight;
        for (int x = 0; x < stack.width; ++x) {
            const int height = features.heights[x] =
                static_cast<int>(std::bit_width(stack.columns[x]));
            holeRows |= ~stack.columns[x] & rowsBelow(height);
            lowest = std::min(lowest, height);
        }
        int mainWellCells = 0;
        for (int x = 0; x < stack.width; ++x) {
            const int cells = measureColumn(stack, x, features);
            if (features.heights[x] == lowest && cells >= mainWellCells) {
                mainWellCells = cells;
                features.wellColumn = x;
            }
        }
        features.sideWellCells = features.wellCells - mainWellCells;
        RowSet ready = ~rowsBelow(lowest);
        for (int x = 0; x < stack.width; ++x)
            ready &= x == features.wellColumn ? ready : stack.columns[x];
        features.holeRows = std::popcount(holeRows);
        features.readyRows = std::popcount(ready);
        features.rowTransitions += 2 * stack.height - std::popcount(stack.columns[0]) -
                                   std::popcount(stack.columns[stack.width - 1]);
        return features;
    });
}

} // namespace luofang
