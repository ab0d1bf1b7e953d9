#include "contender.h"

#include "core/formats/tbp/tbp_referee.h"

#include <QCoreApplication>

namespace luofang {

BuiltInContender::BuiltInContender(int level)
    : m_level(level), m_skill(skillOfLevel(level)), m_effort{.limits = m_skill.limits}
{
}

Result<Plan> BuiltInContender::choose(const Game& game, Time gap)
{
    Skill skill = m_skill;
    skill.limits = m_effort.fromNow();
    skill.gap = std::max(skill.gap, gap);
    return planMove(game, skill, game.setup().seed + m_level.value_or(0)).value_or(Plan{});
}

QString BuiltInContender::name() const
{
    const QString name = tbp::Responder::greeting().name;
    return m_level ? name + ' ' + QString::number(*m_level) : name;
}

ProgramContender::ProgramContender(QString command, Millis time, tbp::Patience patience)
    : m_command(std::move(command)), m_time(time), m_patience(patience)
{
}

ProgramContender::~ProgramContender()
{
    if (m_host)
        m_host->quit(Millis{300});
}

Status ProgramContender::prepare(const Rules& rules)
{
    if (!m_host || m_host->hasFailed()) {
        m_host = std::make_unique<tbp::Host>(m_patience);
        QObject::connect(m_host.get(), &tbp::Host::suggested,
                         [this](const tbp::Suggestion& suggestion) { m_suggestion = suggestion; });
        QObject::connect(m_host.get(), &tbp::Host::failed,
                         [this](const QString& cause) { m_failure = cause; });
        m_host->launch(m_command, rules.randomizer);
    }
    const Status status = waitUntil([this] { return m_host->isReady(); });
    m_host->suspend();
    return status;
}

Result<Plan> ProgramContender::choose(const Game& game, Time gap)
{
    m_suggestion.reset();
    m_host->think(tbp::positionOf(game), m_time);
    if (const Status status = waitUntil([this] { return m_suggestion.has_value(); }); !status)
        return status.error();
    m_host->suspend();

    auto plan = tbp::judge(game, m_suggestion->moves, {.gap = gap});
    if (plan)
        m_host->setPlayed(tbp::moveOf(plan->placement));
    else if (!m_suggestion->moves.empty())
        m_host->dismiss(plan.error().message);
    return plan;
}

Status ProgramContender::waitUntil(const std::function<bool()>& done) const
{
    while (!done()) {
        if (m_host->hasFailed())
            return Error{m_failure};
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return Done{};
}

} // namespace luofang
