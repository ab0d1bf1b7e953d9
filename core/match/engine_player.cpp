#include "engine_player.h"

#include <QDeadlineTimer>

namespace luofang {

EnginePlayer::EnginePlayer(int level, int pace, int twin) : m_twin(twin)
{
    setLevel(level, pace);
}

void EnginePlayer::setLevel(int level, int pace)
{
    m_role = {Role::Kind::Engine, level, pace};
    m_skill = skillOfLevel(level, pace);
    m_effort = {.limits = m_skill.limits};
}

QString EnginePlayer::name() const
{
    const QString name = tbp::Responder::greeting().name;
    return m_role.level > 0 ? name + ' ' + QString::number(m_role.level) : name;
}

void EnginePlayer::choose(const MoveRequest& request)
{
    Skill skill = m_skill;
    skill.limits = m_effort.fromNow();
    skill.gap = std::max(skill.gap, request.gap);
    const std::uint64_t seed =
        request.game.setup().seed + m_role.level + (std::uint64_t(m_twin) << 32U);
    if (!request.budget) {
        emit chose(planMove(request.game, skill, seed, request.start));
        return;
    }

    const auto job = [request, skill, seed,
                      deadline = QDeadlineTimer(*request.budget, Qt::PreciseTimer)](
                         const SearchWorker::Cancelled& cancelled) {
        Skill hurried = skill;
        hurried.limits.stop = [&] { return cancelled || deadline.hasExpired(); };
        return planMove(request.game, hurried, seed, request.start);
    };
    m_worker.run(job, [this](const std::optional<Plan>& plan) { emit chose(plan); });
}

} // namespace luofang
