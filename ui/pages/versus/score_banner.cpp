#include "score_banner.h"

#include "core/store/settings_store.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

ScoreBanner::ScoreBanner(const SettingsStore& settings) : m_settings(settings)
{
    setObjectName("scoreBanner");
}

void ScoreBanner::showSeries(const Series& series, const QString& callKey)
{
    m_wins = series.wins;
    m_firstTo = series.roundsToWin;
    m_callKey = callKey;
    setAccessibleName(
        m_wins.size() == 2
            ? tr("Rounds: %1 to %2, first to %3").arg(m_wins[0]).arg(m_wins[1]).arg(m_firstTo)
            : tr("First to %1").arg(m_firstTo));
    update();
}

int ScoreBanner::scaleFor(QSize page)
{
    m_textSize = std::max(13, std::min(page.height() / 48, page.width() / 64));
    setFixedHeight(3 * m_textSize);
    return m_textSize;
}

void ScoreBanner::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int mostMarks = 10;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pixelFont(m_textSize));
    const double unit = 1.2 * m_textSize;
    const QPointF centre = QRectF(rect()).center();

    QString caption = tr("First to %1").arg(m_firstTo);
    if (!m_callKey.isEmpty())
        caption += " · " + tr("%1 ends the round: the lowest stack wins").arg(m_callKey);
    const double inner = painter.fontMetrics().horizontalAdvance(caption) / 2.0 + unit / 2;
    if (m_settings.get().look.background == Background::Green) {
        const int marks = m_firstTo <= mostMarks ? m_firstTo : 0;
        const double half = inner + (m_wins.size() == 2 ? (2.8 + 0.95 * marks) * unit : 0);
        painter.fillRect(QRectF(centre.x() - half, 0, 2 * half, height()).toRect(), theme.window);
    }
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignCenter, caption);
    if (m_wins.size() != 2)
        return;

    painter.setFont(pixelFont(1.5 * unit, QFont::DemiBold));
    for (const int seat : {0, 1}) {
        const double outwards = seat == 0 ? -1 : 1;
        QRectF box(0, 0, 2.4 * unit, height());
        box.moveCenter(centre + QPointF(outwards * (inner + box.width() / 2), 0));
        painter.setPen(theme.text);
        painter.drawText(box, Qt::AlignCenter, QString::number(m_wins[seat]));

        for (int mark = 0; m_firstTo <= mostMarks && mark < m_firstTo; ++mark) {
            const bool won = mark < m_wins[seat];
            QRectF square(0, 0, 0.6 * unit, 0.6 * unit);
            square.moveCenter(box.center() + QPointF(outwards * (1.8 + 0.95 * mark) * unit, 0));
            painter.setPen(QPen(won ? theme.accent : theme.muted, 1.2));
            painter.setBrush(won ? QBrush(theme.accent) : QBrush());
            painter.drawRoundedRect(square, 2, 2);
        }
    }
}

} // namespace luofang
