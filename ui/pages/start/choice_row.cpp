#include "choice_row.h"

#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace luofang {

ChoiceRow::ChoiceRow(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void ChoiceRow::setChoices(const QStringList& labels, int current)
{
    m_labels = labels;
    m_current = current;
    setAccessibleDescription(labels.value(current));
    updateGeometry();
    update();
}

QSize ChoiceRow::sizeHint() const
{
    const int em = font().pixelSize() > 0 ? font().pixelSize() : fontMetrics().height();
    return {em * 7 * static_cast<int>(m_labels.size()) / 2, em * 5 / 2};
}

QRectF ChoiceRow::areaOf(int index) const
{
    constexpr double inset = 3;
    const double each = (width() - 2 * inset) / static_cast<double>(m_labels.size());
    return QRectF(inset + index * each, inset, each, height() - 2 * inset).toRect();
}

void ChoiceRow::choose(int index)
{
    if (index != m_current)
        emit chosen(index);
}

void ChoiceRow::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const double radius = height() * 0.24;
    drawPanel(painter, rect(), theme.panel,
              hasFocus() ? theme.accent : mixed(theme.line, theme.panel, 0.3), radius);
    for (int i = 0; i < m_labels.size(); ++i) {
        const QRectF area = areaOf(i);
        if (i == m_current) {
            const QColor fill = mixed(theme.panel, theme.accent, hasFocus() ? 0.26 : 0.17);
            drawPanel(painter, area, fill, theme.isPainterly() ? fill : theme.accent, radius - 3);
        }
        painter.setPen(i == m_current ? theme.text : theme.muted);
        painter.drawText(
            area, Qt::AlignCenter,
            fontMetrics().elidedText(m_labels[i], Qt::ElideRight, qRound(area.width()) - 2));
    }
}

void ChoiceRow::keyPressEvent(QKeyEvent* event)
{
    const auto count = static_cast<int>(m_labels.size());
    if (event->key() == Qt::Key_Left)
        choose((m_current + count - 1) % count);
    else if (event->key() == Qt::Key_Right)
        choose((m_current + 1) % count);
    else
        event->ignore();
}

void ChoiceRow::mousePressEvent(QMouseEvent* event)
{
    for (int i = 0; i < m_labels.size(); ++i) {
        if (areaOf(i).contains(event->position())) {
            choose(i);
            return;
        }
    }
}

} // namespace luofang
