#include "seat_driver.h"

namespace luofang {
namespace {

/// The game after these keys, if they lock the piece on these cells.
std::optional<Game> outcomeOf(Game game, const std::vector<Input>& inputs, const Cells& cells)
{
    Events events;
    for (const Input& input : inputs)
        game.apply(input, &events);
    const auto lock = std::find_if(events.begin(), events.end(), [](const Event& event) {
        return event.kind == EventKind::Locked;
    });
    if (lock == events.end() || lock->cells != cells)
        return std::nullopt;
    return game;
}

} // namespace

SeatDriver::SeatDriver(GameController& controller, Seat seat, QObject* parent)
    : QObject(parent), m_controller(controller), m_seat(seat)
{
    connect(&controller, &GameController::started, this, &SeatDriver::halt);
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
    });
    connect(&controller, &GameController::stepped, this, &SeatDriver::review);
    // The game may be running already.
    QMetaObject::invokeMethod(this, &SeatDriver::review, Qt::QueuedConnection);
}

std::optional<Game> SeatDriver::play(const Plan& plan, Time gap)
{
    Game current = game();
    current.advanceTo(m_controller.now());
    if (current.stats().pieces != game().stats().pieces)
        return std::nullopt;

    std::optional inputs = plan.inputs;
    auto outcome = outcomeOf(current, *inputs, plan.placement.cells);
    if (!outcome) {
        constexpr Millis timeToFindKeys{3};
        inputs = findPath(current, plan.placement,
                          {.start = current.now() + gameTime(timeToFindKeys), .gap = gap});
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

void SeatDriver::review()
{
    if (m_awaited || m_controller.state() != GameController::State::Running ||
        m_seat >= m_controller.match().seatCount() || !game().piece() ||
        m_controller.match().hasSchedule(m_seat)) {
        return;
    }
    m_awaited = true;
    beginTurn();
}

void SeatDriver::halt()
{
    m_awaited = false;
    rest();
    QMetaObject::invokeMethod(this, &SeatDriver::review, Qt::QueuedConnection);
}

} // namespace luofang
