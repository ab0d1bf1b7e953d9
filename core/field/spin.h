#pragma once

#include "board.h"
#include "rotation.h"

namespace luofang {

enum class Spin : std::uint8_t { None, Mini, Full };

/// The index of the kick that makes any T-spin by a quarter turn a full one.
inline constexpr int farKick = 4;

/// The cells diagonal to the centre of a T, the two that it points towards first.
Cells cornersOfT(const Cells& cells);

/// The T-spin that a piece would score by locking right where this turn left it.
Spin spinAfter(const Board& board, const RotationSystem& system, const TurnResult& result,
               TurnDirection turn);

/// Whether the cells can move neither sideways, up nor down.
bool isStuck(const Board& board, const Cells& cells);

} // namespace luofang
