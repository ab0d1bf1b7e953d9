#include "bot_game.h"

#include "core/base/event_wait.h"

#include <QElapsedTimer>

namespace luofang {
namespace {

constexpr Time betweenTurns = Millis{200};
constexpr Time slowFall = Millis{800}; ///< for one row
constexpr Time quickGap = Millis{5};

std::vector<Setup> seatSetups(Setup setup, std::size_t seats)
{
    setup.mode.countdown = {};
    setup.handling = botHandling;
    return {seats, setup};
}

bool keepsOwnPace(const Participant* participant)
{
    return participant->role().level > 0 || !participant->choosesMoves();
}

} // namespace

BotGame::BotGame(Setup setup, std::vector<Participant*> participants)
    : m_participants(std::move(participants)),
      m_match(seatSetups(std::move(setup), m_participants.size()))
{
    m_taken.resize(m_participants.size());
    for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
        Participant& participant = *m_participants[seat];
        m_dueAt.push_back(m_match.now() + seat * Time{1});
        if (m_match.isOver())
            continue;
        if (const auto script = participant.script(m_match.recording(seat)); !script.empty())
            m_match.feed(seat, script);
        if (await(
                seat, [&] { participant.prepare(m_match.game(seat).rules()); },
                [&] { return participant.isReady(); }))
            participant.freeze();
    }
}

void BotGame::playTo(int pieces)
{
    const auto isShort = [&] {
        for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
            if (!m_match.game(seat).isOver() && m_match.game(seat).stats().pieces < pieces)
                return true;
        }
        return false;
    };
    while (isShort()) {
        for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
            if (m_match.game(seat).isOver() && m_dueAt[seat] != never)
                passTurn(seat, m_dueAt[seat]);
        }
        Time next = m_match.nextDeadline();
        std::optional<Seat> mover;
        for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
            if (isFree(seat) && m_dueAt[seat] < next) {
                next = m_dueAt[seat];
                mover = seat;
            }
        }
        if (next == never)
            return;
        m_match.advanceTo(std::max(next, m_match.now()));
        if (mover && isFree(*mover))
            move(*mover);
    }
}

Replay BotGame::replay() const
{
    Replay replay{.playedAt = QDateTime::currentDateTime()};
    for (Seat seat = 0; seat < m_match.seatCount(); ++seat)
        replay.players.push_back(
            {m_participants[seat]->name(), m_match.recording(seat), m_participants[seat]->role()});
    return replay;
}

bool BotGame::isFree(Seat seat) const
{
    return m_participants[seat]->choosesMoves() && m_match.game(seat).piece() &&
           !m_match.hasSchedule(seat);
}

void BotGame::move(Seat seat)
{
    const Game& game = m_match.game(seat);
    const Rules& rules = game.rules();
    // Where pieces fall quickly, waiting for a turn would cost moves: the keys set the pace.
    const bool inTurns = !rules.frames &&
                         rules.gravityAt(game.stats().level).rowTime() >= slowFall &&
                         std::ranges::none_of(m_participants, keepsOwnPace);

    std::optional<Plan> plan;
    const QObject listener;
    QObject::connect(m_participants[seat], &Participant::chose, &listener,
                     [&](const std::optional<Plan>& chosen) { plan = chosen.value_or(Plan{}); });
    QElapsedTimer timer;
    timer.start();
    const bool hasMoved = await(
        seat,
        [&] { m_participants[seat]->choose({.game = game, .gap = inTurns ? Time{} : quickGap}); },
        [&] { return plan.has_value(); });
    m_taken[seat] += std::chrono::nanoseconds{timer.nsecsElapsed()};
    if (!hasMoved)
        return;

    m_match.schedule(seat, plan->inputs);
    m_dueAt[seat] = plan->inputs.empty() ? game.nextDeadline() : m_match.now();
    if (inTurns) {
        const Time done = plan->inputs.empty() ? m_match.now() : plan->inputs.back().at;
        passTurn(seat, done + betweenTurns / m_match.seatCount());
    } else {
        // Gravity may have grown since the others were told to wait for their turn.
        std::ranges::replace(m_dueAt, never, m_match.now());
    }
}

void BotGame::passTurn(Seat from, Time due)
{
    m_dueAt[from] = never;
    for (int step = 1; step <= m_match.seatCount(); ++step) {
        const Seat next = (from + step) % m_match.seatCount();
        if (m_match.game(next).isOver())
            continue;
        if (!m_match.game(from).isOver() || m_dueAt[next] == never)
            m_dueAt[next] = due;
        return;
    }
}

bool BotGame::await(Seat seat, const std::function<void()>& begin,
                    const std::function<bool()>& isDone)
{
    std::optional<QString> cause;
    const QObject listener;
    QObject::connect(m_participants[seat], &Participant::forfeited, &listener,
                     [&](const QString& why) { cause = why; });
    begin();
    handleEventsUntil([&] { return cause || isDone(); });
    if (cause) {
        m_forfeits.push_back({seat, *cause});
        m_match.apply(seat, Input::end(m_match.now(), Outcome::Resigned));
    }
    return !cause;
}

} // namespace luofang
