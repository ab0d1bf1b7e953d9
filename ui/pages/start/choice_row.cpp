#include "choice_row.h"

#include "ui/kit/paper.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace luofang {
namespace {

/// To a screen reader it is a box with one value, which the arrows change.
class AccessibleChoices : public QAccessibleWidget {
public:
    explicit AccessibleChoices(ChoiceRow* row) : QAccessibleWidget(row, QAccessible::ComboBox) {}

    static QAccessibleInterface* make(const QString& /*key*/, QObject* object)
    {
        auto* row = qobject_cast<ChoiceRow*>(object);
        return row != nullptr ? new AccessibleChoices(row) : nullptr;
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Value ? static_cast<ChoiceRow*>(widget())->currentLabel()
                                          : QAccessibleWidget::text(kind);
    }
};

} // namespace

ChoiceRow::ChoiceRow(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(AccessibleChoices::make);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void ChoiceRow::setChoices(const QStringList& labels, int current)
{
    m_labels = labels;
    m_current = current;
    setAccessibleDescription(currentLabel());
    QAccessibleValueChangeEvent change(this, currentLabel());
    QAccessible::updateAccessibility(&change);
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
    if (hasFocus())
        drawPanel(painter, rect(), Qt::transparent, theme.control, 6);
    else
        painter.fillRect(0, height() - 1, width(), 1, theme.line);
    for (int i = 0; i < m_labels.size(); ++i) {
        const QRectF area = areaOf(i);
        if (i == m_current) {
            drawPanel(painter, area, theme.control, theme.control, 5);
            if (theme.isPainterly())
                painter.fillRect(area, speckles(withAlpha(theme.panel, 0.3)));
        }
        painter.setPen(i == m_current ? theme.onAccent : theme.text);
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
