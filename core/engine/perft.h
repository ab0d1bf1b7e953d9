#pragma once

#include "core/field/board.h"
#include "vectors.h"

#include <functional>
#include <span>
#include <vector>

namespace luofang {

/// How far a count has come.
struct PerftProgress {
    std::uint64_t count = 0; ///< of the whole queue, so far
    double share = 0;        ///< of the work, from 0 to 1
};
using PerftWatcher = std::function<void(PerftProgress)>;

/// Counts the ways to place the first 1, 2, ... pieces of the queue under plain SRS, without hold,
/// with the bot's own move generator. Pieces start with their lowest cells on row 19. The board
/// must be 10 wide. `watcher` is called many times a second.
std::vector<std::uint64_t> perft(const Board& board, std::span<const PieceType> queue,
                                 VectorSet vectors = widestVectors(),
                                 const PerftWatcher& watcher = {});

} // namespace luofang
