#include "motion.h"

namespace luofang {
namespace {

bool motionIsReduced = false;

} // namespace

void Motion::start(Millis length)
{
    m_length = length;
    m_progress = 0;
    m_clock.start();
    m_timer.start(static_cast<int>(frameTime.count()), Qt::PreciseTimer, this);
    if (motionIsReduced)
        finish();
    m_onFrame();
}

void Motion::finish()
{
    m_timer.stop();
    m_progress = 1;
}

void Motion::setReduced(bool reduced)
{
    motionIsReduced = reduced;
}

bool Motion::isReduced()
{
    return motionIsReduced;
}

void Motion::timerEvent(QTimerEvent* /*event*/)
{
    // After a stall it goes on from where it was, so that no frame has much to paint.
    const Millis passed = std::min(Millis{m_clock.restart()}, 2 * frameTime);
    m_progress += std::chrono::duration<double>(passed) / m_length;
    if (m_progress >= 1)
        finish();
    m_onFrame();
}

} // namespace luofang
