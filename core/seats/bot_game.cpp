#include "bot_game.h"

#include <QElapsedTimer>

#include <cmath>

namespace luofang {
namespace {

/// The game time from one of a bot's moves to its next.
constexpr Time beat = Millis{200};

std::vector<Setup> seatSetups(Setup setup, std::size_t seats)
{
    setup.mode.countdown = {};
    return {seats, setup};
}

} // namespace

BotGame::BotGame(Setup setup, std::vector<Contender*> contenders)
    : m_contenders(std::move(contenders)),
      m_match(seatSetups(std::move(setup), m_contenders.size())), m_taken(m_contenders.size())
{
    for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
        m_dueAt.push_back(beat * seat / m_match.seatCount());
        if (m_match.isOver())
            continue;
        if (const Status status = m_contenders[seat]->prepare(m_match.game(seat).rules()); !status)
            resign(seat, status.error());
    }
}

void BotGame::playTo(int pieces)
{
    const auto isShort = [&] {
        for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
            if (m_match.game(seat).stats().pieces < pieces)
                return true;
        }
        return false;
    };
    while (!m_match.isOver() && isShort()) {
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
        replay.players.push_back({m_contenders[seat]->name(), m_match.recording(seat)});
    return replay;
}

bool BotGame::isFree(Seat seat) const
{
    return m_match.game(seat).piece() && !m_match.hasSchedule(seat);
}

void BotGame::move(Seat seat)
{
    // Where pieces fall quickly, waiting for the beat would cost moves: the keys set the pace.
    constexpr Time quickGap = Millis{5};
    const Game& game = m_match.game(seat);
    const Rules& rules = game.rules();
    const bool onBeat = !m_contenders[seat]->keepsOwnPace() && !rules.frames &&
                        rules.gravityAt(game.stats().level).rowTime() > 4 * beat;

    QElapsedTimer timer;
    timer.start();
    const auto plan = m_contenders[seat]->choose(game, onBeat ? Time{} : quickGap);
    m_taken[seat] += std::chrono::nanoseconds{timer.nsecsElapsed()};
    if (!plan) {
        resign(seat, plan.error());
        return;
    }
    if (plan->inputs.empty())
        m_dueAt[seat] = game.nextDeadline();
    else
        m_dueAt[seat] = m_match.now() + (onBeat ? beat : Time{});
    m_match.schedule(seat, plan->inputs);
}

void BotGame::resign(Seat seat, const Error& error)
{
    m_forfeit = Forfeit{seat, error.message};
    m_match.apply(seat, Input::end(m_match.now(), Outcome::Resigned));
}

std::array<double, 2> Tally::interval() const
{
    constexpr double z = 1.959964;
    const double p = score();
    const double spread = z * z / games();
    const double centre = (p + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (p * (1 - p) + spread / 4)) / (1 + spread);
    return {std::max(centre - half, 0.0), std::min(centre + half, 1.0)};
}

} // namespace luofang
