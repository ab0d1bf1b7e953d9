#include "bot_seat.h"

#include <QDeadlineTimer>

namespace luofang {
namespace {

constexpr Millis shortestSearch{3};
constexpr Millis handOver{3}; ///< for finding the keys and getting back to the interface thread

bool isSameTurn(const Game& a, const Game& b)
{
    const Situation x = situationOf(a);
    const Situation y = situationOf(b);
    return x.board == y.board && x.queue == y.queue && x.hold == y.hold && x.incoming == y.incoming;
}

} // namespace

BotSeat::BotSeat(GameController& controller, Seat seat, Skill skill, QObject* parent)
    : SeatDriver(controller, seat, parent), m_skill(std::move(skill))
{
}

void BotSeat::beginTurn()
{
    const auto foreseen = std::exchange(m_foreseen, std::nullopt);
    if (!foreseen || !isSameTurn(*foreseen, game()))
        thinkNow();
    else if (!m_worker.isBusy())
        carryOut();
}

void BotSeat::rest()
{
    m_worker.cancel();
    m_foreseen.reset();
    m_plan.reset();
}

void BotSeat::thinkNow()
{
    // The piece is falling meanwhile: by no more than a row, if that can be helped.
    constexpr Millis longestSearch{50};
    const Time row = game().rules().gravityAt(game().stats().level).rowTime();
    const Millis budget = std::clamp(realTime(row), shortestSearch, longestSearch);
    think(game(), budget, controller().now() + gameTime(budget + handOver));
}

void BotSeat::thinkAhead(Game next)
{
    while (!next.piece() && next.nextDeadline() != never)
        next.advanceTo(next.nextDeadline());
    if (!next.piece())
        return;
    m_foreseen = next;
    const Millis spare = realTime(next.now() + m_skill.thinking - controller().now());
    think(next, std::max(spare - 2 * handOver, shortestSearch), next.now() + gameTime(handOver));
}

void BotSeat::think(const Game& turn, Millis budget, Time start)
{
    m_plan.reset();
    const auto job = [turn, start, skill = m_skill, seed = turn.setup().seed + seat(),
                      deadline = QDeadlineTimer(budget, Qt::PreciseTimer)](
                         const SearchWorker::Cancelled& cancelled) {
        Skill hurried = skill;
        hurried.limits.stop = [&] { return cancelled || deadline.hasExpired(); };
        return planMove(turn, hurried, seed, start);
    };
    m_worker.run(job, [this](const std::optional<Plan>& plan) {
        m_plan = plan;
        if (isAwaited() && !m_foreseen)
            carryOut();
    });
}

void BotSeat::carryOut()
{
    const auto plan = std::exchange(m_plan, std::nullopt);
    if (!plan)
        return; // the piece locks before a key could reach it
    if (const auto outcome = play(*plan, m_skill.gap))
        thinkAhead(*outcome);
    else
        thinkNow();
}

Millis BotSeat::realTime(Time span) const
{
    return std::chrono::duration_cast<Millis>(span / controller().rate());
}

} // namespace luofang
