#pragma once

#include "core/coach/judgement.h"
#include "ui/board/board_widget.h"

namespace luofang {

enum class MoveView : std::uint8_t {
    Played, ///< the player's piece and what it spoilt, with the better place outlined
    Better, ///< the engine's piece and its follow-up, numbered
};

/// What to draw over the board as it stood before the move.
std::vector<Mark> marksOf(const Board& board, const Judgement& judgement, MoveView view);

} // namespace luofang
