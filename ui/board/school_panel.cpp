#include "school_panel.h"

#include "ui/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr int chartLines = 3;
/// The console's rows, its meter and its chart. The arcade's sections give way to fit.
constexpr int leastLines = 4 + chartLines;

} // namespace

void SchoolPanel::setFigures(SchoolFigures figures)
{
    // The meter moves every frame while a key is down, and nothing else need be painted for it.
    if (std::exchange(m_figures.charge, figures.charge) != figures.charge)
        update(meter());
    if (figures == m_figures)
        return;
    m_figures = std::move(figures);
    QStringList spoken;
    for (const Figure& figure : m_figures.rows + m_figures.sections)
        spoken.append(figure.label + ' ' + figure.value);
    setAccessibleDescription(spoken.join(", "));
    update();
}

void SchoolPanel::place(const QRect& area, double captionSize)
{
    m_captionSize = captionSize;
    setGeometry(area);
    update();
}

QRect SchoolPanel::lines(qsizetype first, int count) const
{
    const int pitch = std::max(1, std::min(qRound(m_captionSize * 1.7), height() / leastLines));
    return {0, static_cast<int>(first) * pitch, width(), count * pitch};
}

double SchoolPanel::textSize() const
{
    return std::min(m_captionSize, lines(0).height() * 0.75);
}

void SchoolPanel::paintRow(QPainter& painter, const QRect& line, const Figure& figure) const
{
    const Theme& theme = currentTheme();
    painter.setFont(fittedFont(figure.label, 0.56 * line.width(), textSize()));
    painter.setPen(theme.muted);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, figure.label);
    const int taken = painter.fontMetrics().horizontalAdvance(figure.label + ' ');
    painter.setPen(std::array{theme.text, theme.good, theme.danger}[indexOf(figure.tone)]);
    drawTabular(painter, line.adjusted(taken, 0, 0, 0), figure.value, 1.15 * textSize());
}

void SchoolPanel::paintMeter(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    const QRect line = meter();
    paintRow(painter, line, {tr("Auto-shift"), {}});
    QRectF bar(0.6 * width(), line.top() + 0.36 * line.height(), 0.4 * width(),
               0.3 * line.height());
    painter.fillRect(bar, withAlpha(theme.muted, 0.3));
    bar.setWidth(bar.width() * *m_figures.charge);
    painter.fillRect(bar, theme.control);
}

void SchoolPanel::paintPieces(QPainter& painter, const QRect& area) const
{
    const Theme& theme = currentTheme();
    const auto& dealt = *m_figures.dealt;
    const int most = std::max(1, std::ranges::max(dealt));
    const double pitch = 1.0 * area.width() / pieceTypeCount;
    const double line = 1.1 * textSize();
    const double floor = area.bottom() - line;
    painter.setFont(fittedFont(QString::number(most), 0.9 * pitch, 0.9 * textSize()));
    for (const PieceType type : allPieceTypes) {
        const int count = dealt[indexOf(type)];
        const double left = pitch * static_cast<double>(indexOf(type));
        const double top = floor - 1 - (area.height() - 2.2 * line) * count / most;
        painter.fillRect(QRectF(left + 0.2 * pitch, top, 0.6 * pitch, floor - top),
                         theme.colorOf(cellOf(type)));
        painter.setPen(theme.text);
        painter.drawText(QRectF(left, top - line, pitch, line), Qt::AlignCenter,
                         QString::number(count));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(left, floor, pitch, line), Qt::AlignCenter, QChar(letterOf(type)));
    }
}

void SchoolPanel::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    qsizetype line = 0;
    const auto paintRows = [&](const QList<Figure>& rows) {
        for (const Figure& row : rows) {
            if (const QRect area = lines(line++); event->rect().intersects(area))
                paintRow(painter, area, row);
        }
    };
    paintRows(m_figures.rows);
    if (m_figures.charge) {
        paintMeter(painter);
        ++line;
    }
    if (const QRect area = lines(line, chartLines);
        m_figures.dealt && event->rect().intersects(area))
        paintPieces(painter, area);
    if (const QList<Figure>& sections = m_figures.sections; !sections.isEmpty()) {
        paintRows({{tr("Sections"), {}}});
        const qsizetype room = std::max<qsizetype>(0, height() / lines(0).height() - line);
        paintRows(sections.last(std::min(room, sections.size())));
    }
}

} // namespace luofang
