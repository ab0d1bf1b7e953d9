#include "figure_panel.h"

#include "ui/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr double leadingRow = 1.45; ///< the first row's height, in other rows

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
    const double pitch = std::min(m_captionSize * 3.5, height() / rows);
    const auto topOf = [&](qsizetype i) {
        return i == 0 ? 0 : qRound((static_cast<double>(i) - 1 + leadingRow) * pitch);
    };
    return {0, topOf(index), width(), topOf(index + 1) - topOf(index)};
}

QRect FigurePanel::valueOf(qsizetype index) const
{
    const QRect row = rowOf(index);
    return {0, row.top() + qRound(row.height() * (index == 0 ? 0.28 : 0.4)), width(),
            qRound(row.height() * (index == 0 ? 0.62 : 0.52))};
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
            painter.setFont(
                fittedFont(figure.label, width(), std::min(m_captionSize, row.height() * 0.34)));
            painter.setPen(theme.muted);
            painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             figure.label);
        }
        if (event->region().intersects(value)) {
            painter.save();
            painter.setClipRect(value);
            painter.setPen(tones[indexOf(figure.tone)]);
            drawTabular(painter, value, figure.value, row.height() * (i == 0 ? 0.52 : 0.42));
            painter.restore();
        }
    }
}

} // namespace luofang
