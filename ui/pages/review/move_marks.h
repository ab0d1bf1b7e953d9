#pragma once

#include "core/coach/judgement.h"
#include "ui/board/board_widget.h"

namespace luofang {

enum class MoveView : std::uint8_t {
    Played, ///< the player's piece and what it spoilt, with the better place outlined
    Better, ///< the judgement's line, numbered up to what it leads to
};

/// What to draw over the board as it stood before the move.
std::vector<Mark> marksOf(const Board& board, const Judgement& judgement, MoveView view);

/// The columns' numbers, just above the stack and its marks but within the well's `rows`.
std::vector<Mark> rulerOver(std::span<const Mark> marks, int columns, int rows);

/// One entry of the key to those marks.
struct MarkMeaning {
    QColor color;
    bool washed = false;
    QString sign;
    QString text;
};
std::vector<MarkMeaning> meaningsOf(const Judgement& judgement, MoveView view);

} // namespace luofang
