#include "player_input.h"

#include "core/match/match_feed.h"
#include "core/store/settings_store.h"
#include "key_places.h"
#include "key_tracker.h"
#include "pad_navigator.h"
#include "x11_keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace luofang {
namespace {

/// What a key or a button does.
struct Target {
    Action action;
    int seat;

    friend bool operator==(Target, Target) = default;
};

std::optional<Target> targetIn(const Bindings& bindings, const QString& name, int seat)
{
    for (int i = 0; i < actionCount; ++i) {
        if (bindings[i].contains(name, Qt::CaseInsensitive))
            return Target{static_cast<Action>(i), seat};
    }
    return std::nullopt;
}

bool isCommand(const std::optional<Target>& target)
{
    return target && !keyOf(target->action);
}

/// Whether the action goes on for as long as it is held.
bool isLasting(Action action)
{
    return action == Action::Left || action == Action::Right || action == Action::SoftDrop;
}

/// The left stick, where it is not bound, shifts and soft-drops as the D-pad does.
std::optional<Target> padTarget(const Bindings& bindings, const QString& button, int seat)
{
    if (const auto target = targetIn(bindings, button, seat))
        return target;
    const auto twin = targetIn(bindings, PadNavigator::asDpad(button), seat);
    return twin && isLasting(twin->action) ? twin : std::nullopt;
}

} // namespace

Bindings turnedSideways(Bindings bindings)
{
    static const QStringList clockwise{"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown",
                                       "dpleft",    "dpup",    "dpright",    "dpdown"};
    for (QStringList& names : bindings) {
        for (QString& name : names) {
            if (const auto at = clockwise.indexOf(name); at >= 0)
                name = clockwise[at / 4 * 4 + (at + 1) % 4];
        }
    }
    return bindings;
}

class PlayerInput::Listener : public QObject {
public:
    Listener(PlayerInput& input, QWidget& widget, SettingsStore& settings)
        : m_input(input), m_widget(widget), m_widgetClass(widget.metaObject()), m_settings(settings)
    {
        widget.installEventFilter(this);
        connect(&m_keys, &KeyTracker::wentDown, this, [this](const KeyPlace* place, Millis age) {
            if (const auto target = keyTarget(*place))
                hold({keyboard, place->name, *target}, age);
        });
        connect(&m_keys, &KeyTracker::wentUp, this,
                [this](const KeyPlace* place, Millis age) { letGo(keyboard, place->name, age); });
        // A release that goes to another widget may never come by.
        connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* old) {
            if (old != &m_widget && m_widget.isAncestorOf(old))
                releaseAll();
        });
    }

    void setSeats(int seats)
    {
        if (std::exchange(m_seats, seats) != seats)
            releaseAll();
    }

    void setSideways(bool sideways) { m_sideways = sideways; }

    void setActive(bool active)
    {
        m_active = active;
        if (!active)
            releaseAll();
    }

    /// Presses again what the player still holds from before a new game.
    void carryOver(MatchFeed& feed) const
    {
        for (const Held& held : QList(m_held)) {
            if (isLasting(held.target.action))
                feed.press(*keyOf(held.target.action), held.target.seat, {});
        }
    }

    [[nodiscard]] bool isCommandOrHeld(const QKeyEvent& event) const
    {
        return m_keys.isHeld(event) || isCommand(targetOf(event));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (!m_active || isWidgetDying())
            return false;
        bool taken = false;
        if (event->type() == PadEvent::eventType())
            taken = takePad(*static_cast<PadEvent*>(event));
        switch (event->type()) {
        case QEvent::ShortcutOverride: taken = wants(*static_cast<QKeyEvent*>(event)); break;
        case QEvent::KeyPress: taken = takePress(*static_cast<QKeyEvent*>(event)); break;
        case QEvent::KeyRelease: taken = m_keys.release(*static_cast<QKeyEvent*>(event)); break;
        case QEvent::FocusOut: interrupt(); break;
        case QEvent::Hide: releaseAll(); break;
        default: break;
        }
        if (taken)
            event->accept();
        return taken;
    }

private:
    static constexpr int keyboard = -1;

    struct Held {
        int device; ///< a pad's number, or `keyboard`
        QString name;
        Target target;
    };

    /// A widget loses the focus as it is destroyed, when its own slots must no longer run.
    [[nodiscard]] bool isWidgetDying() const
    {
        return !m_widget.metaObject()->inherits(m_widgetClass);
    }

    [[nodiscard]] bool childHasFocus() const
    {
        const QWidget* focus = QApplication::focusWidget();
        return focus != &m_widget && m_widget.isAncestorOf(focus);
    }

    [[nodiscard]] Bindings asShown(const Bindings& bindings) const
    {
        return m_sideways ? turnedSideways(bindings) : bindings;
    }

    [[nodiscard]] std::optional<Target> keyTarget(const KeyPlace& place) const
    {
        const Controls& controls = m_settings.get().controls;
        const QString name = QLatin1String(place.name);
        const auto solo = targetIn(asShown(controls.keys), name, 0);
        if (m_seats == 1)
            return solo;
        for (int seat = 0; seat < m_seats; ++seat) {
            const auto target = targetIn(controls.duelKeys[seat], name, seat);
            if (target && !isCommand(target))
                return target;
        }
        return isCommand(solo) ? solo : std::nullopt;
    }

    [[nodiscard]] std::optional<Target> targetOf(const QKeyEvent& event) const
    {
        const KeyPlace* place = placeOf(event);
        return place ? keyTarget(*place) : std::nullopt;
    }

    [[nodiscard]] bool isChord(const QKeyEvent& event) const
    {
        Qt::KeyboardModifiers modifiers = chordModifiers(event);
        const bool playsWithControl = std::any_of(m_held.begin(), m_held.end(), [](auto& held) {
            return held.device == keyboard && held.name.startsWith(u"Control");
        });
        if (playsWithControl || event.key() == Qt::Key_Control)
            modifiers.setFlag(Qt::ControlModifier, false);
        return modifiers != Qt::NoModifier;
    }

    [[nodiscard]] bool wants(const QKeyEvent& event) const
    {
        if (m_keys.isHeld(event))
            return true;
        const auto target = targetOf(event);
        return target && !isChord(event) && (isCommand(target) || !childHasFocus());
    }

    bool takePress(const QKeyEvent& event)
    {
        if (!wants(event))
            return false;
        if (const KeyPlace* place = placeOf(event))
            m_keys.press(event, *place);
        return true;
    }

    bool takePad(const PadEvent& event)
    {
        const int seat = m_seats <= 1 ? 0 : event.pad;
        const auto target = padTarget(asShown(m_settings.get().controls.pad), event.button, seat);
        const bool leavesBoard = !target && PadNavigator::movesFocusWith(event.button);
        const bool taken = (m_seats > 0 && !childHasFocus() && !leavesBoard) ||
                           (isCommand(target) && !PadNavigator::steersWith(event.button));
        switch (event.kind) {
        case PadEvent::Kind::Pressed:
            if (taken && target && seat < std::max(m_seats, 1)) {
                m_padsInUse.insert(event.pad);
                hold({event.pad, event.button, *target}, {});
            }
            break;
        case PadEvent::Kind::Released: letGo(event.pad, event.button, {}); break;
        case PadEvent::Kind::Unplugged:
            if (m_padsInUse.remove(event.pad))
                interrupt();
            break;
        }
        return taken;
    }

    [[nodiscard]] bool isDown(Target target) const
    {
        return std::any_of(m_held.begin(), m_held.end(),
                           [&](const Held& held) { return held.target == target; });
    }

    /// A second key for a turn turns again; one for a direction only shares in holding it.
    void hold(const Held& held, Millis age)
    {
        const auto [action, seat] = held.target;
        const bool wasDown = isDown(held.target);
        m_held << held;
        if (wasDown && isLasting(action))
            return;
        if (wasDown)
            emit m_input.released(action, seat, age);
        emit m_input.pressed(action, seat, age);
    }

    void letGo(int device, const QString& name, Millis age)
    {
        for (qsizetype i = 0; i < m_held.size(); ++i) {
            if (m_held[i].device == device && m_held[i].name == name) {
                releaseAt(i, age);
                return;
            }
        }
    }

    void releaseAt(qsizetype index, Millis age)
    {
        const Target target = m_held.takeAt(index).target;
        if (!isDown(target))
            emit m_input.released(target.action, target.seat, age);
    }

    void releaseAll()
    {
        m_keys.abandon();
        while (!m_held.isEmpty() && !isWidgetDying())
            releaseAt(0, {});
    }

    void interrupt()
    {
        releaseAll();
        if (m_seats > 0)
            emit m_input.interrupted();
    }

    PlayerInput& m_input;
    QWidget& m_widget;
    const QMetaObject* m_widgetClass;
    SettingsStore& m_settings;
    KeyTracker m_keys{x11::repeatPatience};
    QList<Held> m_held;
    QSet<int> m_padsInUse;
    int m_seats = 1;
    bool m_sideways = false;
    bool m_active = true;
};

PlayerInput::PlayerInput(QWidget* widget, SettingsStore& settings)
    : QObject(widget), m_listener(std::make_unique<Listener>(*this, *widget, settings))
{
    widget->setFocusPolicy(Qt::StrongFocus);
    // An input method would keep letters for itself.
    widget->setAttribute(Qt::WA_InputMethodEnabled, false);
}

PlayerInput::~PlayerInput() = default;

void PlayerInput::setSeats(int seats)
{
    m_listener->setSeats(seats);
}

void PlayerInput::setSideways(bool sideways)
{
    m_listener->setSideways(sideways);
}

void PlayerInput::setActive(bool active)
{
    m_listener->setActive(active);
}

bool PlayerInput::isCommandOrHeld(const QKeyEvent& event) const
{
    return m_listener->isCommandOrHeld(event);
}

void PlayerInput::drive(MatchFeed* feed)
{
    const auto forward = [&](auto signal, auto slot) {
        connect(this, signal, feed, [=](Action action, int seat, Millis age) {
            if (const auto key = keyOf(action))
                (feed->*slot)(*key, seat, age);
        });
    };
    forward(&PlayerInput::pressed, &MatchFeed::press);
    forward(&PlayerInput::released, &MatchFeed::release);
    connect(this, &PlayerInput::interrupted, feed, &MatchFeed::pause);
    connect(feed, &MatchFeed::started, this, [this, feed] { m_listener->carryOver(*feed); });
}

} // namespace luofang
