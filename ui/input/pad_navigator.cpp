#include "pad_navigator.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>
#include <QPushButton>

namespace luofang {
namespace {

using namespace std::chrono_literals;
constexpr auto padRepeatDelay = 400ms;
constexpr auto padRepeatInterval = 110ms;

/// The widget that would get a key.
QWidget* keyTarget()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    QWidget* focus = QApplication::focusWidget();
    return focus ? focus : QApplication::activeWindow();
}

std::optional<Qt::Key> arrowFor(const QString& button)
{
    const QString direction = PadNavigator::asDpad(button);
    if (direction == u"dpleft")
        return Qt::Key_Left;
    if (direction == u"dpright")
        return Qt::Key_Right;
    if (direction == u"dpup")
        return Qt::Key_Up;
    if (direction == u"dpdown")
        return Qt::Key_Down;
    return std::nullopt;
}

std::optional<Qt::Key> navigationKeyFor(const QString& button, const QWidget* target)
{
    // Enter would pass a check box or a list by, and press the dialog's default button.
    const auto* push = qobject_cast<const QPushButton*>(target);
    const bool takesEnter = push != nullptr && push->autoDefault();
    const bool wantsSpace = (qobject_cast<const QAbstractButton*>(target) && !takesEnter) ||
                            qobject_cast<const QComboBox*>(target);
    if (button == u"a")
        return wantsSpace ? Qt::Key_Space : Qt::Key_Return;
    if (button == u"start")
        return Qt::Key_Return;
    if (button == u"b")
        return Qt::Key_Escape;
    if (button == u"rightshoulder" || button == u"rightstick")
        return Qt::Key_Tab;
    if (button == u"leftshoulder" || button == u"leftstick")
        return Qt::Key_Backtab;
    return arrowFor(button);
}

void tapKey(QWidget* widget, Qt::Key key)
{
    const QPointer<QWidget> target = widget;
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        if (target)
            QApplication::sendEvent(target, &event);
    }
}

bool offerToWidgets(const PadEvent& original)
{
    for (QPointer<QWidget> widget = keyTarget(); widget; widget = widget->parentWidget()) {
        PadEvent event(original.kind, original.pad, original.button);
        QApplication::sendEvent(widget, &event);
        if (event.isAccepted() || !widget)
            return true;
        if (widget->isWindow())
            break;
    }
    return false;
}

} // namespace

PadNavigator::PadNavigator(QObject* parent) : QObject(parent)
{
    connect(&m_repeatTimer, &QTimer::timeout, this, &PadNavigator::repeat);
}

void PadNavigator::deliver(const PadEvent& event)
{
    if (event.kind != PadEvent::Kind::Released || event.button == m_repeating)
        m_repeatTimer.stop();
    if (offerToWidgets(event) || event.kind != PadEvent::Kind::Pressed)
        return;
    QWidget* target = keyTarget();
    const auto key = navigationKeyFor(event.button, target);
    if (!target || !key)
        return;
    if (arrowFor(event.button)) {
        m_repeating = event.button;
        m_repeatTimer.start(padRepeatDelay);
    }
    tapKey(target, *key);
}

bool PadNavigator::steersWith(const QString& button)
{
    return button == u"a" || button == u"b" || arrowFor(button);
}

bool PadNavigator::movesFocusWith(const QString& button)
{
    const auto key = navigationKeyFor(button, nullptr);
    return key == Qt::Key_Tab || key == Qt::Key_Backtab;
}

QString PadNavigator::asDpad(const QString& button)
{
    static const QHash<QString, QString> twins{
        {"-leftx", "dpleft"}, {"+leftx", "dpright"}, {"-lefty", "dpup"}, {"+lefty", "dpdown"}};
    return twins.value(button, button);
}

void PadNavigator::repeat()
{
    QWidget* target = keyTarget();
    // Whoever has begun to take the pad, such as a game, must not get its arrows as keys too.
    if (!target || offerToWidgets({PadEvent::Kind::Released, 0, m_repeating})) {
        m_repeatTimer.stop();
        return;
    }
    m_repeatTimer.start(padRepeatInterval);
    tapKey(target, *arrowFor(m_repeating));
}

} // namespace luofang
