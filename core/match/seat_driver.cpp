#include "seat_driver.h"

namespace luofang {
namespace {

constexpr Millis shortestSearch{3};
constexpr Millis handOver{3}; ///< for finding the keys and getting back to the interface thread

/// The game after these keys, if they lock the piece on these cells.
std::optional<Game> outcomeOf(Game game, const std::vector<Input>& inputs, const Cells& cells)
{
    Events events;
    for (const Input& input : inputs)
        game.apply(input, &events);
    const auto lock = std::ranges::find(events, EventKind::Locked, &Event::kind);
    if (lock == events.end() || lock->cells != cells)
        return std::nullopt;
    return game;
}

bool isSameTurn(const Game& a, const Game& b)
{
    const Situation x = situationOf(a);
    const Situation y = situationOf(b);
    return x.board == y.board && x.queue == y.queue && x.hold == y.hold && x.incoming == y.incoming;
}

} // namespace

SeatDriver::SeatDriver(GameController& controller, Seat seat, Participant& participant)
    : m_controller(controller), m_seat(seat), m_participant(participant)
{
    connect(&controller, &GameController::started, this, &SeatDriver::takeSeat);
    connect(&controller, &GameController::stateChanged, this, [this](GameController::State state) {
        if (state == GameController::State::Running)
            review();
        else
            halt();
    });
    connect(&controller, &GameController::happened, this, [this](Seat where, const Event& event) {
        if (where == m_seat &&
            (event.kind == EventKind::Locked || event.kind == EventKind::Emptied))
            m_awaited = false;
        if (where == m_seat && event.kind == EventKind::Ended)
            halt();
    });
    connect(&controller, &GameController::stepped, this, &SeatDriver::review);
    connect(&participant, &Participant::chose, this, [this](const std::optional<Plan>& plan) {
        m_thinking = false;
        m_plan = plan;
        if (m_awaited && !m_foreseen)
            carryOut();
    });
    connect(&participant, &Participant::forfeited, this, &SeatDriver::resign);
    takeSeat();
}

void SeatDriver::takeSeat()
{
    halt();
    if (!isSeated())
        return;
    m_participant.prepare(game().rules());
    if (m_controller.match().hasSchedule(m_seat))
        return;
    if (const auto script = m_participant.script(m_controller.match().recording(m_seat));
        !script.empty())
        m_controller.feed(m_seat, script);
}

void SeatDriver::review()
{
    if (m_awaited || !m_participant.choosesMoves() || !isSeated() || !m_controller.isLive() ||
        !game().piece() || m_controller.match().hasSchedule(m_seat))
        return;
    m_awaited = true;
    const auto foreseen = std::exchange(m_foreseen, std::nullopt);
    if (m_participant.isBroken())
        resign();
    else if (!foreseen || !isSameTurn(*foreseen, game()))
        thinkNow();
    else if (!m_thinking)
        carryOut();
}

void SeatDriver::halt()
{
    m_awaited = m_thinking = false;
    m_foreseen.reset();
    m_plan.reset();
    m_participant.rest();
    QMetaObject::invokeMethod(this, &SeatDriver::review, Qt::QueuedConnection);
}

void SeatDriver::resign()
{
    if (isSeated())
        m_controller.resign(m_seat);
}

void SeatDriver::thinkNow()
{
    // The piece is falling meanwhile: by no more than a row, if that can be helped.
    constexpr Millis longestSearch{50};
    const Time row = game().rules().gravityAt(game().stats().level).rowTime();
    const Millis budget = m_participant.leadTime()
                              ? std::clamp(realTime(row), shortestSearch, longestSearch)
                              : Millis{};
    ask(game(), budget, m_controller.now() + gameTime(budget + handOver));
}

void SeatDriver::thinkAhead(Game next)
{
    const std::optional<Time> lead = m_participant.leadTime();
    while (lead && !next.piece() && next.nextDeadline() != never)
        next.advanceTo(next.nextDeadline());
    if (!lead || !next.piece())
        return;
    m_foreseen = next;
    const Millis spare = realTime(next.now() + *lead - m_controller.now());
    ask(next, std::max(spare - 2 * handOver, shortestSearch), next.now() + gameTime(handOver));
}

void SeatDriver::ask(const Game& turn, Millis budget, Time start)
{
    m_plan.reset();
    m_thinking = true;
    m_participant.choose({turn, start, m_participant.keyGap(), budget});
}

void SeatDriver::carryOut()
{
    const auto plan = std::exchange(m_plan, std::nullopt);
    if (!plan)
        return;
    if (const auto outcome = play(*plan))
        thinkAhead(*outcome);
    else if (game().piece())
        thinkNow();
}

std::optional<Game> SeatDriver::play(const Plan& plan)
{
    Game current = game();
    current.advanceTo(m_controller.now());
    if (current.stats().pieces != game().stats().pieces)
        return std::nullopt;

    std::optional inputs = plan.inputs;
    auto outcome = outcomeOf(current, *inputs, plan.placement.cells);
    if (!outcome) {
        inputs =
            findPath(current, plan.placement,
                     {.start = current.now() + gameTime(handOver), .gap = m_participant.keyGap()});
        if (inputs)
            outcome = outcomeOf(current, *inputs, plan.placement.cells);
    }
    if (outcome) {
        m_awaited = false;
        m_controller.schedule(m_seat, *inputs);
    }
    return outcome;
}

Time SeatDriver::gameTime(Millis real) const
{
    return std::chrono::duration_cast<Time>(real * m_controller.rate());
}

Millis SeatDriver::realTime(Time span) const
{
    return std::chrono::duration_cast<Millis>(span / m_controller.rate());
}

} // namespace luofang
