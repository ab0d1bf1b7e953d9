#include "piece_panel.h"

#include "ui/kit/widgets.h"

#include <QPaintEvent>
#include <QPainter>

namespace luofang {
namespace {

// In cells.
constexpr double panelWidth = 5;
constexpr double pieceGap = 0.75;

} // namespace

void PiecePanel::setContent(Content content)
{
    if (content == m_content)
        return;
    if (content.caption != m_content.caption)
        update();
    m_content = std::move(content);
    QString letters;
    for (const Item& item : m_content.items)
        letters += QLatin1Char(letterOf(item.cell));
    setAccessibleName(m_content.caption);
    setAccessibleDescription(letters);
    update(interior());
}

QRect PiecePanel::interior() const
{
    const int side = width() / 12;
    return card().adjusted(side, 3, -side, -3);
}

double PiecePanel::cellsHigh() const
{
    return m_content.places * (m_content.rowsEach + pieceGap) + pieceGap;
}

void PiecePanel::place(QPoint topLeft, int width, int maxHeight, double captionSize)
{
    m_captionSize = captionSize;
    const int wanted = captionHeight() + qRound(width / panelWidth * cellsHigh());
    setGeometry({topLeft, QSize(width, m_content.places == 0 ? 0 : std::min(wanted, maxHeight))});
    update();
}

void PiecePanel::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QRectF area = card();
    if (!interior().contains(event->rect())) {
        painter.setFont(pixelFont(m_captionSize));
        painter.setPen(theme.muted);
        painter.drawText(QRect(0, 0, width(), captionHeight()), Qt::AlignHCenter | Qt::AlignTop,
                         m_content.caption);
    }
    // In the painted themes the pieces lie on the open paper.
    if (!theme.isPainterly())
        drawPanel(painter, area, theme.well, mixed(theme.line, theme.window, 0.35), width() * 0.07);

    const double ratio = devicePixelRatio();
    const double fit = std::min(area.width() / panelWidth, area.height() / cellsHigh());
    const int cell = std::max(1, static_cast<int>(fit * ratio));
    m_tiles.setStyle(Tiles::Style::of({.patterns = m_content.patterns}, cell));
    useDevicePixels(painter);
    painter.setOpacity(m_content.dimmed ? 0.35 : 1);

    const double pitch = (m_content.rowsEach + pieceGap) * fit;
    double middle = area.center().y() - pitch * (m_content.places - 1) / 2;
    if (m_content.bagEndsAfter) {
        const double y = middle + pitch * (*m_content.bagEndsAfter - 0.5);
        const QRectF inside = interior();
        const double thick = std::max(1.0, std::round(cell / 10.0));
        painter.fillRect(QRectF(inside.left() * ratio, std::round(y * ratio - thick / 2),
                                inside.width() * ratio, thick),
                         theme.accent);
    }
    for (const Item& item : m_content.items) {
        const auto [low, high] = std::ranges::minmax(item.shape, {}, &Point::y);
        const QPoint corner(qRound(area.center().x() * ratio -
                                   (item.shape.front().x + item.shape.back().x + 1) * cell / 2.0),
                            qRound(middle * ratio + (low.y + high.y - 1) * cell / 2.0));
        for (const Point p : item.shape) {
            painter.drawImage(
                corner + QPoint(p.x, -p.y) * cell,
                m_tiles.picture(Tiles::Kind::Block, item.cell, Joins::among(item.shape, p)));
        }
        middle += pitch;
    }
}

} // namespace luofang
