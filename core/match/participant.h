#pragma once

#include "core/engine/player.h"
#include "core/formats/tbp/tbp_host.h"
#include "core/formats/tbp/tbp_responder.h"

namespace luofang {

/// A bot in a game without a window. The game's clock stands still while it thinks, and it thinks
/// at no other time.
class Contender {
public:
    Contender() = default;
    virtual ~Contender() = default;
    Q_DISABLE_COPY_MOVE(Contender)

    /// Gets ready for a game. An error is why it forfeits, here and in `choose`.
    virtual Status prepare(const Rules& /*rules*/) { return Done{}; }
    /// Waits for its move, with keys at least `gap` apart. A piece must be in play.
    virtual Result<Plan> choose(const Game& game, Time gap) = 0;

    [[nodiscard]] virtual QString name() const = 0;
    /// Whether it takes game time over its moves by itself, as the ten levels do.
    [[nodiscard]] virtual bool keepsOwnPace() const { return false; }
    /// Whether its last forfeit was for breaking down, rather than for a lost position.
    [[nodiscard]] virtual bool isBroken() const { return false; }
};

class BuiltInContender : public Contender {
public:
    /// Flawless and instant.
    explicit BuiltInContender(tbp::Effort effort) : m_effort(std::move(effort)) {}
    /// At one of the ten levels, with that level's effort, pace and errors.
    explicit BuiltInContender(int level);

    Result<Plan> choose(const Game& game, Time gap) override;
    [[nodiscard]] QString name() const override;
    [[nodiscard]] bool keepsOwnPace() const override { return m_level.has_value(); }

private:
    std::optional<int> m_level;
    Skill m_skill;
    tbp::Effort m_effort;
};

/// A program that speaks the Tetris Bot Protocol. One that broke down is started afresh for the
/// next game.
class ProgramContender : public Contender {
public:
    ProgramContender(QString command, Millis time, tbp::Patience patience = {});
    ~ProgramContender() override;

    Status prepare(const Rules& rules) override;
    Result<Plan> choose(const Game& game, Time gap) override;
    [[nodiscard]] QString name() const override { return m_host ? m_host->name() : m_command; }
    [[nodiscard]] bool isBroken() const override { return m_host && m_host->hasFailed(); }

private:
    Status waitUntil(const std::function<bool()>& done) const;

    QString m_command;
    Millis m_time;
    tbp::Patience m_patience;
    std::unique_ptr<tbp::Host> m_host;
    std::optional<tbp::Suggestion> m_suggestion;
    QString m_failure;
};

} // namespace luofang
