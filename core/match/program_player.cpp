#include "program_seat.h"

#include "core/formats/tbp/tbp_referee.h"

namespace luofang {

ProgramSeat::ProgramSeat(GameController& controller, Seat seat, const QString& command, Millis time,
                         tbp::Patience patience, QObject* parent)
    : SeatDriver(controller, seat, parent), m_time(time), m_host(patience)
{
    connect(&m_host, &tbp::Host::suggested, this, &ProgramSeat::onSuggested);
    connect(&m_host, &tbp::Host::failed, this, &ProgramSeat::forfeit);
    m_host.launch(command, RandomizerKind::Bag);
}

void ProgramSeat::beginTurn()
{
    m_worker.cancel();
    if (m_host.hasFailed())
        resign();
    else
        m_host.think(tbp::positionOf(game()), m_time);
}

void ProgramSeat::rest()
{
    m_worker.cancel();
    m_host.stop();
}

void ProgramSeat::onSuggested(const tbp::Suggestion& suggestion)
{
    // Quick, but slow enough for the eye to follow.
    static constexpr Millis keyGap{12};
    if (!isAwaited())
        return;
    const Pace pace{.start = controller().now(), .gap = keyGap};
    const auto job = [turn = game(), moves = suggestion.moves, pace](const auto& /*cancelled*/) {
        return tbp::judge(turn, moves, pace);
    };
    m_worker.run(job, [this, gaveUp = suggestion.moves.empty()](const Result<Plan>& plan) {
        if (!isAwaited())
            return;
        if (plan) {
            m_host.setPlayed(tbp::moveOf(plan->placement));
            if (!play(*plan, keyGap))
                beginTurn();
        } else if (gaveUp) {
            forfeit(plan.error().message);
        } else {
            m_host.dismiss(plan.error().message);
        }
    });
}

void ProgramSeat::forfeit(const QString& cause)
{
    emit forfeited(cause);
    resign();
}

void ProgramSeat::resign()
{
    if (controller().isInPlay() && seat() < controller().match().seatCount())
        controller().resign(seat());
}

} // namespace luofang
