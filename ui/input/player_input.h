#pragma once

#include "core/store/settings.h"

#include <QObject>

#include <memory>

class QKeyEvent;
class QWidget;

namespace luofang {

class MatchFeed;
class SettingsStore;

/// The same bindings with the arrows and the D-pad turned as a sideways well is, floor to the left.
Bindings turnedSideways(Bindings bindings);

/// Turns the keys and pad buttons that reach a widget into the actions that they are bound to: one
/// press and one release each, whatever the layout and the system's key repeat.
///
/// While the widget itself has the focus, it takes every bound key. While one of its children has,
/// such as a button of a pause screen, only the commands (pause, leave, undo and so on) are
/// reported, and a pad moves among the buttons. Chords with Ctrl, Alt or Meta are left to the
/// menus.
class PlayerInput : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of `widget`, and makes it focusable. Starts active, with one seat.
    PlayerInput(QWidget* widget, SettingsStore& settings);
    ~PlayerInput() override;

    /// With two, the duel keys apply and each pad plays a seat. Commands keep their solo keys too.
    /// With none, only the commands are taken.
    void setSeats(int seats);
    /// For a page that shows its well on its side: see `turnedSideways`.
    void setSideways(bool sideways);
    /// An inactive input releases what is held, and leaves every key to the widget.
    void setActive(bool active);
    /// From now on, sends the game keys to the feed's seats and pauses it on `interrupted`.
    /// Commands are the caller's to connect. Call it once.
    void drive(MatchFeed* feed);
    [[nodiscard]] bool isCommandOrHeld(const QKeyEvent& event) const;

signals:
    /// `age` is how long ago the key really moved.
    void pressed(luofang::Action action, int seat, luofang::Millis age);
    void released(luofang::Action action, int seat, luofang::Millis age);
    /// The widget lost the focus, or a pad in use was unplugged. Everything has been released.
    void interrupted();

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace luofang
