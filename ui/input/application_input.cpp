#include "application_input.h"

#include "gamepads.h"
#include "key_labels.h"
#include "key_places.h"
#include "windows_keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace luofang {
namespace {

class ApplicationInput : public QObject {
public:
    explicit ApplicationInput(QWidget* window) : QObject(window) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && !m_painted) {
            m_painted = true;
            QTimer::singleShot(padSearchDelay, this, [this] { new Gamepads(this); });
        }
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        learnKeyLabel(key);
        return sendAsLatin(watched, key);
    }

private:
    static constexpr std::chrono::milliseconds padSearchDelay{100};

    /// A chord such as Ctrl+Т has matched no shortcut if it comes this far: try it as Ctrl+N.
    static bool sendAsLatin(QObject* widget, const QKeyEvent& key)
    {
        constexpr int firstOtherScript = 0x370;
        const bool foreign = key.key() >= firstOtherScript && key.key() < Qt::Key_Escape;
        const KeyPlace* place = foreign && chordModifiers(key) ? placeOf(key) : nullptr;
        if (!place || !place->holdsCharacter())
            return false;
        QKeyEvent latin(QEvent::KeyPress, place->usKey, key.modifiers(), {}, key.isAutoRepeat());
        return QApplication::sendEvent(widget, &latin) && latin.isAccepted();
    }

    bool m_painted = false;
};

} // namespace

void setUpApplicationInput(QWidget* window)
{
    new ApplicationInput(window);
    windows::tellTwinKeysApart(window);
}

} // namespace luofang
