#pragma once

#include "board.h"
#include "rotation.h"

namespace luofang {

enum class Spin : std::uint8_t { None, Mini, Full };

/// The T-spin that a piece would score by locking right where this turn left it.
Spin spinAfter(const Board& board, const RotationSystem& system, const TurnResult& result,
               Turn turn);

} // namespace luofang
