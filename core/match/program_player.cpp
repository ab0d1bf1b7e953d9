#include "program_player.h"

#include "core/formats/tbp/tbp_referee.h"

namespace luofang {

ProgramPlayer::ProgramPlayer(QString command, Millis time, tbp::Patience patience)
    : m_command(std::move(command)), m_time(time), m_patience(patience)
{
}

ProgramPlayer::~ProgramPlayer()
{
    // Where people watch, nothing may wait for a program.
    if (m_host && m_clockWaits)
        m_host->quit(Millis{300});
}

void ProgramPlayer::prepare(const Rules& rules)
{
    if (m_host && !m_host->hasFailed())
        return;
    m_host = std::make_unique<tbp::Host>(m_patience);
    connect(m_host.get(), &tbp::Host::ready, this, &Participant::changed);
    connect(m_host.get(), &tbp::Host::suggested, this, &ProgramPlayer::judge);
    connect(m_host.get(), &tbp::Host::failed, this,
            [this](const QString& cause) { emit forfeited(m_failure = cause); });
    m_host->launch(m_command, rules.randomizer);
}

void ProgramPlayer::choose(const MoveRequest& request)
{
    m_worker.cancel();
    if (isBroken()) {
        emit forfeited(m_failure);
        return;
    }
    m_request = request;
    m_sinceRequest.start();
    m_host->think(tbp::positionOf(request.game), m_time);
}

void ProgramPlayer::rest()
{
    m_worker.cancel();
    m_request.reset();
    if (m_host)
        m_host->stop();
}

void ProgramPlayer::freeze()
{
    m_clockWaits = true;
    m_host->suspend();
}

void ProgramPlayer::judge(const tbp::Suggestion& suggestion)
{
    if (!m_request)
        return;
    const MoveRequest request = *std::exchange(m_request, std::nullopt);
    Pace pace{.start = request.start, .gap = request.gap};
    const auto answer = [this, gaveUp = suggestion.moves.empty()](const Result<Plan>& plan) {
        if (plan) {
            m_host->setPlayed(tbp::moveOf(plan->placement));
            emit chose(*plan);
        } else if (gaveUp) {
            emit forfeited(plan.error().message);
        } else {
            m_host->dismiss(plan.error().message);
        }
    };
    if (!request.budget) {
        freeze();
        answer(tbp::judge(request.game, suggestion.moves, pace));
        return;
    }

    // A program takes its own time, whatever the budget.
    pace.start += std::max(Millis{}, Millis{m_sinceRequest.elapsed()} - *request.budget);
    m_worker.run([game = request.game, moves = suggestion.moves,
                  pace](const auto& /*cancelled*/) { return tbp::judge(game, moves, pace); },
                 answer);
}

} // namespace luofang
