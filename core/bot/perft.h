#pragma once

#include "board.h"
#include "vectors.h"

#include <span>
#include <vector>

namespace luofang {

/// Counts the ways to place the first 1, 2, ... pieces of the queue under plain SRS, without hold,
/// with the bot's own move generator. Pieces start with their lowest cells on row 19. The board
/// must be 10 wide.
std::vector<std::uint64_t> perft(const Board& board, std::span<const PieceType> queue,
                                 VectorSet vectors = widestVectors());

} // namespace luofang
