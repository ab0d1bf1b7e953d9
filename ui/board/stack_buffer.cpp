#include "stack_buffer.h"

#include <QPainter>

namespace luofang {

void StackBuffer::reset(const WellGeometry& geometry, Tiles& tiles)
{
    const Theme& theme = themeOf(tiles.style().theme);
    m_geometry = geometry;
    m_board = Board(geometry.columns, geometry.rows + geometry.skyRows);
    m_walls = {};
    m_image = QImage(geometry.size(), QImage::Format_RGB32);
    m_image.fill(skyColor(theme));

    QPainter painter(&m_image);
    for (int y = 0; y < geometry.rows; ++y) {
        for (int x = 0; x < geometry.columns; ++x)
            paintCell(painter, {x, y}, Cell::Empty, tiles);
    }
    paintWalls(painter, theme);
}

QRegion StackBuffer::show(const Board& board, const Walls& walls, Tiles& tiles)
{
    QPainter painter;
    const auto ready = [&]() -> QPainter& {
        if (!painter.isActive())
            painter.begin(&m_image);
        return painter;
    };

    QRect changed;
    for (int y = 0; y < m_board.height(); ++y) {
        for (int x = 0; x < m_board.width(); ++x) {
            const Cell cell = board.at({x, y});
            if (cell == m_board.at({x, y}))
                continue;
            m_board.set({x, y}, cell);
            paintCell(ready(), {x, y}, cell, tiles);
            changed |= m_geometry.rectOf({x, y});
        }
    }
    if (std::exchange(m_walls, walls) == walls)
        return changed;
    return paintWalls(ready(), themeOf(tiles.style().theme)) + changed;
}

QColor StackBuffer::skyColor(const Theme& theme) const
{
    // Beside a sideways well the backdrop is not plain, so the sky cannot pass for it.
    return m_geometry.sideways ? mixed(theme.window, theme.well, 0.5) : theme.window;
}

void StackBuffer::paintCell(QPainter& painter, Point p, Cell cell, Tiles& tiles) const
{
    const QRect rect = m_geometry.rectOf(p);
    const bool inSky = p.y >= m_geometry.rows;
    if (inSky)
        painter.fillRect(rect, skyColor(themeOf(tiles.style().theme)));
    painter.drawImage(rect.topLeft(),
                      tiles.picture(inSky ? Tiles::Kind::Block : Tiles::Kind::InWell, cell));
}

QRegion StackBuffer::paintWalls(QPainter& painter, const Theme& theme) const
{
    const WellGeometry& g = m_geometry;
    const double thickness = static_cast<double>(g.wall()) / g.cell;
    const QRegion walls =
        QRegion(g.area(-thickness, -thickness, g.columns + 2 * thickness, g.rows + thickness)) -
        g.well();
    const int incoming = std::min(m_walls.incoming, g.rows);
    const QColor color = m_walls.danger ? mixed(theme.line, theme.danger, 0.62) : theme.line;

    painter.save();
    painter.setClipRegion(walls);
    painter.fillRect(m_image.rect(), g.thickWalls ? theme.window : color);
    if (g.thickWalls) {
        const int inset = g.cell / 6;
        painter.setPen(QPen(m_walls.danger ? theme.danger : theme.muted, std::max(1, g.cell / 14),
                            Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (int y = -1; y < g.rows; ++y) {
            for (int x = -1; x <= g.columns; x += y < 0 ? 1 : g.columns + 1)
                painter.drawRect(g.rectOf({x, y}).adjusted(inset, inset, -inset - 1, -inset - 1));
        }
    }
    for (int y = 0; y < incoming; ++y) {
        painter.fillRect(g.area(-thickness, y + 0.04, thickness, 0.92),
                         m_walls.danger ? theme.text : theme.danger);
    }
    painter.restore();
    return walls;
}

} // namespace luofang
