#include "title_picture.h"

#include "core/base/language.h"
#include "ui/board/tiles.h"
#include "ui/board/title_mark.h"
#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {
namespace {

/// Chinese runs down the column, and other scripts lie on their side.
void drawUpright(QPainter& painter, QPointF top, const QString& text, double size)
{
    painter.setFont(pixelFont(size));
    if (!currentLanguage().startsWith("zh")) {
        painter.save();
        painter.translate(top);
        painter.rotate(90);
        painter.drawText(QPointF(0, 0.3 * size), text);
        painter.restore();
        return;
    }
    for (const QChar character : text) {
        if (!character.isPunct())
            painter.drawText(QRectF(top.x() - size, top.y(), 2 * size, 1.2 * size),
                             Qt::AlignCenter | Qt::TextDontClip, character);
        top.ry() += size * (character.isPunct() ? 0.6 : 1.22);
    }
}

/// A piece on its way down to the mountains, and the track that it leaves.
void drawFallingPiece(QPainter& painter, QPointF centre, double cellSize)
{
    constexpr std::array<Point, 4> cells{{{0, 1}, {1, 1}, {2, 1}, {1, 0}}};
    const double ratio = painter.device()->devicePixelRatio();
    const WellGeometry well{.columns = 3, .rows = 2, .cell = std::max(1, qRound(cellSize * ratio))};
    Tiles tiles;
    tiles.setStyle(Tiles::Style::of({}, well.cell));
    painter.save();
    useDevicePixels(painter);
    painter.translate((centre * ratio).toPoint() - well.well().center());
    const QRect track = well.area(0.05, 2, 2.9, 3.2);
    QLinearGradient fading(track.bottomLeft(), track.topLeft());
    const QColor color = currentTheme().colorOf(Cell::T);
    fading.setStops({{0, withAlpha(color, 0.16)}, {1, withAlpha(color, 0)}});
    painter.fillRect(track, fading);
    tiles.draw(painter, well, cells, Cell::T);
    painter.restore();
}

} // namespace

void paintTitle(QPainter& painter, const QRect& page)
{
    const Theme& theme = currentTheme();
    const double side = std::min(0.27 * page.height(), 0.2 * page.width());
    const QRectF first(0.8 * page.width() - side / 2, 0.05 * page.height(), side, side);
    const QString title = seal_words::title;
    for (const int i : {0, 1}) {
        const QRectF box = first.translated(0, 0.96 * side * i);
        drawCharacter(painter, box, title[i], theme.isDay() ? theme.text : theme.accent);
        if (theme.isPainterly())
            drawCharacter(painter, box, title[i], speckles(withAlpha(theme.window, 0.45)));
    }

    drawFallingPiece(painter, {first.left() - 0.24 * side, 0.52 * page.height()}, 0.13 * side);

    const double column = first.right() + 0.14 * side;
    const bool isChinese = currentLanguage().startsWith("zh");
    painter.setPen(isChinese ? theme.muted : theme.text);
    drawUpright(painter, {column, first.top() + 0.1 * side},
                isChinese ? TitleMark::motto() : TitleMark::name(),
                side * (isChinese ? 0.1 : 0.22));
    if (!isChinese) {
        painter.setPen(theme.muted);
        drawUpright(painter, {column + 0.2 * side, first.top() + 0.1 * side}, TitleMark::motto(),
                    std::max(11.0, 0.085 * side));
    }
    Seal{title, {}, {}, -1.5}.draw(painter, {column, first.top() + 1.68 * side}, 0.36 * side);
}

} // namespace luofang
