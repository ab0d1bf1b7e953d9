#pragma once

// The places on a keyboard, and which of them a key event comes from.

#include <QString>

class QKeyEvent;

namespace luofang {

/// A place on the keyboard, whatever the layout puts there.
struct KeyPlace {
    const char* name; ///< the W3C's, as bindings store it
    quint32 x11Code;  ///< Wayland's too
    quint32 windowsCode;
    int usKey; ///< the `Qt::Key` that the US layout has there
    bool keypad = false;

    /// On this system.
    [[nodiscard]] quint32 scanCode() const
    {
#ifdef Q_OS_WIN
        return windowsCode;
#else
        return x11Code;
#endif
    }

    /// Whether layouts differ in what they put here.
    [[nodiscard]] bool holdsCharacter() const
    {
        return !keypad && usKey > Qt::Key_Space && usKey < Qt::Key_Escape;
    }
};

/// As `KeyPlace::scanCode` gives it, or 0.
quint32 scanCodeOf(const QKeyEvent& event);

/// Null for a key that cannot be bound, such as Alt or a media key. Where scan codes are unknown,
/// the place is the one that the event's character has in the US layout.
const KeyPlace* placeOf(const QKeyEvent& event);

/// Null for an unknown name. Letter case does not matter.
const KeyPlace* findPlace(const QString& name);

/// The modifiers that make this a menu's chord: Ctrl, Alt and Meta.
Qt::KeyboardModifiers chordModifiers(const QKeyEvent& event);

} // namespace luofang
