#pragma once

#include <QDeadlineTimer>

#include <chrono>

namespace luofang {

/// Paces lines of progress: none for quick work, and ever fewer the longer it takes.
class ProgressClock {
public:
    bool isDue()
    {
        if (!m_next.hasExpired())
            return false;
        m_pause = std::min(m_pause * 3 / 2, longestPause);
        m_next.setRemainingTime(m_pause);
        return true;
    }

private:
    static constexpr std::chrono::milliseconds longestPause{10'000};

    std::chrono::milliseconds m_pause{500};
    QDeadlineTimer m_next{m_pause};
};

} // namespace luofang
