#include "timed_motion.h"

namespace luofang {

Time TimedMotion::nextDeadline(const GameState& state)
{
    const MotionTimers& timers = state.timers;
    if (state.phase != Phase::Falling)
        return std::min(state.phaseEndsAt, timers.shiftAt);
    return std::min({timers.shiftAt, timers.softAt, timers.fallAt, timers.lockAt});
}

void TimedMotion::runDeadline()
{
    const Time now = m_state.now;
    if (!m_mechanics.isFalling() && m_state.phaseEndsAt <= now) {
        enterPiece();
    } else if (m_timers.shiftAt <= now) {
        m_timers.charged = true;
        m_timers.shiftAt = never;
    } else if (m_timers.softAt <= now) {
        softStep();
    } else if (m_timers.fallAt <= now) {
        gravityStep();
    } else {
        lockByItself();
    }
    settle();
}

void TimedMotion::press(Key key)
{
    if (key == Key::Left || key == Key::Right)
        startShifting(key == Key::Left ? -1 : 1);
    if (!m_mechanics.isFalling()) {
        m_state.pressed.add(key);
        return;
    }

    if (const auto way = turnOf(key)) {
        turn(*way);
    } else if (key == Key::Hold) {
        if (m_mechanics.hold()) {
            startPiece();
            cutAutoShift();
        }
    } else if (key == Key::HardDrop) {
        if (m_state.now >= m_timers.guardUntil)
            m_mechanics.hardDrop();
    } else if (key == Key::Down) {
        m_timers.softActive = true;
        m_timers.softSteps = 0;
        if (m_rules.softDrop.startsAtOnce)
            softStep();
    } else if (m_mechanics.shift(m_timers.direction)) {
        useReset();
    }
    settle();
}

void TimedMotion::release(Key key)
{
    if (key == Key::Down) {
        m_timers.softActive = false;
        m_timers.softAt = never;
        m_mechanics.breakSoftDrop();
    } else if (key == Key::Left && m_timers.direction < 0) {
        startShifting(m_state.held.has(Key::Right) ? 1 : 0);
    } else if (key == Key::Right && m_timers.direction > 0) {
        startShifting(m_state.held.has(Key::Left) ? -1 : 0);
    }
    settle();
}

void TimedMotion::adjust()
{
    if (m_timers.fallAt > m_state.now + rowTime())
        m_timers.fallAt = never;
    settle();
}

bool TimedMotion::wantsInitial(Key key, InitialAction action) const
{
    return action != InitialAction::Off &&
           (m_state.pressed.has(key) || (action == InitialAction::Held && m_state.held.has(key)));
}

void TimedMotion::enterPiece()
{
    const bool isFirst = m_state.phase == Phase::Countdown;
    if (!m_mechanics.finishWait())
        return;
    if (wantsInitial(Key::Hold, m_state.handling.initialHold))
        m_mechanics.hold();
    startPiece();
    // The cut guards against a slide left over from the piece before, and the first has none.
    if (!isFirst || !m_mechanics.isAtLeast(Revision::Second))
        cutAutoShift();
    for (const Key key : turnKeys) {
        if (m_mechanics.isFalling() && wantsInitial(key, m_state.handling.initialTurn)) {
            m_mechanics.turn(*turnOf(key));
            break;
        }
    }
    m_state.pressed = {};
}

void TimedMotion::startPiece()
{
    stopTimers();
    m_timers.lockLeft = m_rules.lock.delay;
    m_timers.softActive = m_rules.softDrop.carriesOver && m_state.held.has(Key::Down);
    m_timers.softSteps = 0;
}

void TimedMotion::startShifting(int direction)
{
    m_timers.direction = direction;
    m_timers.charged = false;
    m_timers.shiftAt = direction == 0 ? never : m_state.now + m_state.handling.das;
}

void TimedMotion::cutAutoShift()
{
    const Time restUntil = m_state.now + m_state.handling.dasCut;
    const bool wouldShiftSooner = m_timers.shiftAt == never || m_timers.shiftAt < restUntil;
    if (m_timers.direction != 0 && restUntil > m_state.now && wouldShiftSooner)
        m_timers.shiftAt = restUntil;
}

void TimedMotion::turn(TurnDirection turn)
{
    if (m_mechanics.turn(turn)) {
        useReset();
        cutAutoShift();
    }
}

void TimedMotion::useReset()
{
    if (m_rules.lock.style != LockStyle::MoveReset || m_mechanics.isOutOfResets())
        return;
    ++m_state.track.resets;
    m_timers.lockLeft = m_rules.lock.delay;
    m_timers.lockAt = never;
}

Time TimedMotion::softWait() const
{
    const SoftDropRules& rules = m_rules.softDrop;
    if (rules.steps.empty()) {
        const int factor = m_state.handling.softDropFactor;
        return factor == 0 ? Time{} : rowTime() / factor;
    }
    const int done = std::max(0, m_timers.softSteps - (rules.startsAtOnce ? 1 : 0));
    const Time step = rules.steps[std::min<std::size_t>(done, rules.steps.size() - 1)];
    return rules.restartsGravity ? std::min(step, rowTime()) : step;
}

void TimedMotion::softStep()
{
    m_timers.softAt = never;
    ++m_timers.softSteps;
    if (m_mechanics.fall(1) == 1) {
        m_mechanics.creditSoftRows(1);
        if (m_rules.softDrop.restartsGravity)
            m_timers.fallAt = never;
    } else if (m_rules.softDrop.locks) {
        m_mechanics.lock();
    }
}

void TimedMotion::gravityStep()
{
    m_timers.fallAt = never;
    if (m_mechanics.fall(1) == 0)
        lockByItself();
}

void TimedMotion::lockByItself()
{
    m_timers.guardUntil = m_state.now + m_state.handling.dropGuard;
    m_mechanics.lock();
}

/// Makes every move that takes no time, then sets the deadlines for the rest.
void TimedMotion::settle()
{
    while (m_mechanics.isFalling()) {
        if (hasGravity() && rowTime() == Time{})
            m_mechanics.fall(Board::maxHeight);
        else if (m_timers.softActive && softWait() == Time{})
            m_mechanics.creditSoftRows(m_mechanics.fall(Board::maxHeight));
        if (m_mechanics.reachedNewLow()) {
            m_timers.lockLeft = m_rules.lock.delay;
            m_timers.lockAt = never;
        }
        if (m_mechanics.isOutOfResets() && m_mechanics.isGrounded()) {
            lockByItself();
        } else if (!autoShift()) {
            setTimers();
            return;
        }
    }
    stopTimers();
}

/// A charged direction has no deadline while it is blocked, and shifts as soon as it can.
bool TimedMotion::autoShift()
{
    if (!m_timers.charged || m_timers.shiftAt != never || !m_mechanics.shift(m_timers.direction))
        return false;
    // Sliding in is free: it could otherwise lock piece after piece without time passing.
    if (m_state.now > m_state.track.enteredAt)
        useReset();
    if (m_state.handling.arr > Millis{})
        m_timers.shiftAt = m_state.now + m_state.handling.arr;
    return true;
}

void TimedMotion::setTimers()
{
    // No deadline locks a piece sooner than this after its entry. Under extreme rules an endless
    // game would otherwise play all its million pieces in one instant.
    constexpr Millis shortestTurn{10};
    const bool grounded = m_mechanics.isGrounded();
    const Time earliest = grounded ? m_state.track.enteredAt + shortestTurn : m_state.now;
    const auto run = [&](Time& deadline, bool wanted, Time wait) {
        if (!wanted)
            deadline = never;
        else if (deadline == never)
            deadline = std::max(m_state.now + std::max(wait, Time{1}), earliest);
    };
    const bool locksOnStep = m_rules.lock.style == LockStyle::OnStep;
    if (!grounded && m_timers.lockAt != never)
        m_timers.lockLeft = m_timers.lockAt - m_state.now;

    run(m_timers.fallAt, hasGravity() && (!grounded || locksOnStep), rowTime());
    run(m_timers.lockAt, hasGravity() && grounded && !locksOnStep, m_timers.lockLeft);
    run(m_timers.softAt, m_timers.softActive && (!grounded || m_rules.softDrop.locks), softWait());
}

void TimedMotion::stopTimers()
{
    m_timers.fallAt = never;
    m_timers.softAt = never;
    m_timers.lockAt = never;
}

} // namespace luofang
