#include "ink_flight.h"

#include "ui/kit/paper.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <cmath>

namespace luofang {
namespace {

constexpr double tailLength = 0.3; ///< as a share of the way

} // namespace

InkFlight::InkFlight(QWidget& stage, QPointF from, QPointF to, int rows, double unit)
    : QWidget(&stage), m_from(from), m_to(to), m_rows(rows),
      m_radius(unit * (0.4 + 0.16 * std::sqrt(std::min(rows, 16))))
{
    setObjectName("inkFlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    lower();
    m_motion.start(Millis{480});
    show();
}

QPointF InkFlight::placeAt(double progress) const
{
    const double along = shareOf(progress, 0, 1);
    const double lift = 0.8 * std::abs(m_to.x() - m_from.x()) * along * (1 - along);
    return m_from + (m_to - m_from) * along - QPointF(0, lift);
}

void InkFlight::fly()
{
    const double now = m_motion.progress();
    if (now >= 1)
        deleteLater();
    const QRectF path =
        QPolygonF{placeAt(now), placeAt(now - tailLength / 2), placeAt(now - tailLength)}
            .boundingRect();
    setGeometry(path.marginsAdded(QMarginsF() + 1.6 * m_radius).toAlignedRect());
    update();
}

void InkFlight::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int drops = 22;
    const Theme& theme = currentTheme();
    const double now = m_motion.progress();
    QPainter painter(this);
    painter.translate(-pos());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int drop = drops - 1; drop >= 0; --drop) {
        const double lag = 1.0 * drop / drops;
        const double radius =
            m_radius * std::pow(1 - lag, 2) * (drop == 0 ? 1 : 0.6 + 0.3 * scatter(drop));
        const QPointF stray(0, m_radius * lag * (2 * scatter(drop + 50) - 1));
        painter.setBrush(withAlpha(theme.isDay() ? theme.text : theme.accent, 1 - 0.6 * lag));
        painter.drawEllipse(placeAt(now - tailLength * lag) + stray, radius + 1, radius + 1);
    }
    QRectF head(0, 0, 2 * m_radius, 2 * m_radius);
    head.moveCenter(placeAt(now));
    painter.setPen(theme.window);
    painter.setFont(pixelFont(1.35 * m_radius, QFont::Bold));
    painter.drawText(head, Qt::AlignCenter | Qt::TextDontClip, QString::number(m_rows));
}

} // namespace luofang
