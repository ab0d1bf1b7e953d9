#include "title_mark.h"

#include "tiles.h"
#include "ui/kit/widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace luofang {
namespace {

/// 落 over 方, cut in straight strokes on a grid 12 wide and 26 high. Drawing them needs no Chinese
/// font, which would slow the launch.
QPainterPath sealStrokes()
{
    const QList<QPolygonF> strokes{
        {{0, 1.5}, {12, 1.5}},
        {{3.5, 0}, {3.5, 3}},
        {{8.5, 0}, {8.5, 3}},
        {{0, 4.8}, {1.8, 5.6}},
        {{0, 7.6}, {1.8, 8.4}},
        {{0, 13}, {2, 10.8}},
        {{6.4, 4.2}, {4.2, 6.6}},
        {{5.8, 5}, {10.6, 5}, {8.6, 7.4}, {4, 9.2}},
        {{6, 6.2}, {8.4, 8}, {12, 9.2}},
        {{5.4, 10.4}, {10.8, 10.4}, {10.8, 13}, {5.4, 13}, {5.4, 10.4}},
        {{6, 15.2}, {6, 17.2}},
        {{0, 17.4}, {12, 17.4}},
        {{4.4, 17.4}, {4.2, 21.6}, {2.8, 24.4}, {0.4, 26}},
        {{4.3, 20.6}, {10.4, 20.6}, {10, 26}, {7, 26}},
    };
    QPainterPath path;
    for (const QPolygonF& stroke : strokes)
        path.addPolygon(stroke);
    return path;
}

void paintSeal(QPainter& painter, const QRectF& area)
{
    const Theme& theme = currentTheme();
    const QColor paste = theme.isPainterly() ? QColor(0xC2, 0x41, 0x30) : theme.accent;
    drawPanel(painter, area, paste, paste, area.width() * 0.14);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(area.height() / 32, area.height() / 32);
    painter.translate(-6, -13);
    const QColor cut = theme.isPainterly() ? QColor(0xFB, 0xF3, 0xE2) : theme.onAccent;
    painter.strokePath(sealStrokes(), QPen(cut, 1.15, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

/// A little stack with a T on its way into the slot.
void paintVignette(QPainter& painter, QPointF bottomRight, double cellSize)
{
    constexpr std::array<std::string_view, 5> rows{" TTT    ", "  T    I", "L     JI", "LtttSSJI",
                                                   "LLtSSJJI"};
    const double ratio = painter.device()->devicePixelRatio();
    const int cell = static_cast<int>(cellSize * ratio);
    Tiles tiles;
    tiles.setStyle({currentTheme().id, cell});
    useDevicePixels(painter);
    const QPoint corner = (bottomRight * ratio).toPoint() - QPoint(8, 5) * cell;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char letter = rows[y][x];
            const Tiles::Kind kind = letter == 't' ? Tiles::Kind::Ghost : Tiles::Kind::Block;
            if (const auto type = pieceTypeOf(letter))
                painter.drawImage(corner + QPoint(x, y) * cell, tiles.picture(kind, cellOf(*type)));
        }
    }
}

} // namespace

TitleMark::TitleMark(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    whenTranslated(this, [this] {
        setAccessibleName(tr("Luofang"));
        update();
    });
}

QSize TitleMark::sizeHint() const
{
    const int em = fontInfo().pixelSize();
    return {em * 26, em * 6};
}

void TitleMark::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const double h = height();
    QPainter painter(this);
    paintSeal(painter, QRectF(0, 0, qRound(h * 0.56), h));

    const double left = h * 0.78;
    QFont name = pixelFont(h * 0.56, QFont::Light);
    name.setLetterSpacing(QFont::AbsoluteSpacing, h * 0.02);
    painter.setFont(name);
    painter.setPen(theme.text);
    painter.drawText(QPointF(left, h * 0.56), tr("Luofang"));
    painter.setFont(font());
    painter.setPen(theme.muted);
    painter.drawText(QPointF(left + h * 0.04, h * 0.93), tr("Falling blocks, with a coach"));

    if (width() > h * 5.6)
        paintVignette(painter, QPointF(width(), h), h / 5);
}

} // namespace luofang
