#pragma once

#include "tiles.h"
#include "well_geometry.h"

#include <QRegion>

namespace luofang {

/// The board widget's back buffer: the walls and the locked cells. It paints only what differs from
/// the picture that it holds. Rows may lie in it in any order, so a line clear moves no pixels.
class StackBuffer {
public:
    struct Walls {
        bool danger = false;
        int incoming = 0; ///< rows of garbage, shown as a meter on the left wall

        friend bool operator==(const Walls&, const Walls&) = default;
    };

    /// Starts afresh with an empty well.
    void reset(const WellGeometry& geometry, Tiles& tiles);
    /// Returns the area that changed.
    QRegion show(const Board& board, const Walls& walls, Tiles& tiles);
    /// Copies a part of the picture to the same place on the painter.
    void copyTo(QPainter& painter, const QRect& part) const;
    /// Empty until the first `reset`.
    [[nodiscard]] QRect rect() const { return m_image.rect(); }

private:
    struct Tile {
        Cell cell = Cell::Empty;
        Joins joins;

        friend bool operator==(const Tile&, const Tile&) = default;
    };
    using Row = std::array<Tile, Board::maxWidth>;

    [[nodiscard]] std::vector<Row> rowsOf(const Board& board) const;
    void assignStrips(const std::vector<Row>& rows);
    [[nodiscard]] QColor skyColor(const Theme& theme) const;
    void paintCell(QPainter& painter, Point p, Tile tile, Tiles& tiles) const;
    QRegion paintWalls(QPainter& painter, const Theme& theme) const;

    WellGeometry m_geometry;
    QImage m_image;
    Board m_board;                                 ///< as last shown
    std::vector<Row> m_strips;                     ///< what each strip of the image shows
    std::array<int, Board::maxHeight> m_stripOf{}; ///< by row of the well
    Walls m_walls;
};

} // namespace luofang
