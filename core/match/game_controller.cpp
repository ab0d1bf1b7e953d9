#include "game_controller.h"

#include "step_monitor.h"

#include <utility>

namespace luofang {
namespace {

/// A tick later than this may have keys queued behind it that happened before it was due.
constexpr Millis shortStall{15};

template <class To, class From>
To scaled(From duration, double factor)
{
    return std::chrono::round<To>(std::chrono::duration<double>(duration) * factor);
}

} // namespace

std::chrono::nanoseconds GameController::steadyNow()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

GameController::GameController(QObject* parent, Clock clock)
    : MatchFeed(parent), m_clock(clock ? std::move(clock) : steadyNow)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameController::onTimer);
}

void GameController::start(const std::vector<Setup>& setups)
{
    m_events.clear();
    m_emitted = 0;
    m_match = std::make_unique<Match>(setups, &m_events);
    anchorClock(m_match->now());
    m_state = State::Running;
    emit started();
    emit stateChanged(m_state);
    publish();
}

void GameController::load(std::vector<Recording> recordings, const std::vector<Seat>& fed)
{
    m_events.clear();
    m_emitted = 0;
    m_match = std::make_unique<Match>(std::move(recordings));
    for (const Seat seat : fed)
        m_match->feed(seat, {});
    m_state = m_match->isOver() ? State::Over : State::Paused;
    halt();
    emit started();
    emit stateChanged(m_state);
    publish();
}

void GameController::pause()
{
    if (m_state != State::Running || !m_isPausable || pauseIfStalled())
        return;
    m_match->advanceTo(now(), &m_events);
    halt();
    if (!m_match->isOver())
        setState(State::Paused);
    publish();
}

void GameController::halt()
{
    for (Seat seat = 0; seat < m_match->seatCount(); ++seat) {
        if (m_match->isFed(seat))
            continue;
        m_match->schedule(seat, {});
        for (const Key key : allKeys)
            m_match->apply(seat, Input::release(m_match->now(), key), &m_events);
    }
}

void GameController::resume()
{
    if (m_state != State::Paused)
        return;
    anchorClock(m_match->now());
    setState(State::Running);
    publish();
}

void GameController::togglePause()
{
    if (m_state == State::Paused)
        resume();
    else
        pause();
}

void GameController::stop()
{
    m_timer.stop();
    m_events.clear();
    m_emitted = 0;
    setState(State::Idle);
    if (m_state == State::Idle)
        m_match.reset();
}

void GameController::press(Key key, Seat seat, Millis age)
{
    if (m_state == State::Running && !pauseIfStalled())
        apply(seat, InputKind::Press, static_cast<int>(key), age);
}

void GameController::release(Key key, Seat seat, Millis age)
{
    if (m_state == State::Running)
        apply(seat, InputKind::Release, static_cast<int>(key), age);
}

void GameController::setSpeed(int level)
{
    for (Seat seat = 0; isInPlay() && seat < m_match->seatCount(); ++seat)
        apply(seat, InputKind::Speed, level);
}

void GameController::setHandling(const Handling& handling, Seat seat)
{
    if (!isInPlay())
        return;
    for (const Input& input : handlingChanges({}, game(seat).state().handling, handling))
        apply(seat, input.kind, input.value);
}

void GameController::markAssisted(Seat seat)
{
    if (isInPlay() && !game(seat).stats().assisted)
        apply(seat, InputKind::Assist, 0);
}

void GameController::end(Seat seat, Outcome outcome)
{
    apply(seat, InputKind::End, static_cast<int>(outcome));
}

void GameController::receive(Seat seat, Seat from, int rows)
{
    if (!isInPlay())
        return;
    m_match->receive(seat, from, rows, &m_events);
    publish();
}

void GameController::takeOver(Seat seat)
{
    apply(seat, InputKind::TakeOver, 0);
}

void GameController::feed(Seat seat, const std::vector<Input>& inputs, Time knownUntil)
{
    m_match->feed(seat, inputs, knownUntil);
    armTimer();
}

Game GameController::shown(Seat seat) const
{
    // Between two deadlines only the time changes, so a copy can be taken up to the clock.
    Game copy = game(seat);
    copy.advanceTo(std::min(m_match->clockOf(seat, now()), copy.nextDeadline() - Time{1}));
    return copy;
}

void GameController::apply(Seat seat, InputKind kind, int value, Millis age)
{
    pauseIfStalled();
    if (!isInPlay() || seat >= m_match->seatCount())
        return;
    // Whole milliseconds keep replays small.
    const Time at = std::chrono::floor<Millis>(now() - scaled<Time>(age, m_rate));
    m_match->apply(seat, {at, kind, value}, &m_events);
    publish();
}

void GameController::schedule(Seat seat, const std::vector<Input>& inputs)
{
    if (m_state != State::Running)
        return;
    m_match->schedule(seat, inputs);
    armTimer();
}

void GameController::setRate(double rate)
{
    anchorClock(now());
    m_rate = rate;
    armTimer();
}

void GameController::skipTo(Time time)
{
    if (m_state != State::Running || time <= now())
        return;
    anchorClock(time);
    tick();
}

void GameController::onTimer()
{
    const Time late = now() - m_match->nextDeadline();
    if (late > scaled<Time>(shortStall, m_rate) && !m_letKeysIn) {
        m_letKeysIn = true;
        m_timer.start(1);
        return;
    }
    m_letKeysIn = false;
    tick();
}

void GameController::tick()
{
    if (m_state != State::Running || pauseIfStalled())
        return;
    m_match->advanceTo(std::chrono::floor<Millis>(now()), &m_events);
    if (m_match->nextDeadline() <= now())
        m_match->advanceTo(now(), &m_events);
    publish();
}

bool GameController::pauseIfStalled()
{
    if (m_state != State::Running || !m_isPausable || m_match->nextDeadline() == never)
        return false;
    const Time due = std::max(m_match->nextDeadline(), m_match->now());
    if (now() - due < scaled<Time>(longStall, m_rate))
        return false;
    halt();
    setState(State::Paused);
    publish();
    return true;
}

Time GameController::now() const
{
    if (m_state != State::Running)
        return m_match ? m_match->now() : Time{};
    return m_anchorTime + scaled<Time>(m_clock() - m_anchor, m_rate);
}

void GameController::anchorClock(Time gameTime)
{
    m_anchor = m_clock();
    m_anchorTime = gameTime;
}

void GameController::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged(state);
}

/// Listeners may call back into the controller, even to start another match. What that brings about
/// joins the same queue, so events always go out in order.
void GameController::publish()
{
    if (m_publishing)
        return;
    m_publishing = true;
    while (m_emitted < m_events.size()) {
        const auto [seat, event] = m_events[m_emitted++];
        emit happened(seat, event);
        if (m_emitted == 0)
            continue;
        if (event.kind == EventKind::Spawned)
            emit pieceSpawned(seat);
        if (event.kind == EventKind::LevelChanged)
            emit levelChanged(seat, game(seat).stats().level);
        if (event.kind == EventKind::Locked)
            emit pieceLocked(seat, event);
        if (event.kind == EventKind::Locked && event.lock.clear.lines > 0 && m_emitted > 0)
            emit linesCleared(seat, event.lock.clear);
    }
    m_events.clear();
    m_emitted = 0;
    m_publishing = false;

    armTimer();
    if (m_state != State::Idle) {
        emit StepMonitor::instance().stepped(*m_match);
        emit stepped();
    }
    if (isInPlay() && m_match->isOver()) {
        setState(State::Over);
        emit gameEnded();
    }
}

void GameController::armTimer()
{
    const Time deadline = m_state == State::Running ? m_match->nextDeadline() : never;
    if (deadline == never) {
        m_timer.stop();
        return;
    }
    const auto wait = scaled<std::chrono::microseconds>(deadline - now(), 1 / m_rate);
    m_timer.start(std::max(Millis{}, std::chrono::ceil<Millis>(wait)));
}

} // namespace luofang
