#include "scroll.h"

#include "paper.h"
#include "scenery_painter.h"
#include "seal.h"
#include "seal_words.h"

#include <QPainter>

namespace luofang {
namespace {

// As shares of the height.
constexpr double rollerWidth = 0.055;
constexpr double knobHeight = 0.04;

QColor silkOf(const Theme& theme)
{
    if (!theme.isPainterly())
        return theme.panel;
    return theme.isDay() ? QColor(0xB9, 0xBE, 0xA8) : QColor(0x3B, 0x45, 0x66);
}

void inscribe(QPainter& painter, const QRectF& paper, const Scroll& scroll)
{
    const Theme& theme = currentTheme();
    const double unit = paper.height();
    const double width = 0.33 * paper.width();
    const double right = paper.right() - 0.1 * unit;
    const auto write = [&](const QString& text, double top, double size, const QColor& color) {
        painter.setFont(
            fittedFont(text, width, size * unit, size > 0.2 ? QFont::Bold : QFont::Normal));
        painter.setPen(color);
        painter.drawText(QRectF(right - width, paper.top() + top * unit, width, size * unit),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    write(scroll.caption, 0.11, 0.075, theme.muted);
    write(scroll.result, 0.22, 0.25, theme.text);
    write(scroll.date, 0.5, 0.06, theme.muted);

    const Seal own{scroll.name.isEmpty() ? seal_words::nameless : scroll.name, {}, {}, -2};
    const double height = unit * (own.aspect() > 1.2 ? 0.15 : own.aspect() < 1 ? 0.27 : 0.21);
    const double middle = paper.top() + 0.76 * unit;
    own.draw(painter, {right - height * own.aspect() / 2, middle}, height);
    if (scroll.isBest) {
        Seal{seal_words::best, Seal::Shape::Round, Seal::Cut::Raised, 6}.draw(
            painter, {right - height * own.aspect() - 0.14 * unit, middle}, 0.18 * unit);
    }
}

} // namespace

QImage Scroll::picture(QSize size) const
{
    const Theme& theme = currentTheme();
    QImage whole(size, QImage::Format_RGB32);
    QPainter painter(&whole);
    painter.fillRect(whole.rect(), paperBrush(silkOf(theme)));
    const int mount = std::max(1, size.height() / 24);
    const QRect paper = whole.rect().adjusted(2 * mount, mount, -2 * mount, -mount);
    painter.drawImage(paper.topLeft(),
                      SceneryPainter(Scenery::unrolled(landscape), paper.size(), theme).picture());
    painter.setPen(QPen(withAlpha(theme.text, 0.3), std::max(1, mount / 12)));
    painter.drawRect(paper);
    if (!result.isEmpty())
        inscribe(painter, paper, *this);
    return whole;
}

QRectF paperOfScroll(const QRectF& area)
{
    const double side = rollerWidth * area.height();
    const double end = knobHeight * area.height();
    return area.adjusted(side, end, -side, -end).toRect();
}

void drawUnrolled(QPainter& painter, const QRectF& area, const QImage& picture, double open)
{
    // It opens from the right, where a scroll begins and the inscription is.
    const QRectF paper = paperOfScroll(area);
    const QRectF shown = paper.adjusted((1 - open) * paper.width(), 0, 0, 0);
    painter.save();
    painter.setClipRect(shown);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(paper, picture);
    painter.restore();
    const double width = rollerWidth * area.height();
    for (const double left : {shown.left() - width, shown.right()})
        drawRoller(painter, {left, area.top(), width, area.height()}, silkOf(currentTheme()));
}

void drawRoller(QPainter& painter, const QRectF& area, const QColor& silk)
{
    const double inset = 0.22 * area.width();
    const double knob = knobHeight * area.height();
    QLinearGradient roundness(area.topLeft(), area.topRight());
    roundness.setStops({{0, silk.darker(130)}, {0.35, silk.lighter(112)}, {1, silk.darker(145)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(woodColor);
    painter.drawRoundedRect(area.adjusted(inset, 0, -inset, 0), inset / 2, inset / 2);
    painter.fillRect(area.adjusted(0, knob, 0, -knob), roundness);
    painter.restore();
}

} // namespace luofang
