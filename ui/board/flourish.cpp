#include "flourish.h"

#include "ui/kit/clipping.h"
#include "ui/kit/motion.h"
#include "ui/kit/strokes.h"

#include <QPainter>

#include <bit>
#include <cmath>

namespace luofang {
namespace {

// In cells.
constexpr int longestTrail = 8;
constexpr double widestBleed = 0.24;
constexpr double ringRadius = 2.5;

bool isBroad(const Lock& lock)
{
    return lock.clear.lines >= 4;
}

/// Where a stroke lies, in cells.
std::vector<QRectF> strokesOf(const Lock& lock, int columns)
{
    const RowSet rows = lock.clearedRows;
    if (isBroad(lock))
        return {QRectF(-1.3, std::countr_zero(rows) - 0.1, columns + 6.2, 4.2)};
    std::vector<QRectF> strokes;
    for (RowSet rest = rows; rest != 0; rest &= rest - 1)
        strokes.emplace_back(0, std::countr_zero(rest) + 0.1, columns + 0.3, 0.8);
    return strokes;
}

QRect pixelsOf(const WellGeometry& g, const QRectF& cells)
{
    return g.area(cells.x(), cells.y(), cells.width(), cells.height());
}

QRect ringOf(const WellGeometry& g, const Cells& cells)
{
    QRect ring(0, 0, qRound(2.1 * ringRadius * g.cell), qRound(2.1 * ringRadius * g.cell));
    ring.moveCenter(g.boundsOf(cells).center());
    return ring;
}

/// The blocks within an area.
QRegion blocksOf(const Board& stack, const WellGeometry& g, const QRect& area)
{
    QRegion blocks;
    for (int y = stack.stackHeight() - 1; y >= 0; --y) {
        if (!g.area(0, y, g.columns, 1).intersects(area))
            continue;
        for (std::uint32_t row = stack.row(y); row != 0;) {
            const int first = std::countr_zero(row);
            const int length = std::countr_one(row >> first);
            blocks += g.area(first, y, length, 1);
            row &= ~0U << (first + length);
        }
    }
    return blocks & area;
}

/// Draws at full strength on the paper, and thinly on the stack.
void overStack(QPainter& painter, const QRect& area, const QRegion& blocks, const auto& draw)
{
    const double opacity = painter.opacity();
    drawInParts(painter, QRegion(area) - blocks, draw);
    painter.setOpacity(0.16 * opacity);
    drawInParts(painter, blocks, draw);
    painter.setOpacity(opacity);
}

void paintTrail(QPainter& painter, const WellGeometry& g, const Event& drop, double progress)
{
    constexpr int bands = 12;
    const QColor color = currentTheme().colorOf(cellOf(drop.piece.type));
    const double band = std::min(drop.rows, longestTrail) * (1 - easedOut(progress)) / bands;
    for (std::size_t i = 0; i < drop.cells.size(); ++i) {
        const Point cell = drop.cells[i];
        const bool topOfColumn = i + 1 == drop.cells.size() || drop.cells[i + 1].x != cell.x;
        const int pixels = std::max(1, qRound(band * g.cell));
        const double step = static_cast<double>(pixels) / g.cell;
        for (int b = 0; topOfColumn && b < bands; ++b) {
            painter.fillRect(g.area(cell.x + 0.06, cell.y + 1 + b * step, 0.88, step),
                             withAlpha(color, 0.24 * (bands - b) / bands * (1 - progress)));
        }
    }
}

void paintPress(QPainter& painter, const WellGeometry& g, const Event& lock, double progress,
                Tiles& tiles)
{
    const Theme& theme = currentTheme();
    const Cell cell = cellOf(lock.piece.type);
    const auto spread = [&](double reach) {
        QRegion area;
        for (const Point p : lock.cells)
            area += g.rectOf(p).marginsAdded(QMargins() + qRound(reach * g.cell));
        return area;
    };
    const auto fill = [&](const QRegion& area, const QColor& color) {
        for (const QRect& part : area)
            painter.fillRect(part, color);
    };
    if (!theme.isPainterly()) {
        fill(spread(0), withAlpha(Qt::white, 0.45 * (1 - progress)));
        return;
    }
    for (const double share : {1.0, 0.65, 0.3}) {
        fill(spread(share * widestBleed * easedOut(progress + 0.25)) - spread(0),
             withAlpha(theme.colorOf(cell), 0.2 * (1 - progress)));
    }
    const int depth = qRound(g.cell / 14.0 * (1 - shareOf(progress, 0.2, 0.55)));
    if (depth == 0)
        return;
    const QPoint down = g.sideways ? QPoint(-depth, 0) : QPoint(0, depth);
    fill(spread(0) - spread(0).translated(down), theme.well);
    painter.translate(down);
    tiles.draw(painter, g, lock.cells, cell);
    painter.translate(-down);
}

void paintStrokes(QPainter& painter, const WellGeometry& g, const Lock& lock, double progress,
                  const Board& stack)
{
    const Theme& theme = currentTheme();
    const QColor ink = theme.isDay() || !lock.clear.isDifficult() ? theme.text : theme.accent;
    const double brushed = easedOut(shareOf(progress, -0.04, isBroad(lock) ? 0.18 : 0.3));
    painter.setOpacity(painter.opacity() * 0.92 * (1 - shareOf(progress, 0.4, 1)));
    for (const QRectF& cells : strokesOf(lock, g.columns)) {
        const QRect whole = pixelsOf(g, cells);
        const QRect sofar =
            pixelsOf(g, {cells.topLeft(), QSizeF(cells.width() * brushed, cells.height())});
        const QPixmap stroke =
            dryStroke(g.sideways ? whole.size().transposed() : whole.size(), ink);
        overStack(painter, sofar, blocksOf(stack, g, sofar), [&](const QRect& /*part*/) {
            painter.translate(whole.topLeft());
            if (g.sideways)
                painter.setTransform({0, 1, 1, 0, 0, 0}, true);
            painter.drawPixmap(0, 0, stroke);
        });
    }
}

} // namespace

Millis Flourish::length() const
{
    constexpr std::array lengths{Millis{170}, Millis{220}, Millis{320}, Millis{640}};
    return lengths[indexOf(kind)] * (kind == Kind::Stroke && isBroad(event.lock) ? 2 : 1);
}

QRect Flourish::bounds(const WellGeometry& g) const
{
    const QRect piece = g.boundsOf(event.cells);
    QRect strokes;
    switch (kind) {
    case Kind::Trail:
        return (piece | g.rectOf(event.cells.front() + Point{0, longestTrail + 4})) &
               QRect({}, g.size());
    case Kind::Press: return piece.marginsAdded(QMargins() + qRound(widestBleed * g.cell + 1));
    case Kind::Ring: return ringOf(g, event.cells);
    case Kind::Stroke:
        for (const QRectF& stroke : strokesOf(event.lock, g.columns))
            strokes |= pixelsOf(g, stroke);
        break;
    }
    return strokes;
}

void Flourish::paint(QPainter& painter, const WellGeometry& g, Tiles& tiles,
                     const Board& stack) const
{
    switch (kind) {
    case Kind::Trail: paintTrail(painter, g, event, progress); break;
    case Kind::Press: paintPress(painter, g, event, progress, tiles); break;
    case Kind::Stroke: paintStrokes(painter, g, event.lock, progress, stack); break;
    case Kind::Ring:
        const QRect ring = ringOf(g, event.cells);
        painter.setOpacity(painter.opacity() * 0.75 * (1 - shareOf(progress, 0.5, 1)));
        drawRingStroke(painter, QRectF(ring).center(), ringRadius * g.cell,
                       currentTheme().colorOf(Cell::T), easedOut(shareOf(progress, -0.03, 0.3)));
        break;
    }
}

} // namespace luofang
