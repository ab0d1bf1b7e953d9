#include "garbage_gauge.h"

#include "ui/kit/paper.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

void GarbageGauge::setRows(int rows)
{
    if (std::exchange(m_rows, rows) != rows)
        update();
}

void GarbageGauge::place(const QRect& area, double rowHeight)
{
    m_rowHeight = rowHeight;
    setGeometry(area);
    update();
}

void GarbageGauge::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int alarmingRows = 8;
    if (m_rows == 0)
        return;
    const Theme& theme = currentTheme();
    const double disc = width();
    const double level = std::max(height() - m_rows * m_rowHeight, 0.0);
    const QColor ink = m_rows >= alarmingRows ? theme.danger : theme.text;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const QRectF pool(0.26 * disc, level + disc / 2, 0.48 * disc, height() - level - disc / 2);
    painter.drawRoundedRect(pool, 0.2 * disc, 0.2 * disc);
    painter.fillRect(pool, speckles(withAlpha(theme.window, 0.6)));
    for (int row = 1; height() - row * m_rowHeight > level + disc; ++row)
        painter.fillRect(QRectF(pool.left(), height() - row * m_rowHeight, pool.width(), 1),
                         theme.window);

    const QRectF drop(0, level, disc, disc);
    const QString number = QString::number(m_rows);
    painter.setBrush(theme.seal);
    painter.drawEllipse(drop);
    painter.setPen(themeOf(ThemeId::Paper).panel);
    painter.setFont(fittedFont(number, 0.85 * disc, 0.8 * disc, QFont::Bold));
    painter.drawText(drop, Qt::AlignCenter | Qt::TextDontClip, number);
}

} // namespace luofang
