#pragma once

#include "core/base/search_worker.h"
#include "core/formats/tbp/tbp_responder.h"
#include "participant.h"

namespace luofang {

/// The built-in bot, under any rules. While the clock runs it thinks on another thread.
class EnginePlayer : public Participant {
public:
    /// Flawless and instant.
    explicit EnginePlayer(tbp::Effort effort) : m_effort(std::move(effort)) {}
    explicit EnginePlayer(Skill skill)
        : m_skill(std::move(skill)), m_effort{.limits = m_skill.limits}
    {
    }
    /// At one of the ten levels; see `skillOfLevel`. Players of one level err alike in one game,
    /// unless they are different `twin`s.
    explicit EnginePlayer(int level, int pace = 0, int twin = 0);

    /// Applies from the next piece that it thinks about.
    void setLevel(int level, int pace = 0);

    [[nodiscard]] QString name() const override;
    [[nodiscard]] Role role() const override { return m_role; }
    [[nodiscard]] bool choosesMoves() const override { return true; }
    void choose(const MoveRequest& request) override;
    void rest() override { m_worker.cancel(); }
    [[nodiscard]] std::optional<Time> leadTime() const override { return m_skill.thinking; }
    [[nodiscard]] Time keyGap() const override { return m_skill.gap; }

private:
    Role m_role{Role::Kind::Engine};
    int m_twin = 0;
    Skill m_skill;
    tbp::Effort m_effort;
    SearchWorker m_worker;
};

} // namespace luofang
