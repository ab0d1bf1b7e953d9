#include "key_tracker.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace luofang {
namespace {

/// The same number for a key's press and its release, whatever modifiers came between.
quint32 identityOf(const QKeyEvent& event)
{
    if (const quint32 code = scanCodeOf(event))
        return code;
    const KeyPlace* place = placeOf(event);
    return place ? place->scanCode() : 0;
}

} // namespace

Millis EventClock::ageOf(quint32 timestamp, quint32 now)
{
    constexpr qint32 longestAge = 5000;
    if (timestamp == 0)
        return {};
    const quint32 delay = now - timestamp;
    // A local window system stamps by our own clock, so even the first event may show its age.
    const auto age = static_cast<qint32>(delay - m_offset.value_or(0));
    if (age <= 0 || age > longestAge) {
        m_offset = delay;
        return {};
    }
    // Creeping up lets the offset follow a remote clock that runs slower than ours.
    m_offset = m_offset.value_or(0) + 1;
    return Millis{age};
}

Millis EventClock::ageOf(quint32 timestamp)
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return ageOf(timestamp, static_cast<quint32>(std::chrono::floor<Millis>(now).count()));
}

void RepeatDetector::noteRelease(const QKeyEvent& event)
{
    m_key = identityOf(event);
    // Windows flags every repeat. There Qt stamps a key when it reads it, so after a stall a real
    // second tap would have its release's stamp.
    m_timestamp = QGuiApplication::platformName() == u"windows" ? 0 : event.timestamp();
}

bool RepeatDetector::isRepeat(const QKeyEvent& press) const
{
    return press.isAutoRepeat() || (m_key != 0 && m_timestamp != 0 && identityOf(press) == m_key &&
                                    press.timestamp() == m_timestamp);
}

KeyTracker::KeyTracker(Patience patience) : m_patience(std::move(patience))
{
    m_doubtTimer.setSingleShot(true);
    m_doubtTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_doubtTimer, &QTimer::timeout, this, &KeyTracker::finishRelease);
}

void KeyTracker::press(const QKeyEvent& event, const KeyPlace& place)
{
    const quint32 key = identityOf(event);
    if (m_repeats.isRepeat(event)) {
        if (m_doubtful && m_doubtful->key == key) {
            m_doubtful.reset();
            m_doubtTimer.stop();
        }
        return;
    }
    finishRelease();
    if (m_held.contains(key))
        return;
    m_held.insert(key, &place);
    emit wentDown(&place, m_clock.ageOf(event.timestamp()));
}

bool KeyTracker::release(const QKeyEvent& event)
{
    m_repeats.noteRelease(event);
    if (!isHeld(event))
        return false;
    if (event.isAutoRepeat())
        return true;
    finishRelease();
    m_doubtful = {identityOf(event), static_cast<quint32>(event.timestamp())};
    if (const Millis patience = m_patience(event.nativeScanCode()); patience > Millis{})
        m_doubtTimer.start(patience);
    else
        finishRelease();
    return true;
}

bool KeyTracker::isHeld(const QKeyEvent& event) const
{
    return m_held.contains(identityOf(event));
}

void KeyTracker::abandon()
{
    m_doubtful.reset();
    m_doubtTimer.stop();
    if (m_held.isEmpty())
        return;
    m_abandoned << std::exchange(m_held, {}).keys();
    qApp->installEventFilter(this);
}

bool KeyTracker::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey =
        type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (!isKey || !watched->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!m_abandoned.contains(identityOf(key)))
        return false;
    if (type == QEvent::KeyRelease) {
        m_repeats.noteRelease(key);
        return false;
    }
    if (m_repeats.isRepeat(key)) {
        event->accept();
        return true;
    }
    m_abandoned.removeAll(identityOf(key));
    if (m_abandoned.isEmpty())
        qApp->removeEventFilter(this);
    return false;
}

void KeyTracker::finishRelease()
{
    m_doubtTimer.stop();
    const auto release = std::exchange(m_doubtful, std::nullopt);
    if (const KeyPlace* place = release ? m_held.take(release->key) : nullptr)
        emit wentUp(place, m_clock.ageOf(release->timestamp));
}

} // namespace luofang
