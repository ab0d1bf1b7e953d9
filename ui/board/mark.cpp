#include "mark.h"

#include "ui/kit/strokes.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace luofang {

void paintMark(QPainter& painter, const Mark& mark, const WellGeometry& geometry, Tiles& tiles)
{
    if (mark.cells.empty())
        return;
    const Theme& theme = currentTheme();
    const QColor color = mark.color.isValid() ? mark.color : theme.accent;
    const bool asTiles = mark.style == Mark::Style::Tiles;
    const bool isNote = mark.style == Mark::Style::Note;
    painter.save();
    QRegion shape;
    for (const Point p : mark.cells)
        shape += geometry.rectOf(p);
    if (asTiles)
        tiles.draw(painter, geometry, mark.cells, mark.cell);

    if (mark.style == Mark::Style::Wash) {
        for (const QRect& part : shape)
            painter.fillRect(part, color);
    } else if (mark.style == Mark::Style::Ring) {
        const QRectF bounds = shape.boundingRect();
        drawRingStroke(painter, bounds.center(), 0.72 * std::hypot(bounds.width(), bounds.height()),
                       withAlpha(color, 0.6));
    } else if (!asTiles && !isNote) {
        // The line stays inside the cells, so that neighbouring marks do not cover each other.
        QPainterPath outline;
        outline.addRegion(shape);
        painter.setClipRegion(shape);
        painter.setPen(QPen(color, 2 * std::max(2, geometry.cell / 10), Qt::SolidLine,
                            Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(color, mark.style == Mark::Style::Tint ? 0.32 : 0));
        painter.drawPath(outline.simplified());
    }
    painter.setFont(pixelFont(geometry.cell * 0.55, isNote ? QFont::Normal : QFont::Bold));
    painter.setPen(isNote ? theme.muted : asTiles ? theme.well : theme.text);
    painter.drawText(geometry.rectOf(mark.cells.front()), Qt::AlignCenter, mark.label);
    painter.restore();
}

Mark pieceMark(PieceType type, const Cells& cells, const QString& label)
{
    return {.cells = {cells.begin(), cells.end()},
            .style = Mark::Style::Tint,
            .color = currentTheme().colorOf(cellOf(type)),
            .label = label};
}

Mark starMark(PieceType type, const Cells& cells)
{
    return pieceMark(type, cells, "★");
}

} // namespace luofang
