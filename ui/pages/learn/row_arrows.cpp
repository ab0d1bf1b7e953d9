#include "row_arrows.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace luofang {
namespace {

int middleOf(const QWidget& control)
{
    return control.mapToGlobal(control.rect().center()).x();
}

bool isOnFirstLine(const QAbstractItemView& list)
{
    return list.visualRect(list.currentIndex()).top() ==
           list.visualRect(list.model()->index(0, 0)).top();
}

class RowArrows : public QObject {
public:
    RowArrows(QWidget& page, QList<QList<QWidget*>> rows) : QObject(&page), m_rows(std::move(rows))
    {
        for (const QList<QWidget*>& row : m_rows) {
            for (QWidget* control : row)
                control->installEventFilter(this);
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down)
            return false;
        const auto* list = qobject_cast<QAbstractItemView*>(watched);
        if (list != nullptr && (key == Qt::Key_Down || !isOnFirstLine(*list)))
            return false;
        leave(*static_cast<QWidget*>(watched), key == Qt::Key_Up ? -1 : 1);
        return true;
    }

private:
    void leave(const QWidget& from, int step) const
    {
        const auto own =
            std::ranges::find_if(m_rows, [&](const auto& row) { return row.contains(&from); });
        QList<QWidget*> choices = m_rows.value(own - m_rows.begin() + step);
        choices.removeIf([](const QWidget* control) { return !control->isEnabled(); });
        if (choices.isEmpty())
            return;
        std::ranges::min(choices, {}, [&](const QWidget* control) {
            return std::abs(middleOf(*control) - middleOf(from));
        })->setFocus(Qt::TabFocusReason);
    }

    QList<QList<QWidget*>> m_rows;
};

} // namespace

void steerAcrossRows(QWidget& page, QList<QList<QWidget*>> rows)
{
    new RowArrows(page, std::move(rows));
}

} // namespace luofang
