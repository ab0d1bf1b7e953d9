#include "stack_buffer.h"

#include "ui/kit/paper.h"

#include <QPainter>

#include <numeric>

namespace luofang {
namespace {

/// A woodblock's border: a broad line outside, and a fine one within.
void paintFrame(QPainter& painter, const QRect& outside, int wall, const QColor& ink,
                const Theme& theme)
{
    const int broad = std::max(1, wall * 9 / 20);
    const int fine = std::max(1, wall / 10);
    const auto rule = [&](int inset, int width) {
        const QRect edge = outside.marginsRemoved(QMargins() + inset);
        for (const QRect& side : QRegion(edge) - edge.marginsRemoved(QMargins() + width))
            painter.fillRect(side, ink);
    };
    painter.fillRect(outside, theme.well);
    rule(0, broad);
    rule(std::min(wall - fine, broad + wall / 4), fine);
    painter.fillRect(outside, speckles(withAlpha(theme.well, 0.7)));
}

} // namespace

void StackBuffer::reset(const WellGeometry& geometry, Tiles& tiles)
{
    const Theme& theme = themeOf(tiles.style().theme);
    m_geometry = geometry;
    m_board = {};
    m_strips.assign(geometry.rows + geometry.skyRows, {});
    std::iota(m_stripOf.begin(), m_stripOf.end(), 0);
    m_walls = {};
    m_image = QImage(geometry.size(), QImage::Format_RGB32);
    m_image.fill(skyColor(theme));

    QPainter painter(&m_image);
    for (int y = 0; y < std::ssize(m_strips); ++y) {
        for (int x = 0; x < geometry.columns; ++x)
            paintCell(painter, {x, y}, {}, tiles);
    }
    paintWalls(painter, theme);
}

std::vector<StackBuffer::Row> StackBuffer::rowsOf(const Board& board) const
{
    std::vector<Row> rows(m_strips.size());
    for (int y = std::min<int>(std::ssize(rows), board.stackHeight()) - 1; y >= 0; --y) {
        for (int x = 0; x < m_geometry.columns; ++x)
            rows[y][x] = {board.at({x, y}), Joins::on(board, {x, y}, m_geometry.sideways)};
    }
    return rows;
}

void StackBuffer::assignStrips(const std::vector<Row>& rows)
{
    std::vector<int> spare(m_stripOf.begin(), m_stripOf.begin() + m_geometry.rows);
    std::vector<int> unmatched;
    for (int y = 0; y < m_geometry.rows; ++y) {
        const auto match =
            std::ranges::find_if(spare, [&](int strip) { return rows[y] == m_strips[strip]; });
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
    if (board == m_board && walls == m_walls)
        return {};
    m_board = board;
    const std::vector<Row> rows = rowsOf(board);
    QRect changed;
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (rows[y] != m_strips[m_stripOf[y]])
            changed |= m_geometry.area(0, y, m_geometry.columns, 1);
    }

    assignStrips(rows);
    QPainter painter(&m_image);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < m_geometry.columns; ++x) {
            if (std::exchange(m_strips[m_stripOf[y]][x], rows[y][x]) != rows[y][x])
                paintCell(painter, {x, m_stripOf[y]}, rows[y][x], tiles);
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
    if (g.roof() > 0)
        copy(g.area(-wall, g.rows + g.skyRows, g.columns + 2 * wall, wall));
}

QColor StackBuffer::skyColor(const Theme& theme) const
{
    return m_geometry.roof() > 0 ? mixed(theme.window, theme.well, 0.55) : theme.window;
}

void StackBuffer::paintCell(QPainter& painter, Point p, Tile tile, Tiles& tiles) const
{
    const WellGeometry& g = m_geometry;
    const Theme& theme = themeOf(tiles.style().theme);
    const QRect rect = g.rectOf(p);
    const bool inSky = p.y >= g.rows;
    if (inSky)
        painter.fillRect(rect, skyColor(theme));
    if (p.y == g.rows && g.roof() > 0) {
        const double hair = std::max(1.0 / g.cell, 0.04);
        painter.fillRect(g.area(p.x, p.y, 1, hair), mixed(theme.well, theme.accent, 0.6));
    }
    painter.drawImage(
        rect.topLeft(),
        tiles.picture(inSky ? Tiles::Kind::Block : Tiles::Kind::InWell, tile.cell, tile.joins));
}

QRegion StackBuffer::paintWalls(QPainter& painter, const Theme& theme) const
{
    const WellGeometry& g = m_geometry;
    const double thickness = static_cast<double>(g.wall()) / g.cell;
    const QRegion walls =
        g.roof() > 0 ? QRegion(m_image.rect()) - g.area(0, 0, g.columns, g.rows + g.skyRows)
                     : QRegion(g.area(-thickness, -thickness, g.columns + 2 * thickness,
                                      g.rows + thickness)) -
                           g.well();

    painter.save();
    painter.setClipRegion(walls);
    switch (g.walls) {
    case WellGeometry::Walls::Thin:
        painter.fillRect(m_image.rect(),
                         mixed(theme.line, theme.danger, m_walls.danger ? 0.62 : 0));
        break;
    case WellGeometry::Walls::Frame: {
        const QColor ink = theme.isDay() ? theme.text : mixed(theme.accent, theme.window, 0.2);
        paintFrame(painter, m_image.rect(), g.wall(), m_walls.danger ? theme.seal : ink, theme);
        break;
    }
    case WellGeometry::Walls::Thick: {
        const int inset = g.cell / 6;
        painter.fillRect(m_image.rect(), theme.window);
        painter.setPen(QPen(m_walls.danger ? theme.danger : theme.muted, std::max(1, g.cell / 14),
                            Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (int y = -1; y < g.rows; ++y) {
            for (int x = -1; x <= g.columns; x += y < 0 ? 1 : g.columns + 1)
                painter.drawRect(g.rectOf({x, y}).adjusted(inset, inset, -inset - 1, -inset - 1));
        }
        break;
    }
    }
    for (int y = 0; y < std::min(m_walls.incoming, g.rows); ++y) {
        painter.fillRect(g.area(-thickness, y + 0.04, thickness, 0.92),
                         m_walls.danger ? theme.text : theme.danger);
    }
    painter.restore();
    return walls;
}

} // namespace luofang
