#include "bot_game.h"

#include "seat_driver.h"

#include <QElapsedTimer>

#include <cmath>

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

} // namespace

BotGame::BotGame(Setup setup, std::vector<Contender*> contenders)
    : m_contenders(std::move(contenders)),
      m_match(seatSetups(std::move(setup), m_contenders.size())), m_taken(m_contenders.size())
{
    for (Seat seat = 0; seat < m_match.seatCount(); ++seat) {
        m_dueAt.push_back(seat * Time{1});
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
    const Game& game = m_match.game(seat);
    const Rules& rules = game.rules();
    // Where pieces fall quickly, waiting for a turn would cost moves: the keys set the pace.
    const bool inTurns = !rules.frames &&
                         rules.gravityAt(game.stats().level).rowTime() >= slowFall &&
                         std::none_of(m_contenders.begin(), m_contenders.end(),
                                      std::mem_fn(&Contender::keepsOwnPace));

    QElapsedTimer timer;
    timer.start();
    const auto plan = m_contenders[seat]->choose(game, inTurns ? Time{} : quickGap);
    m_taken[seat] += std::chrono::nanoseconds{timer.nsecsElapsed()};
    if (!plan) {
        resign(seat, plan.error());
        return;
    }
    m_match.schedule(seat, plan->inputs);
    m_dueAt[seat] = plan->inputs.empty() ? game.nextDeadline() : m_match.now();
    if (inTurns) {
        const Time done = plan->inputs.empty() ? m_match.now() : plan->inputs.back().at;
        m_dueAt[seat] = never;
        m_dueAt[(seat + 1) % m_match.seatCount()] = done + betweenTurns / m_match.seatCount();
    }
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
