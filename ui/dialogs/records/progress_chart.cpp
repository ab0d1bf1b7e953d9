#include "progress_chart.h"

#include "record_texts.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr int chartMargin = 16;

/// For the games, their average and the best.
std::array<QColor, 3> chartColors()
{
    const Theme& theme = currentTheme();
    return {theme.muted, theme.accent, theme.good};
}

} // namespace

ProgressChart::ProgressChart(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(200);
}

void ProgressChart::setSeries(ProgressSeries series, const QString& whenEmpty)
{
    m_series = std::move(series);
    m_ticks = count() > 0 ? m_series.ticks() : std::vector<double>();
    m_whenEmpty = whenEmpty;
    pick(count() - 1);
}

void ProgressChart::pick(int game)
{
    m_picked = std::max(0, std::min(game, count() - 1));
    setAccessibleDescription(count() > 0 ? figures().join('\n') : m_whenEmpty);
    update();
}

QStringList ProgressChart::figures() const
{
    const ProgressSeries::Step& step = m_series.steps[m_picked];
    const QString moment = RecordTexts::moment(QDateTime::fromMSecsSinceEpoch(step.playedAtMs));
    const QString ending = step.value > 0 ? RecordTexts::tr("Won") : RecordTexts::tr("Lost");
    const bool isWins = m_series.measure == ProgressSeries::Measure::Wins;
    QStringList texts{tr("%1: %2").arg(moment, isWins ? ending : m_series.text(step.value)),
                      tr("Average of %1: %2")
                          .arg(std::min(m_series.window, m_picked + 1))
                          .arg(m_series.text(step.average))};
    if (m_series.hasBest())
        texts.append(tr("Best so far: %1").arg(m_series.text(step.best)));
    return texts;
}

QRectF ProgressChart::plot() const
{
    const int line = fontMetrics().height();
    const int labels = fontMetrics().horizontalAdvance(m_series.text(m_ticks.back(), false));
    return rect().marginsRemoved(
        {chartMargin + labels + 8, chartMargin + line * 2, chartMargin, chartMargin + line});
}

QPointF ProgressChart::placeOf(const QRectF& area, int game, double value) const
{
    return {area.left() + area.width() * (game + 0.5) / count(),
            area.bottom() -
                area.height() * (value - m_ticks.front()) / (m_ticks.back() - m_ticks.front())};
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.control : theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    if (count() == 0) {
        painter.setPen(theme.muted);
        painter.drawText(rect().marginsRemoved({24, 24, 24, 24}),
                         Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
        return;
    }
    const QRectF area = plot();
    paintAxes(painter, area);
    paintGames(painter, area);
    paintFigures(painter);
}

void ProgressChart::paintAxes(QPainter& painter, const QRectF& area) const
{
    const Theme& theme = currentTheme();
    const int line = fontMetrics().height();
    for (const double tick : m_ticks) {
        const double y = std::floor(placeOf(area, 0, tick).y()) + 0.5;
        painter.setPen(withAlpha(theme.line, 0.6));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, y - line, area.left() - 8, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, m_series.text(tick, false));
    }

    // Games stand at even distances; a date is written under the first one that has room for it.
    double free = area.left();
    QString last;
    const int stride = std::max(1, count() / 100);
    for (int game = 0; game < count(); game += stride) {
        const QString date = RecordTexts::date(
            QDateTime::fromMSecsSinceEpoch(m_series.steps[game].playedAtMs).date());
        const int width = fontMetrics().horizontalAdvance(date);
        const double x = placeOf(area, game, 0).x();
        const double left = std::max(area.left(), x - width / 2.0);
        if (date == last || left < free || left + width > area.right())
            continue;
        painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 4));
        painter.drawText(QPointF(left, area.bottom() + 6 + fontMetrics().ascent()), date);
        free = left + width + 2 * line;
        last = date;
    }
}

void ProgressChart::paintGames(QPainter& painter, const QRectF& area) const
{
    const auto [gameColor, averageColor, bestColor] = chartColors();
    const bool crowded = count() > area.width() / 3;
    const int stride = std::max(1, count() * 3 / std::max(1, static_cast<int>(area.width())));
    QPolygonF average;
    QPolygonF best;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(gameColor, crowded ? 0.35 : 0.8));
    for (int game = 0; game < count(); ++game) {
        const ProgressSeries::Step& step = m_series.steps[game];
        const QPointF dot = placeOf(area, game, step.value);
        if (crowded)
            painter.fillRect(QRect(dot.toPoint() - QPoint(1, 1), QSize(2, 2)), painter.brush());
        else
            painter.drawEllipse(dot, 3, 3);

        const bool isLast = game == count() - 1;
        if (game % stride == 0 || isLast)
            average.append(placeOf(area, game, step.average));
        const double before = m_series.steps[std::max(0, game - 1)].best;
        if (game == 0 || step.best != before || isLast)
            best << placeOf(area, game, before) << placeOf(area, game, step.best);
    }
    painter.setPen(QPen(bestColor, 1.5, Qt::DashLine));
    if (m_series.hasBest())
        painter.drawPolyline(best);
    painter.setPen(QPen(averageColor, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(average);

    painter.setPen(QPen(currentTheme().text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(placeOf(area, m_picked, m_series.steps[m_picked].value), 6, 6);
}

void ProgressChart::paintFigures(QPainter& painter) const
{
    const QStringList texts = figures();
    const int line = fontMetrics().height();
    const double share = (width() - 2.0 * chartMargin) / 10;
    const std::array starts{0.0, (m_series.hasBest() ? 3.8 : 5.4) * share, 7.1 * share};
    for (int i = 0; i < texts.size(); ++i) {
        const QPointF mark(chartMargin + starts[i] + 9, chartMargin + line / 2.0);
        const QColor color = chartColors()[i];
        painter.setPen(QPen(color, 2, i == 2 ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter.setBrush(color);
        if (i == 0)
            painter.drawEllipse(mark, 2.5, 2.5);
        else
            painter.drawLine(mark - QPointF(10, 0), mark + QPointF(10, 0));
        painter.setPen(currentTheme().text);
        painter.drawText(QPointF(mark.x() + 16, chartMargin + fontMetrics().ascent()), texts[i]);
    }
}

void ProgressChart::mouseMoveEvent(QMouseEvent* event)
{
    if (count() > 0)
        pick(static_cast<int>((event->position().x() - plot().left()) / plot().width() * count()));
}

void ProgressChart::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: pick(m_picked - 1); break;
    case Qt::Key_Right: pick(m_picked + 1); break;
    case Qt::Key_PageUp: pick(m_picked - m_series.window); break;
    case Qt::Key_PageDown: pick(m_picked + m_series.window); break;
    case Qt::Key_Home: pick(0); break;
    case Qt::Key_End: pick(count() - 1); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace luofang
