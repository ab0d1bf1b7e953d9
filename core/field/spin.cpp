#include "spin.h"

namespace luofang {

Cells cornersOfT(const Cells& cells)
{
    // The cells of a T add up to four times its centre plus the way it points. Working from the
    // cells serves every rotation system, whichever way its T starts.
    const Point sum = cells[0] + cells[1] + cells[2] + cells[3];
    const Point centre{(sum.x + 1) / 4, (sum.y + 1) / 4};
    const int x = sum.x - 4 * centre.x;
    const int y = sum.y - 4 * centre.y;
    return {centre + Point{x + y, y + x}, centre + Point{x - y, y - x},
            centre + Point{y - x, x - y}, centre + Point{-x - y, -x - y}};
}

Spin spinAfter(const Board& board, const RotationSystem& system, const TurnResult& result,
               TurnDirection turn)
{
    if (result.piece.type != PieceType::T)
        return Spin::None;
    const Cells corners = cornersOfT(system.cells(result.piece));
    const auto filled = [&](int corner) { return board.isFree(corners[corner]) ? 0 : 1; };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3)
        return Spin::None;
    return front == 2 || (turn != TurnDirection::Half && result.kick == farKick) ? Spin::Full
                                                                                 : Spin::Mini;
}

bool isStuck(const Board& board, const Cells& cells)
{
    const auto canMove = [&](Point by) {
        return board.fits({cells[0] + by, cells[1] + by, cells[2] + by, cells[3] + by});
    };
    return !canMove({0, 1}) && !canMove({0, -1}) && !canMove({1, 0}) && !canMove({-1, 0});
}

} // namespace luofang
