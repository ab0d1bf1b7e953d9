#pragma once

#include <QEvent>
#include <QString>

namespace luofang {

/// Something that a gamepad did. It goes to the focus widget and then its parents, like a key
/// event, until one accepts it. A stick's four directions and the triggers count as buttons.
class PadEvent : public QEvent {
public:
    enum class Kind : std::uint8_t { Pressed, Released, Unplugged };

    PadEvent(Kind what, int padNumber, QString name = {})
        : QEvent(eventType()), kind(what), pad(padNumber), button(std::move(name))
    {
        ignore();
    }

    static Type eventType()
    {
        static const auto type = static_cast<Type>(registerEventType());
        return type;
    }

    const Kind kind;
    const int pad;        ///< from 0; a new pad takes the lowest free number
    const QString button; ///< SDL's name, for a stick with a sign before it: "a", "-leftx"
};

} // namespace luofang
