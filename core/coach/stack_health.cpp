#include "stack_health.h"

#include "board_features.h"

#include <algorithm>

namespace luofang {

double healthOf(const Board& board, const FieldSize& field, int incoming)
{
    const BoardFeatures features = featuresOf(board);
    const double full =
        std::min(1.0, static_cast<double>(features.height + incoming) / field.height);
    const double room = 1 - full * full * full;

    // Garbage comes with its holes, and is quicker to dig than a mess of the player's own.
    const int garbageRows = std::min(board.garbageRowCount(), features.holeRows);
    const int wellWalls = 2 * features.readyRows;
    const double roughness = std::max(0, features.bumpiness - wellWalls) / double(field.width);
    const double mess = 0.22 * (features.holeRows - garbageRows) + 0.04 * garbageRows +
                        0.012 * features.covering + 0.1 * roughness;
    return room / (1 + mess);
}

} // namespace luofang
