#include "form_arrows.h"

#include "rules_box.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QRadioButton>
#include <QSpinBox>

namespace luofang {
namespace {

class FormArrows : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Up: return walk(watched, -1);
        case Qt::Key_Down: return walk(watched, 1);
        case Qt::Key_Left: return set(watched, -1);
        case Qt::Key_Right: return set(watched, 1);
        default: return false;
        }
    }

private:
    /// A list is left at its ends.
    static bool walk(QObject* control, int step)
    {
        if (const auto* list = qobject_cast<QListWidget*>(control)) {
            if (const int next = list->currentRow() + step; next >= 0 && next < list->count())
                return false;
        }
        QKeyEvent tab(QEvent::KeyPress, step > 0 ? Qt::Key_Tab : Qt::Key_Backtab, Qt::NoModifier);
        QCoreApplication::sendEvent(control, &tab);
        return true;
    }

    static bool set(QObject* control, int step)
    {
        if (auto* number = qobject_cast<QSpinBox*>(control)) {
            number->stepBy(step);
        } else if (auto* rules = qobject_cast<RulesBox*>(control)) {
            rules->step(step);
        } else if (auto* box = qobject_cast<QComboBox*>(control)) {
            box->setCurrentIndex(
                std::max(0, std::min(box->currentIndex() + step, box->count() - 1)));
        } else if (auto* check = qobject_cast<QCheckBox*>(control)) {
            check->click();
        } else if (const auto* radio = qobject_cast<QRadioButton*>(control)) {
            const QButtonGroup* group = radio->group();
            const auto count = static_cast<int>(group->buttons().size());
            QAbstractButton* next = group->button((group->checkedId() + step + count) % count);
            next->setChecked(true);
            next->setFocus(Qt::TabFocusReason);
        } else {
            return false;
        }
        return true;
    }
};

} // namespace

void steerByArrows(QWidget& form)
{
    auto* arrows = new FormArrows(&form);
    for (QWidget* child : form.findChildren<QWidget*>()) {
        if (child->focusPolicy() != Qt::NoFocus && child->window() == form.window())
            child->installEventFilter(arrows);
    }
}

} // namespace luofang
