#include "key_places.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace luofang {
namespace {

// clang-format off
constexpr auto places = std::to_array<KeyPlace>({
    {"KeyQ", 24, 0x10, 'Q'}, {"KeyW", 25, 0x11, 'W'}, {"KeyE", 26, 0x12, 'E'},
    {"KeyR", 27, 0x13, 'R'}, {"KeyT", 28, 0x14, 'T'}, {"KeyY", 29, 0x15, 'Y'},
    {"KeyU", 30, 0x16, 'U'}, {"KeyI", 31, 0x17, 'I'}, {"KeyO", 32, 0x18, 'O'},
    {"KeyP", 33, 0x19, 'P'}, {"KeyA", 38, 0x1E, 'A'}, {"KeyS", 39, 0x1F, 'S'},
    {"KeyD", 40, 0x20, 'D'}, {"KeyF", 41, 0x21, 'F'}, {"KeyG", 42, 0x22, 'G'},
    {"KeyH", 43, 0x23, 'H'}, {"KeyJ", 44, 0x24, 'J'}, {"KeyK", 45, 0x25, 'K'},
    {"KeyL", 46, 0x26, 'L'}, {"KeyZ", 52, 0x2C, 'Z'}, {"KeyX", 53, 0x2D, 'X'},
    {"KeyC", 54, 0x2E, 'C'}, {"KeyV", 55, 0x2F, 'V'}, {"KeyB", 56, 0x30, 'B'},
    {"KeyN", 57, 0x31, 'N'}, {"KeyM", 58, 0x32, 'M'}, {"Digit1", 10, 0x02, '1'},
    {"Digit2", 11, 0x03, '2'}, {"Digit3", 12, 0x04, '3'}, {"Digit4", 13, 0x05, '4'},
    {"Digit5", 14, 0x06, '5'}, {"Digit6", 15, 0x07, '6'}, {"Digit7", 16, 0x08, '7'},
    {"Digit8", 17, 0x09, '8'}, {"Digit9", 18, 0x0A, '9'}, {"Digit0", 19, 0x0B, '0'},
    {"Minus", 20, 0x0C, '-'}, {"Equal", 21, 0x0D, '='}, {"BracketLeft", 34, 0x1A, '['},
    {"BracketRight", 35, 0x1B, ']'}, {"Semicolon", 47, 0x27, ';'}, {"Quote", 48, 0x28, '\''},
    {"Backquote", 49, 0x29, '`'}, {"Backslash", 51, 0x2B, '\\'}, {"Comma", 59, 0x33, ','},
    {"Period", 60, 0x34, '.'}, {"Slash", 61, 0x35, '/'}, {"IntlBackslash", 94, 0x56, '<'},
    {"IntlRo", 97, 0x73, '\\'}, {"IntlYen", 132, 0x7D, Qt::Key_yen},
    {"Space", 65, 0x39, Qt::Key_Space}, {"Enter", 36, 0x1C, Qt::Key_Return},
    {"Escape", 9, 0x01, Qt::Key_Escape}, {"Tab", 23, 0x0F, Qt::Key_Tab},
    {"Backspace", 22, 0x0E, Qt::Key_Backspace}, {"CapsLock", 66, 0x3A, Qt::Key_CapsLock},
    {"ShiftLeft", 50, 0x2A, Qt::Key_Shift}, {"ShiftRight", 62, 0x36, Qt::Key_Shift},
    {"ControlLeft", 37, 0x1D, Qt::Key_Control}, {"ControlRight", 105, 0xE01D, Qt::Key_Control},
    {"ArrowLeft", 113, 0xE04B, Qt::Key_Left}, {"ArrowRight", 114, 0xE04D, Qt::Key_Right},
    {"ArrowUp", 111, 0xE048, Qt::Key_Up}, {"ArrowDown", 116, 0xE050, Qt::Key_Down},
    {"Home", 110, 0xE047, Qt::Key_Home}, {"End", 115, 0xE04F, Qt::Key_End},
    {"PageUp", 112, 0xE049, Qt::Key_PageUp}, {"PageDown", 117, 0xE051, Qt::Key_PageDown},
    {"Insert", 118, 0xE052, Qt::Key_Insert}, {"Delete", 119, 0xE053, Qt::Key_Delete},
    {"Pause", 127, 0x45, Qt::Key_Pause}, {"F1", 67, 0x3B, Qt::Key_F1}, {"F2", 68, 0x3C, Qt::Key_F2},
    {"F3", 69, 0x3D, Qt::Key_F3}, {"F4", 70, 0x3E, Qt::Key_F4}, {"F5", 71, 0x3F, Qt::Key_F5},
    {"F6", 72, 0x40, Qt::Key_F6}, {"F7", 73, 0x41, Qt::Key_F7}, {"F8", 74, 0x42, Qt::Key_F8},
    {"F9", 75, 0x43, Qt::Key_F9}, {"F10", 76, 0x44, Qt::Key_F10}, {"F11", 95, 0x57, Qt::Key_F11},
    {"F12", 96, 0x58, Qt::Key_F12}, {"Numpad0", 90, 0x52, '0', true},
    {"Numpad1", 87, 0x4F, '1', true}, {"Numpad2", 88, 0x50, '2', true},
    {"Numpad3", 89, 0x51, '3', true}, {"Numpad4", 83, 0x4B, '4', true},
    {"Numpad5", 84, 0x4C, '5', true}, {"Numpad6", 85, 0x4D, '6', true},
    {"Numpad7", 79, 0x47, '7', true}, {"Numpad8", 80, 0x48, '8', true},
    {"Numpad9", 81, 0x49, '9', true}, {"NumpadAdd", 86, 0x4E, '+', true},
    {"NumpadSubtract", 82, 0x4A, '-', true}, {"NumpadMultiply", 63, 0x37, '*', true},
    {"NumpadDivide", 106, 0xE035, '/', true}, {"NumpadDecimal", 91, 0x53, '.', true},
    {"NumpadEnter", 104, 0xE01C, Qt::Key_Enter, true},
});
// clang-format on

#ifdef Q_OS_DARWIN
constexpr bool knowsScanCodes = false;
#else
constexpr bool knowsScanCodes = true;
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

quint32 scanCodeOf(const QKeyEvent& event)
{
    quint32 code = event.nativeScanCode();
#ifdef Q_OS_WIN
    // Before 6.5, Qt marks an extended key with the ninth bit.
    if (code >> 8 == 1)
        code = 0xE000 | (code & 0xFF);
    // Chinese input methods mark the right Shift as one.
    if (code == 0xE036)
        code = 0x36;
#endif
    return code;
}

const KeyPlace* placeOf(const QKeyEvent& event)
{
    if (knowsScanCodes && !isUniversal(event)) {
        const quint32 code = scanCodeOf(event);
        if (const auto* place = firstPlace([&](auto& p) { return p.scanCode() == code; }))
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
