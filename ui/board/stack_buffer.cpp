#include "stack_buffer.h"

#include <QPainter>

#include <numeric>

namespace luofang {
namespace {

bool sameRow(const Board& a, int rowOfA, const Board& b, int rowOfB)
{
    for (int x = 0; x < b.width(); ++x) {
        if (a.at({x, rowOfA}) != b.at({x, rowOfB}))
            return false;
    }
    return true;
}

} // namespace

void StackBuffer::reset(const WellGeometry& geometry, Tiles& tiles)
{
    const Theme& theme = themeOf(tiles.style().theme);
    m_geometry = geometry;
    m_strips = Board(geometry.columns, geometry.rows + geometry.skyRows);
    std::iota(m_stripOf.begin(), m_stripOf.end(), 0);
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

void StackBuffer::assignStrips(const Board& board)
{
    const int rows = m_geometry.rows;
    std::vector<int> spare(m_stripOf.begin(), m_stripOf.begin() + rows);
    std::vector<int> unmatched;
    for (int y = 0; y < rows; ++y) {
        const auto match = std::ranges::find_if(
            spare, [&](int strip) { return sameRow(board, y, m_strips, strip); });
        if (match == spare.end()) {
            unmatched.push_back(y);
        } else {
            m_stripOf[y] = *match;
            spare.erase(match);
        }
    }
    for (std::size_t i = 0; i < unmatched.size(); ++i)
        m_stripOf[unmatched[i]] = spare[i];
}

QRegion StackBuffer::show(const Board& board, const Walls& walls, Tiles& tiles)
{
    QRect changed;
    for (int y = 0; y < m_strips.height(); ++y) {
        if (!sameRow(board, y, m_strips, m_stripOf[y]))
            changed |= m_geometry.area(0, y, m_geometry.columns, 1);
    }
    if (changed.isEmpty() && walls == m_walls)
        return {};

    assignStrips(board);
    QPainter painter(&m_image);
    for (int y = 0; y < m_strips.height(); ++y) {
        for (int x = 0; x < m_strips.width(); ++x) {
            const Point place{x, m_stripOf[y]};
            if (const Cell cell = board.at({x, y}); cell != m_strips.at(place)) {
                m_strips.set(place, cell);
                paintCell(painter, place, cell, tiles);
            }
        }
    }
    if (std::exchange(m_walls, walls) == walls)
        return changed;
    return paintWalls(painter, themeOf(tiles.style().theme)) + changed;
}

void StackBuffer::copyTo(QPainter& painter, const QRect& part) const
{
    const auto copy = [&](QRect target, QPoint offset = {}) {
        target &= part;
        if (!target.isEmpty())
            painter.drawImage(target.topLeft(), m_image, target.translated(offset));
    };
    const WellGeometry& g = m_geometry;
    const double wall = static_cast<double>(g.wall()) / g.cell;
    copy(g.area(-wall, -wall, g.columns + 2 * wall, wall));
    // Walls go row by row too, while that row's memory is at hand.
    for (int y = 0; y < g.rows + g.skyRows; ++y) {
        copy(g.area(-wall, y, wall, 1));
        copy(g.area(0, y, g.columns, 1),
             g.rectOf({0, m_stripOf[y]}).topLeft() - g.rectOf({0, y}).topLeft());
        copy(g.area(g.columns, y, wall, 1));
    }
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
