#pragma once

#include "tiles.h"
#include "well_geometry.h"

#include <vector>

namespace luofang {

/// Cells to point out on the board.
struct Mark {
    enum class Style : std::uint8_t {
        Outline, ///< a line around the cells, in `color`
        Tint,    ///< the same, with a wash inside
        Wash,    ///< the wash alone
        Tiles,   ///< drawn as blocks of `cell`, as if they were there
        Ring,    ///< a stroke of the brush round them
        Note,    ///< the label alone, small and quiet
    };

    std::vector<Point> cells;
    Style style = Style::Outline;
    QColor color;
    Cell cell = Cell::Garbage;
    QString label; ///< a character or two, on the first cell

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// A piece's place, washed in its colour.
Mark pieceMark(PieceType type, const Cells& cells, const QString& label = {});
/// The same with a star, for the move that should be made.
Mark starMark(PieceType type, const Cells& cells);

void paintMark(QPainter& painter, const Mark& mark, const WellGeometry& geometry, Tiles& tiles);

} // namespace luofang
