#include "board_layout.h"

#include <algorithm>

namespace luofang {
namespace {

// In cells.
constexpr QSizeF fullBoard(18, 24);
constexpr QSizeF compactBoard(12.5, 25);
/// In pixels: with smaller cells the side panels cannot be read.
constexpr double smallestFullCell = 15;

struct Grid {
    int columns = 1;
    int rows = 1;
    double cell = 0;
    bool compact = false;

    [[nodiscard]] QSizeF board() const { return (compact ? compactBoard : fullBoard) * cell; }
};

Grid bestGrid(QSizeF room, int count, bool compact)
{
    const QSizeF board = compact ? compactBoard : fullBoard;
    Grid best{.compact = compact};
    for (int rows = 1; rows <= count; ++rows) {
        const int columns = (count + rows - 1) / rows;
        const double cell =
            std::min(room.width() / columns / board.width(), room.height() / rows / board.height());
        if (cell > best.cell)
            best = {columns, rows, cell, compact};
    }
    return best;
}

/// Each row is centred, so a short last one looks meant.
void fill(std::vector<BoardPlace>& places, QPointF centre, const Grid& grid, int count)
{
    const QSizeF board = grid.board();
    for (int i = 0; i < count; ++i) {
        const int row = i / grid.columns;
        const int inRow = std::min(grid.columns, count - row * grid.columns);
        const QPointF corner(board.width() * (i % grid.columns - inRow / 2.0),
                             board.height() * (row - grid.rows / 2.0));
        places.push_back({QRectF(centre + corner, board).toRect(), grid.compact});
    }
}

} // namespace

std::vector<BoardPlace> arrangeBoards(QSize room, int count, bool featured)
{
    const QRect all({}, room);
    if (count == 1)
        return {{all}};
    if (count == 2 && !featured) {
        const int width = room.width() / 2 - 16;
        return {{{8, 0, width, room.height()}},
                {{room.width() - 8 - width, 0, width, room.height()}}};
    }

    std::vector<BoardPlace> places;
    const QPointF centre = QRectF(all).center();
    if (!featured) {
        const Grid full = bestGrid(room, count, false);
        fill(places, centre, full.cell >= smallestFullCell ? full : bestGrid(room, count, true),
             count);
        return places;
    }

    const double share = count == 2 ? 0.74 : 0.56;
    const double own =
        std::min(room.height() * fullBoard.width() / fullBoard.height(), room.width() * share);
    Grid others = bestGrid({room.width() - own, 1.0 * room.height()}, count - 1, true);
    others.cell = std::min(others.cell, 0.75 * own / fullBoard.width());
    const double rest = others.columns * others.board().width();
    const double left = (room.width() - own - rest) / 2;
    places.push_back({QRectF(left, 0, own, room.height()).toRect()});
    fill(places, {left + own + rest / 2, centre.y()}, others, count - 1);
    return places;
}

} // namespace luofang
