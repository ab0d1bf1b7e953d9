#include "spin.h"

namespace luofang {

Spin spinAfter(const Board& board, const RotationSystem& system, const TurnResult& result,
               Turn turn)
{
    if (result.piece.type != PieceType::T)
        return Spin::None;

    // The cells of a T add up to four times its centre plus the way it points. Working from the
    // cells serves every rotation system, whichever way its T starts.
    const Cells cells = system.cells(result.piece);
    const Point sum = cells[0] + cells[1] + cells[2] + cells[3];
    const Point centre{(sum.x + 1) / 4, (sum.y + 1) / 4};
    const Point facing{sum.x - 4 * centre.x, sum.y - 4 * centre.y};

    int corners = 0;
    int front = 0;
    for (const Point corner : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
        if (board.isFree(centre + corner))
            continue;
        ++corners;
        if (corner.x * facing.x + corner.y * facing.y > 0)
            ++front;
    }
    if (corners < 3)
        return Spin::None;
    constexpr int farKick = 4;
    return front == 2 || (turn != Turn::Half && result.kick == farKick) ? Spin::Full : Spin::Mini;
}

} // namespace luofang
