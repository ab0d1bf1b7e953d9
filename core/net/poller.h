#pragma once

#include <QTimer>

#include <functional>

namespace luofang::net {

/// Calls a function from the event loop, twenty times a second and soon after each `wake`.
class Poller {
public:
    explicit Poller(const std::function<void()>& poll)
    {
        m_soon.setSingleShot(true);
        for (QTimer* timer : {&m_beat, &m_soon})
            timer->callOnTimeout(poll);
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.start(std::chrono::milliseconds{50});
    }

    void wake()
    {
        if (!m_soon.isActive())
            m_soon.start(0);
    }
    /// This must outlive whatever keeps the result.
    [[nodiscard]] std::function<void()> waker()
    {
        return [this] { wake(); };
    }
    void stop() { m_beat.stop(); }

private:
    QTimer m_beat;
    QTimer m_soon;
};

} // namespace luofang::net
