#include "figure_panel.h"

#include "ui/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>
#include <numeric>

namespace luofang {
namespace {

constexpr double leadingRow = 1.2; ///< the first row's height, in other rows

/// Qt keeps no glyphs above 64 pixels, and would draw a 4K window's figures from outlines each
/// time.
void drawCachedGlyph(QPainter& painter, QPointF at, QChar c)
{
    const double ratio = painter.device()->devicePixelRatio();
    const int size = painter.font().pixelSize();
    if (size * ratio < 64) {
        painter.drawText(at, c);
        return;
    }
    const QPoint origin(size / 8, size);
    const QString key =
        QString("figure %1 %2 %3 %4")
            .arg(c, painter.font().key(), painter.pen().color().name(), QString::number(ratio));
    QPixmap glyph;
    if (!QPixmapCache::find(key, &glyph)) {
        glyph = QPixmap(QSize(size, size) * 1.3 * ratio);
        glyph.setDevicePixelRatio(ratio);
        glyph.fill(Qt::transparent);
        QPainter onGlyph(&glyph);
        onGlyph.setFont(painter.font());
        onGlyph.setPen(painter.pen());
        onGlyph.drawText(origin, c);
        onGlyph.end();
        QPixmapCache::insert(key, glyph);
    }
    painter.drawPixmap(at - origin, glyph);
}

/// Right-aligned, shrunk to fit, and with digits of one width whatever the font, so that a running
/// clock stands still.
void drawTabular(QPainter& painter, const QRectF& area, const QString& text, double size)
{
    const auto advances = [&] {
        const QFontMetricsF metrics(painter.font());
        std::vector<double> widths;
        for (const QChar c : text)
            widths.push_back(metrics.horizontalAdvance(c.isDigit() ? QChar('0') : c));
        return widths;
    };
    painter.setFont(pixelFont(size, QFont::DemiBold));
    std::vector<double> widths = advances();
    if (const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
        total > area.width()) {
        painter.setFont(pixelFont(std::floor(size * area.width() / total), QFont::DemiBold));
        widths = advances();
    }
    QPointF at(area.right(), area.center().y() + QFontMetricsF(painter.font()).capHeight() / 2);
    for (qsizetype i = text.size() - 1; i >= 0; --i) {
        at.rx() -= widths[i];
        drawCachedGlyph(painter, at, text[i]);
    }
}

} // namespace

void FigurePanel::setFigures(const QList<Figure>& figures)
{
    if (figures == m_figures)
        return;
    if (figures.size() != m_figures.size())
        update();
    QStringList spoken;
    for (qsizetype i = 0; i < figures.size(); ++i) {
        if (figures[i] != m_figures.value(i))
            update(figures[i].label == m_figures.value(i).label ? valueOf(i) : rowOf(i));
        spoken.append(figures[i].label + ' ' + figures[i].value);
    }
    m_figures = figures;
    setAccessibleDescription(spoken.join(", "));
}

void FigurePanel::place(const QRect& area, double captionSize)
{
    m_captionSize = captionSize;
    setGeometry(area);
    update();
}

QRect FigurePanel::rowOf(qsizetype index) const
{
    const double rows = static_cast<double>(m_figures.size()) - 1 + leadingRow;
    const double pitch = std::min(m_captionSize * 4.1, height() / rows);
    const auto topOf = [&](qsizetype i) {
        return i == 0 ? 0 : qRound((static_cast<double>(i) - 1 + leadingRow) * pitch);
    };
    return {0, topOf(index), width(), topOf(index + 1) - topOf(index)};
}

QRect FigurePanel::valueOf(qsizetype index) const
{
    const QRect row = rowOf(index);
    return {0, row.top() + qRound(row.height() * (index == 0 ? 0.33 : 0.39)), width(),
            qRound(row.height() * 0.5)};
}

void FigurePanel::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    const std::array tones{theme.text, theme.good, theme.danger};
    QPainter painter(this);
    for (qsizetype i = 0; i < m_figures.size(); ++i) {
        const Figure& figure = m_figures[i];
        const QRect row = rowOf(i);
        const QRect value = valueOf(i);
        if (const QRect label(row.topLeft(), value.topRight() - QPoint(0, 1));
            event->region().intersects(label)) {
            const double size = std::min(m_captionSize, row.height() * 0.32);
            const double needed = QFontMetricsF(pixelFont(size)).horizontalAdvance(figure.label);
            painter.setFont(
                pixelFont(std::floor(size * std::min(1.0, width() / std::max(1.0, needed)))));
            painter.setPen(theme.muted);
            painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, figure.label);
        }
        if (event->region().intersects(value)) {
            painter.save();
            painter.setClipRect(value);
            painter.setPen(tones[indexOf(figure.tone)]);
            drawTabular(painter, value, figure.value, row.height() * (i == 0 ? 0.46 : 0.39));
            painter.restore();
        }
    }
}

} // namespace luofang
