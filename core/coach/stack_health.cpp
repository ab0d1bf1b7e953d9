#include "stack_health.h"

#include "core/engine/board_features.h"

#include <algorithm>
#include <numeric>

namespace luofang {

double healthOf(const Board& board, const FieldSize& field, int incoming)
{
    const BoardFeatures features = featuresOf(board);
    const double meanHeight =
        std::accumulate(features.heights.begin(), features.heights.end(), 0.0) / field.width;
    const double height = 0.75 * features.height + 0.25 * meanHeight + incoming;
    const double full = std::min(1.0, height / field.height);
    const double room = 1 - full * full * full;

    // Garbage comes with its holes, and is quicker to dig than a mess of the player's own.
    const int garbageRows = std::min(board.garbageRowCount(), features.holeRows);
    const int wellWalls = 2 * features.readyRows;
    const double roughness = std::max(0, features.bumpiness - wellWalls) / double(field.width);
    const double mess = 0.14 * (features.holeRows - garbageRows) + 0.03 * garbageRows +
                        0.006 * features.covering + 0.08 * roughness;
    return room / (1 + mess);
}

} // namespace luofang
