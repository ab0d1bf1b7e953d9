#pragma once

#include "core/base/game_time.h"
#include "key_places.h"

#include <QHash>
#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>

namespace luofang {

/// Tells how long ago a key event happened, from its timestamp.
class EventClock {
public:
    /// `now` is the monotonic clock's reading. Both count milliseconds and may wrap around.
    Millis ageOf(quint32 timestamp, quint32 now);
    Millis ageOf(quint32 timestamp);

private:
    std::optional<quint32> m_offset; ///< between the two clocks: the least delay seen
};

/// Recognises the presses of the system's key repeat. X11 marks only some: the others follow a
/// release of the same key with the same timestamp.
class RepeatDetector {
public:
    void noteRelease(const QKeyEvent& event);
    [[nodiscard]] bool isRepeat(const QKeyEvent& press) const;

private:
    quint32 m_key = 0;
    quint64 m_timestamp = 0;
};

/// Keeps the set of keys that are really down, and reports each real press and release once.
class KeyTracker : public QObject {
    Q_OBJECT

public:
    /// How long a release must wait in case it is half of a repeat; see `x11::repeatPatience`.
    using Patience = std::function<Millis(quint32 scanCode)>;

    explicit KeyTracker(Patience patience);

    void press(const QKeyEvent& event, const KeyPlace& place);
    /// Returns whether the key was held. Pass it every release.
    bool release(const QKeyEvent& event);
    [[nodiscard]] bool isHeld(const QKeyEvent& event) const;
    /// Forgets the held keys without a signal, and keeps their repeats from every widget of the
    /// application until they are pressed anew.
    void abandon();

signals:
    void wentDown(const luofang::KeyPlace* place, luofang::Millis age);
    void wentUp(const luofang::KeyPlace* place, luofang::Millis age);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Release {
        quint32 key;
        quint32 timestamp;
    };

    void finishRelease();

    Patience m_patience;
    EventClock m_clock;
    RepeatDetector m_repeats;
    QHash<quint32, const KeyPlace*> m_held;
    QList<quint32> m_abandoned;
    std::optional<Release> m_doubtful;
    QTimer m_doubtTimer;
};

} // namespace luofang
