#include "fumen_page.h"

#include <algorithm>

namespace luofang {

bool FumenField::holds(const CentredPiece& piece)
{
    return std::ranges::all_of(
        piece.cells(), [](Point p) { return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height; });
}

Board FumenField::board() const
{
    Board result(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            result.set({x, y}, at({x, y}));
    }
    return result;
}

void FumenField::setBoard(const Board& board)
{
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            set({x, y}, board.contains({x, y}) ? board.at({x, y}) : Cell::Empty);
    }
}

FumenField FumenPage::fieldAfter() const
{
    FumenField next = field;
    if (!lock)
        return next;

    Board board = field.board();
    if (piece)
        board.place(piece->cells(), piece->type);
    board.clearFullRows();
    next.setBoard(board);

    if (rise) {
        const auto end = std::shift_left(next.cells.begin(), next.cells.end(), FumenField::width);
        std::fill(end, next.cells.end(), Cell::Empty);
    }
    for (int y = 0; mirror && y < FumenField::height; ++y) {
        const auto row = next.cells.begin() + FumenField::indexAt({0, y});
        std::reverse(row, row + FumenField::width);
    }
    return next;
}

} // namespace luofang
