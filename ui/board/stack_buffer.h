#pragma once

#include "tiles.h"
#include "well_geometry.h"

#include <QRegion>

namespace luofang {

/// The board widget's back buffer: the walls and the locked cells. It paints only what differs
/// from the picture that it holds.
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
    [[nodiscard]] const QImage& image() const { return m_image; }

private:
    [[nodiscard]] QColor skyColor(const Theme& theme) const;
    void paintCell(QPainter& painter, Point p, Cell cell, Tiles& tiles) const;
    QRegion paintWalls(QPainter& painter, const Theme& theme) const;

    WellGeometry m_geometry;
    QImage m_image;
    Board m_board;
    Walls m_walls;
};

} // namespace luofang
