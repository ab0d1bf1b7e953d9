#pragma once

#include "seat_driver.h"

namespace luofang {

/// The built-in bot at a seat, under any rules and at any rate. It thinks on another thread, about
/// each piece while the one before is still being placed, so that a fast game does not outrun it.
class BotSeat : public SeatDriver {
    Q_OBJECT

public:
    /// See `skillOfLevel`.
    BotSeat(GameController& controller, Seat seat, Skill skill, QObject* parent = nullptr);

    /// Applies from the next piece that it thinks about.
    void setSkill(Skill skill) { m_skill = std::move(skill); }
    [[nodiscard]] bool isThinking() const { return m_worker.isBusy(); }

private:
    void beginTurn() override;
    void rest() override;

    void thinkNow();
    void thinkAhead(Game next);
    void think(const Game& turn, Millis budget, Time start);
    void carryOut();
    [[nodiscard]] Millis realTime(Time span) const;

    Skill m_skill;
    std::optional<Game> m_foreseen; ///< the coming turn, which the search or the plan is for
    std::optional<Plan> m_plan;
    SearchWorker m_worker;
};

} // namespace luofang
