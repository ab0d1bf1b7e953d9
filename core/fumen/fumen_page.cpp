#include "fumen_page.h"

#include <algorithm>

namespace luofang {
namespace {

// clang-format off
constexpr std::array<Cells, pieceTypeCount> spawnOffsets{{
    {{{0,0}, {-1,0}, {1,0}, {2,0}}},
    {{{0,0}, {-1,0}, {1,0}, {-1,1}}},
    {{{0,0}, {-1,0}, {1,0}, {1,1}}},
    {{{0,0}, {1,0},  {0,1}, {1,1}}},
    {{{0,0}, {-1,0}, {0,1}, {1,1}}},
    {{{0,0}, {-1,0}, {1,0}, {0,1}}},
    {{{0,0}, {1,0},  {0,1}, {-1,1}}},
}};
// clang-format on

} // namespace

Cells FumenPiece::cells() const
{
    Cells result = spawnOffsets[indexOf(type)];
    for (Point& cell : result) {
        for (std::size_t turn = 0; turn < indexOf(rotation); ++turn)
            cell = {cell.y, -cell.x};
        cell = cell + centre;
    }
    std::sort(result.begin(), result.end());
    return result;
}

bool FumenPiece::isInsideField() const
{
    return std::ranges::all_of(cells(), [](Point p) {
        return p.x >= 0 && p.x < FumenField::width && p.y >= 0 && p.y < FumenField::height;
    });
}

FumenPiece FumenPiece::covering(PieceType type, const Cells& cells, Rotation preferred)
{
    FumenPiece piece{type, preferred, {}};
    for (std::size_t tries = 0; tries < allRotations.size(); ++tries) {
        piece.centre = {};
        const Point first = piece.cells()[0];
        piece.centre = {cells[0].x - first.x, cells[0].y - first.y};
        if (piece.cells() == cells)
            break;
        piece.rotation = turned(piece.rotation, Turn::Clockwise);
    }
    return piece;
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
