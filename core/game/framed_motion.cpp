#include "framed_motion.h"

namespace luofang {

Time FramedMotion::nextDeadline(const FrameRules& frames, const GameState& state)
{
    return state.phase == Phase::Countdown ? Time{}
                                           : (state.frameCounters.frame + 1) * frames.length;
}

void FramedMotion::runFrame()
{
    if (m_state.phase == Phase::Countdown)
        m_frameCounters.hang = m_frames.firstPieceHang;
    else
        ++m_frameCounters.frame;

    if (m_mechanics.isFalling())
        play();
    else
        wait();
    m_state.pressed = {};
    // Rules without an entry delay bring the next piece in on the frame of the lock.
    enterPiece();
}

int FramedMotion::direction() const
{
    if (isDown(Key::Right))
        return 1;
    return isDown(Key::Left) ? -1 : 0;
}

/// The charge stands still on the entry delay's last frame, and on the frame of entry after it.
bool FramedMotion::isChargingFrame() const
{
    const bool entersSoon = m_state.now + m_frames.length >= m_state.phaseEndsAt;
    return m_state.phase == Phase::Entry &&
           !(entersSoon && m_mechanics.isAtLeast(Revision::Second));
}

void FramedMotion::wait()
{
    if (m_frames.chargesInEntry && direction() != 0) {
        if (m_state.phase == Phase::Countdown)
            m_frameCounters.das = m_frames.das;
        else if (isShiftFresh())
            m_frameCounters.das = 0;
        else if (isChargingFrame())
            m_frameCounters.das = std::min(m_frameCounters.das + 1, m_frames.das);
    }
    // A tap during the countdown is long past.
    if (m_state.phase == Phase::Countdown)
        m_state.pressed = {};
    enterPiece();
}

void FramedMotion::enterPiece()
{
    std::optional<TurnDirection> initialTurn;
    for (const Key key : turnKeys) {
        if (m_frames.initialTurn && !initialTurn && isDown(key))
            initialTurn = turnOf(key);
    }
    if (m_mechanics.finishWait(initialTurn))
        startPiece();
}

void FramedMotion::startPiece()
{
    m_frameCounters.fallen = {};
    m_frameCounters.grounded = {};
    m_frameCounters.softActive = false;
    if (m_frames.fallsOnSpawn) {
        m_mechanics.fall(gravityRows());
        m_mechanics.reachedNewLow();
    }
}

void FramedMotion::play()
{
    if (isFresh(Key::Hold) && m_mechanics.hold()) {
        if (m_mechanics.isFalling())
            startPiece();
        return;
    }
    if (m_frames.turnsFirst)
        turn();
    shift();
    if (!m_frames.turnsFirst)
        turn();

    if (isFresh(Key::HardDrop))
        m_mechanics.hardDrop();
    else
        drop(isSoftStepDue());
    if (isFresh(Key::Down) || !m_mechanics.isFalling())
        m_frameCounters.hang = 0;
}

void FramedMotion::shift()
{
    if (direction() == 0 || (m_frames.oneWayAtATime && isDown(Key::Down)))
        return;
    if (isShiftFresh())
        m_frameCounters.das = 0;
    else if (++m_frameCounters.das >= m_frames.das)
        m_frameCounters.das = m_frames.das - m_frames.arr;
    else
        return;

    if (m_mechanics.shift(direction()))
        useReset();
    else if (m_frames.wallCharge)
        m_frameCounters.das = m_frames.das;
}

void FramedMotion::turn()
{
    const auto key = std::ranges::find_if(turnKeys, [&](Key k) { return isFresh(k); });
    if (key != turnKeys.end() && m_mechanics.turn(*turnOf(*key)))
        useReset();
}

void FramedMotion::useReset()
{
    if (m_rules.lock.style == LockStyle::MoveReset && !m_mechanics.isOutOfResets()) {
        ++m_state.track.resets;
        m_frameCounters.grounded = -m_frames.length;
    }
}

bool FramedMotion::isSoftStepDue()
{
    const SoftDropRules& rules = m_rules.softDrop;
    const auto nextWait = [&] {
        const auto last = static_cast<int>(rules.steps.size()) - 1;
        return last < 0 ? m_frames.length
                        : rules.steps[std::min(m_frameCounters.softSteps++, last)];
    };

    if (!isDown(Key::Down) || (m_frames.oneWayAtATime && direction() != 0)) {
        m_frameCounters.softActive = false;
        m_mechanics.breakSoftDrop();
    } else if (isFresh(Key::Down) || (!m_frameCounters.softActive && rules.carriesOver)) {
        m_frameCounters.softActive = true;
        m_frameCounters.softSteps = 0;
        m_frameCounters.softWait = rules.startsAtOnce ? Time{} : nextWait();
        m_mechanics.breakSoftDrop();
    } else if (m_frameCounters.softActive) {
        m_frameCounters.softWait -= m_frames.length;
    }
    if (!m_frameCounters.softActive || m_frameCounters.softWait > Time{})
        return false;
    m_frameCounters.softWait = nextWait();
    return true;
}

int FramedMotion::gravityRows()
{
    if (!m_mechanics.hasGravity())
        return 0;
    const GravityStep& gravity = m_rules.gravityAt(m_state.stats.level);
    const Time almostARow = gravity.every - Time{1};
    m_frameCounters.fallen =
        std::min(m_frameCounters.fallen, almostARow) + gravity.rows * m_frames.length;

    // The fall timer runs on while the first piece hangs, so it drops as soon as that ends.
    if (m_frameCounters.hang > 0 && !isFresh(Key::Down)) {
        --m_frameCounters.hang;
        m_frameCounters.fallen = std::min(m_frameCounters.fallen, gravity.every - m_frames.length);
        return 0;
    }
    if (gravity.every == Time{})
        return Board::maxHeight;
    const std::int64_t rows = m_frameCounters.fallen / gravity.every;
    m_frameCounters.fallen %= gravity.every;
    return static_cast<int>(std::min<std::int64_t>(rows, Board::maxHeight));
}

void FramedMotion::drop(bool softStep)
{
    const int rows = std::max(gravityRows(), softStep ? 1 : 0);
    const int fallen = m_mechanics.fall(rows);
    if (softStep && fallen > 0)
        m_mechanics.creditSoftRows(1);
    if (softStep && m_rules.softDrop.restartsGravity)
        m_frameCounters.fallen = {};

    const bool softLock = softStep && m_rules.softDrop.locks;
    if (m_rules.lock.style == LockStyle::OnStep) {
        if (rows > 0 && fallen == 0 && (softLock || !softStep))
            m_mechanics.lock();
        return;
    }

    const bool landed = m_mechanics.reachedNewLow();
    if (landed)
        m_frameCounters.grounded = {};
    if (!m_mechanics.isGrounded())
        return;
    m_frameCounters.fallen = {};
    if (!landed && m_mechanics.hasGravity())
        m_frameCounters.grounded += m_frames.length;
    // Down earns one row a frame, also on a frame that both lands the piece and locks it.
    if (softLock && (fallen == 0 || !m_mechanics.isAtLeast(Revision::Second)))
        m_mechanics.creditSoftRows(1);
    if (softLock || m_frameCounters.grounded >= m_rules.lock.delay || m_mechanics.isOutOfResets())
        m_mechanics.lock();
}

} // namespace luofang
