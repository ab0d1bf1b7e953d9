#pragma once

#include "core/base/game_time.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QObject>

#include <algorithm>
#include <functional>

namespace luofang {

inline constexpr Millis frameTime{16};

/// How far `progress` has come between `from` and `to`, from 0 to 1.
constexpr double shareOf(double progress, double from, double to)
{
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

constexpr double easedOut(double progress)
{
    const double left = 1 - shareOf(progress, 0, 1);
    return 1 - left * left;
}

/// One short movement. It calls back on each frame, and keeps no timer once it has ended.
class Motion : public QObject {
public:
    explicit Motion(std::function<void()> onFrame) : m_onFrame(std::move(onFrame)) {}

    /// With reduced motion it ends at once.
    void start(Millis length);
    void finish();
    /// From 0 to 1, where it rests.
    [[nodiscard]] double progress() const { return m_progress; }

    static void setReduced(bool reduced);
    static bool isReduced();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    std::function<void()> m_onFrame;
    QBasicTimer m_timer;
    QElapsedTimer m_clock;
    Millis m_length{};
    double m_progress = 1;
};

} // namespace luofang
