#include "seal_calendar.h"

#include "core/base/language.h"
#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/strokes.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

void SealCalendar::showMonth(QDate first, std::set<QDate> stamped)
{
    m_first = first;
    m_stamped = std::move(stamped);
    QStringList days;
    for (auto day = m_stamped.lower_bound(first); day != m_stamped.lower_bound(first.addMonths(1));
         ++day)
        days.append(QString::number(day->day()));
    setAccessibleName(tr("Days played"));
    setAccessibleDescription(days.join(", "));
    update();
}

void SealCalendar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int week = 7;
    const Theme& theme = currentTheme();
    const QDate today = QDate::currentDate();
    const int lead = m_first.dayOfWeek() - 1;
    const int rows = (lead + m_first.daysInMonth() + week - 1) / week;
    const double header = 1.6 * fontMetrics().height();
    const QSizeF cell(1.0 * width() / week, (height() - header) / rows);
    const double side = 0.74 * std::min(cell.width(), cell.height());

    QPainter painter(this);
    painter.setPen(theme.muted);
    for (int column = 0; column < week; ++column) {
        painter.drawText(QRectF(column * cell.width(), 0, cell.width(), header), Qt::AlignCenter,
                         QLocale(currentLanguage()).dayName(column + 1, QLocale::ShortFormat));
        if (column > 0)
            painter.fillRect(QRectF(qRound(column * cell.width()), header, 1, height()),
                             theme.grid);
    }
    painter.fillRect(QRectF(0, qRound(header), width(), 1), theme.line);

    for (int day = 0; day < m_first.daysInMonth(); ++day) {
        const QDate date = m_first.addDays(day);
        const int row = (lead + day) / week;
        const QRectF box(QPointF((lead + day) % week * cell.width(), header + row * cell.height()),
                         cell);
        const bool isStamped = m_stamped.contains(date);
        if (isStamped) {
            const auto key = static_cast<std::uint32_t>(date.toJulianDay());
            const Seal seal{seal_words::weekdays[date.dayOfWeek() - 1],
                            date.dayOfWeek() > 5 ? Seal::Shape::Round : Seal::Shape::Square,
                            scatter(key) < 0.35 ? Seal::Cut::Raised : Seal::Cut::Sunken,
                            std::round(14 * scatter(key + 999) - 7)};
            seal.draw(painter, box.center() + QPointF(0.1 * side, 0.04 * side), side);
        } else if (date == today) {
            drawRingStroke(painter, box.center(), 0.62 * side, theme.accent);
        }
        painter.setFont(pixelFont(std::max(10.0, side * (isStamped ? 0.22 : 0.38))));
        painter.setPen(date > today ? mixed(theme.muted, theme.panel, 0.35) : theme.text);
        painter.drawText(box.adjusted(3, 2, -3, -2),
                         isStamped ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter,
                         QString::number(day + 1));
    }
}

} // namespace luofang
