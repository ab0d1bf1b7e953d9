#include "windows_keyboard.h"

#ifdef Q_OS_WIN

#include "key_places.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QWindow>
#include <qt_windows.h>

namespace luofang::windows {
namespace {

class TwinKeys : public QObject, public QAbstractNativeEventFilter {
public:
    explicit TwinKeys(QObject* owner) : QObject(owner) { qGuiApp->installNativeEventFilter(this); }

    bool nativeEventFilter(const QByteArray& /*type*/, void* native, qintptr* /*result*/) override
    {
        const MSG& message = *static_cast<MSG*>(native);
        const bool isPress = message.message == WM_KEYDOWN;
        const bool isShift = message.wParam == VK_SHIFT;
        if ((!isPress && message.message != WM_KEYUP) || (!isShift && message.wParam != VK_CONTROL))
            return false;

        const WORD flags = HIWORD(message.lParam);
        const bool isRight = isShift ? LOBYTE(flags) == findPlace("ShiftRight")->windowsCode
                                     : (flags & KF_EXTENDED) != 0;
        const int left = isShift ? VK_LSHIFT : VK_LCONTROL;
        const bool twinIsDown = GetKeyState(isRight ? left : left + 1) < 0;
        const auto place = [&](bool right) {
            return findPlace(QString(isShift ? "Shift" : "Control") + (right ? "Right" : "Left"));
        };
        // Of two Shifts, Windows reports only the release of the last.
        if (isPress && twinIsDown && (flags & KF_REPEAT) == 0) {
            post(QEvent::KeyRelease, *place(isRight));
            post(QEvent::KeyPress, *place(isRight));
        } else if (!isPress && isShift && !twinIsDown) {
            post(QEvent::KeyRelease, *place(!isRight));
        }
        return false;
    }

private:
    static void post(QEvent::Type type, const KeyPlace& place)
    {
        if (QWindow* window = QGuiApplication::focusWindow()) {
            QCoreApplication::postEvent(
                window, new QKeyEvent(type, place.usKey, Qt::NoModifier, place.windowsCode, 0, 0));
        }
    }
};

} // namespace

QString characterAt(quint32 scanCode)
{
    if (QGuiApplication::platformName() != u"windows")
        return {};
    // The high word only says whether it is a dead key.
    const QChar character(
        LOWORD(MapVirtualKeyW(MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)));
    return character.isPrint() ? character : QString();
}

void tellTwinKeysApart(QObject* owner)
{
    new TwinKeys(owner);
}

} // namespace luofang::windows

#else

namespace luofang::windows {

QString characterAt(quint32 /*scanCode*/)
{
    return {};
}

void tellTwinKeysApart(QObject* /*owner*/) {}

} // namespace luofang::windows

#endif
