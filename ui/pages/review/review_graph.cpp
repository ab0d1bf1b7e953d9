#include "review_graph.h"

#include "core/coach/coach_words.h"
#include "core/coach/game_reviewer.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "verdict_look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace luofang {

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    whenTranslated(this, [this] {
        setAccessibleName(tr("Health of the stack (line) and time for each piece (bars)"));
    });
}

void ReviewGraph::showReview(const GameReviewer* reviewer, int current)
{
    m_reviewer = reviewer;
    m_current = current;
    update();
}

QRectF ReviewGraph::plot() const
{
    return QRectF(rect()).adjusted(14, 25, -14, -11);
}

QPointF ReviewGraph::pointOf(int move) const
{
    const QRectF area = plot();
    const int steps = m_reviewer->total() - 1;
    const double along = steps > 0 ? static_cast<double>(move) / steps : 0.5;
    const double health = m_reviewer->moves()[move].judgement.health / 100;
    return {area.left() + along * area.width(), area.bottom() - health * area.height()};
}

std::optional<int> ReviewGraph::moveAt(double x, bool preferDots) const
{
    if (m_reviewer == nullptr || m_reviewer->reviewed() == 0)
        return std::nullopt;
    const auto nearest = [&](double at) {
        const double along = (at - plot().left()) / plot().width();
        return std::clamp(qRound(along * (m_reviewer->total() - 1)), 0, m_reviewer->reviewed() - 1);
    };
    int move = nearest(x);
    if (!preferDots)
        return move;

    constexpr double dotReach = 4;
    const auto cost = [&](int index) {
        const Judgement& judgement = m_reviewer->moves()[index].judgement;
        return isSound(judgement.verdict) ? 0 : judgement.loss;
    };
    if (cost(move) > 0 && m_reviewer->total() < plot().width())
        return move;
    for (int index = nearest(x - dotReach); index <= nearest(x + dotReach); ++index) {
        if (cost(index) > cost(move) && std::abs(pointOf(index).x() - x) <= dotReach)
            move = index;
    }
    return move;
}

bool ReviewGraph::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto move = moveAt(help->pos().x(), true)) {
        const Judgement& judgement = m_reviewer->moves()[*move].judgement;
        const QString title =
            tr("Move %1 · %2").arg(*move + 1).arg(CoachWords::verdict(judgement.verdict));
        QToolTip::showText(help->globalPos(), title + '\n' + CoachWords::reason(judgement), this);
    }
    return true;
}

void ReviewGraph::mousePressEvent(QMouseEvent* event)
{
    const auto move = moveAt(event->position().x(), true);
    if (move && event->button() == Qt::LeftButton)
        emit picked(*move);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event)
{
    const auto move = moveAt(event->position().x(), false);
    if (move && event->buttons().testFlag(Qt::LeftButton))
        emit picked(*move);
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(theme.muted);
    const QRect heading = rect().adjusted(14, 4, -14, 0);
    const bool fits = painter.fontMetrics().horizontalAdvance(accessibleName()) <= heading.width();
    painter.drawText(heading, Qt::AlignLeft | Qt::AlignTop,
                     fits ? accessibleName() : tr("Health and time"));
    if (m_reviewer == nullptr || m_reviewer->reviewed() == 0)
        return;
    paintTimes(painter);
    paintCurve(painter);
    paintDots(painter);
    if (m_current < 0)
        return;

    const QPointF point = pointOf(m_current);
    painter.setPen(QPen(withAlpha(theme.text, 0.55), 1));
    painter.drawLine(QPointF(point.x(), plot().top() - 4), QPointF(point.x(), height() - 1));
    paintVerdictBadge(painter, {point - QPointF(9, 9), QSizeF(18, 18)},
                      m_reviewer->moves()[m_current].judgement.verdict);
}

void ReviewGraph::paintTimes(QPainter& painter) const
{
    const Tempo tempo = Tempo::of(m_reviewer->moves());
    if (tempo.usual <= Time{})
        return;
    // A bar of the plot's whole height stands for this many usual pieces.
    constexpr double tallest = 10;
    const QRectF area = plot();
    const double width = std::clamp(0.6 * area.width() / m_reviewer->total(), 1.0, 6.0);
    double lastX = 0;
    for (int move = 0; move < m_reviewer->reviewed(); ++move) {
        const ReviewedMove& each = m_reviewer->moves()[move];
        const bool stands = tempo.isHesitation(each);
        const double x = pointOf(move).x();
        if (x - lastX < 1 && !stands)
            continue;
        lastX = x;
        const double height = area.height() * std::min(1.0, each.took / (tallest * tempo.usual));
        painter.fillRect(QRectF(x - width / 2, area.bottom() - height, width, height),
                         withAlpha(currentTheme().text, stands ? 0.6 : 0.16));
    }
}

void ReviewGraph::paintCurve(QPainter& painter) const
{
    // A long game keeps the lowest point of each pixel.
    QPolygonF curve;
    for (int move = 0; move < m_reviewer->reviewed(); ++move) {
        const QPointF point = pointOf(move);
        if (curve.isEmpty() || point.x() - curve.last().x() >= 1)
            curve.append(point);
        else
            curve.last().setY(std::max(curve.last().y(), point.y()));
    }

    const QColor ink = currentTheme().text;
    QLinearGradient wash(plot().topLeft(), plot().bottomLeft());
    wash.setColorAt(0, withAlpha(ink, 0.2));
    wash.setColorAt(1, withAlpha(ink, 0.01));
    QPolygonF area = curve;
    area << QPointF(curve.last().x(), plot().bottom())
         << QPointF(curve.first().x(), plot().bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(area);
    painter.setPen(QPen(withAlpha(ink, 0.7), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
}

void ReviewGraph::paintDots(QPainter& painter) const
{
    painter.setPen(QPen(currentTheme().panel, 1.2));
    for (const auto& [verdict, radius] :
         {std::pair(Verdict::Inaccuracy, 3.2), {Verdict::Mistake, 4.2}, {Verdict::Blunder, 5.2}}) {
        painter.setBrush(verdictColor(verdict));
        double lastX = -radius;
        for (int move = 0; move < m_reviewer->reviewed(); ++move) {
            if (m_reviewer->moves()[move].judgement.verdict != verdict)
                continue;
            const QPointF point = pointOf(move);
            if (point.x() - lastX < 2)
                continue;
            lastX = point.x();
            painter.drawEllipse(point, radius, radius);
        }
    }
}

} // namespace luofang
