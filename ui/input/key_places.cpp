#include "key_places.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace luofang {
namespace {

// clang-format off
constexpr auto places = std::to_array<KeyPlace>({
    {"KeyQ", 24, 'Q'}, {"KeyW", 25, 'W'}, {"KeyE", 26, 'E'}, {"KeyR", 27, 'R'}, {"KeyT", 28, 'T'},
    {"KeyY", 29, 'Y'}, {"KeyU", 30, 'U'}, {"KeyI", 31, 'I'}, {"KeyO", 32, 'O'}, {"KeyP", 33, 'P'},
    {"KeyA", 38, 'A'}, {"KeyS", 39, 'S'}, {"KeyD", 40, 'D'}, {"KeyF", 41, 'F'}, {"KeyG", 42, 'G'},
    {"KeyH", 43, 'H'}, {"KeyJ", 44, 'J'}, {"KeyK", 45, 'K'}, {"KeyL", 46, 'L'}, {"KeyZ", 52, 'Z'},
    {"KeyX", 53, 'X'}, {"KeyC", 54, 'C'}, {"KeyV", 55, 'V'}, {"KeyB", 56, 'B'}, {"KeyN", 57, 'N'},
    {"KeyM", 58, 'M'}, {"Digit1", 10, '1'}, {"Digit2", 11, '2'}, {"Digit3", 12, '3'},
    {"Digit4", 13, '4'}, {"Digit5", 14, '5'}, {"Digit6", 15, '6'}, {"Digit7", 16, '7'},
    {"Digit8", 17, '8'}, {"Digit9", 18, '9'}, {"Digit0", 19, '0'}, {"Minus", 20, '-'},
    {"Equal", 21, '='}, {"BracketLeft", 34, '['}, {"BracketRight", 35, ']'}, {"Semicolon", 47, ';'},
    {"Quote", 48, '\''}, {"Backquote", 49, '`'}, {"Backslash", 51, '\\'}, {"Comma", 59, ','},
    {"Period", 60, '.'}, {"Slash", 61, '/'}, {"IntlBackslash", 94, '<'}, {"IntlRo", 97, '\\'},
    {"IntlYen", 132, Qt::Key_yen}, {"Space", 65, Qt::Key_Space}, {"Enter", 36, Qt::Key_Return},
    {"Escape", 9, Qt::Key_Escape}, {"Tab", 23, Qt::Key_Tab}, {"Backspace", 22, Qt::Key_Backspace},
    {"CapsLock", 66, Qt::Key_CapsLock}, {"ShiftLeft", 50, Qt::Key_Shift},
    {"ShiftRight", 62, Qt::Key_Shift}, {"ControlLeft", 37, Qt::Key_Control},
    {"ControlRight", 105, Qt::Key_Control}, {"ArrowLeft", 113, Qt::Key_Left},
    {"ArrowRight", 114, Qt::Key_Right}, {"ArrowUp", 111, Qt::Key_Up},
    {"ArrowDown", 116, Qt::Key_Down}, {"Home", 110, Qt::Key_Home}, {"End", 115, Qt::Key_End},
    {"PageUp", 112, Qt::Key_PageUp}, {"PageDown", 117, Qt::Key_PageDown},
    {"Insert", 118, Qt::Key_Insert}, {"Delete", 119, Qt::Key_Delete}, {"Pause", 127, Qt::Key_Pause},
    {"F1", 67, Qt::Key_F1}, {"F2", 68, Qt::Key_F2}, {"F3", 69, Qt::Key_F3}, {"F4", 70, Qt::Key_F4},
    {"F5", 71, Qt::Key_F5}, {"F6", 72, Qt::Key_F6}, {"F7", 73, Qt::Key_F7}, {"F8", 74, Qt::Key_F8},
    {"F9", 75, Qt::Key_F9}, {"F10", 76, Qt::Key_F10}, {"F11", 95, Qt::Key_F11},
    {"F12", 96, Qt::Key_F12}, {"Numpad0", 90, '0', true}, {"Numpad1", 87, '1', true},
    {"Numpad2", 88, '2', true}, {"Numpad3", 89, '3', true}, {"Numpad4", 83, '4', true},
    {"Numpad5", 84, '5', true}, {"Numpad6", 85, '6', true}, {"Numpad7", 79, '7', true},
    {"Numpad8", 80, '8', true}, {"Numpad9", 81, '9', true}, {"NumpadAdd", 86, '+', true},
    {"NumpadSubtract", 82, '-', true}, {"NumpadMultiply", 63, '*', true},
    {"NumpadDivide", 106, '/', true}, {"NumpadDecimal", 91, '.', true},
    {"NumpadEnter", 104, Qt::Key_Enter, true},
});
// clang-format on

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
constexpr bool knowsScanCodes = true;
#else
constexpr bool knowsScanCodes = false;
#endif

template <class Test>
const KeyPlace* firstPlace(Test test)
{
    const auto found = std::find_if(places.begin(), places.end(), test);
    return found == places.end() ? nullptr : &*found;
}

/// What the same key of the US layout gives without Shift.
int unshifted(int key)
{
    constexpr std::string_view shifted = "~!@#$%^&*()_+{}|:\"<>?";
    constexpr std::string_view plain = "`1234567890-=[]\\;',./";
    if (key == Qt::Key_Backtab)
        return Qt::Key_Tab;
    const auto at = key < 0x80 ? shifted.find(static_cast<char>(key)) : std::string_view::npos;
    return at == std::string_view::npos ? key : plain[at];
}

const KeyPlace* placeByMeaning(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier) || key == Qt::Key_Enter) {
        if (const auto* place = firstPlace([&](auto& p) { return p.keypad && p.usKey == key; }))
            return place;
    }
    const int plain = unshifted(key);
    return firstPlace([&](auto& p) { return !p.keypad && p.usKey == plain; });
}

/// Whether a key means the same under every layout. Those go by their meaning, which honours a
/// player who has made Caps Lock an Esc, and remote desktops with scan codes of their own.
bool isUniversal(const QKeyEvent& event)
{
    const int key = event.key();
    return !event.modifiers().testFlag(Qt::KeypadModifier) &&
           (key == Qt::Key_Escape || (key >= Qt::Key_Left && key <= Qt::Key_Down));
}

} // namespace

const KeyPlace* placeOf(const QKeyEvent& event)
{
    if (knowsScanCodes && !isUniversal(event)) {
        const quint32 code = event.nativeScanCode();
        if (const auto* place = firstPlace([&](auto& p) { return p.scanCode == code; }))
            return place;
    }
    return placeByMeaning(event);
}

const KeyPlace* findPlace(const QString& name)
{
    return firstPlace(
        [&](auto& p) { return name.compare(QLatin1String(p.name), Qt::CaseInsensitive) == 0; });
}

Qt::KeyboardModifiers chordModifiers(const QKeyEvent& event)
{
    return event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace luofang
