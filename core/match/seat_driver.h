#pragma once

#include "game_controller.h"
#include "participant.h"

namespace luofang {

/// Keeps a participant at a seat, in every match that a controller runs, for as long as it lives.
/// One that can is asked about each piece while the one before is still being placed, so that a
/// fast game does not outrun it. The controller and the participant must outlive this.
class SeatDriver : public QObject {
    Q_OBJECT

public:
    SeatDriver(GameController& controller, Seat seat, Participant& participant);
    ~SeatDriver() override { m_participant.rest(); }

    [[nodiscard]] bool isThinking() const { return m_thinking; }

private:
    void takeSeat();
    void review();
    void halt();
    void resign();

    void thinkNow();
    void thinkAhead(Game next);
    void ask(const Game& turn, Millis budget, Time start);
    void carryOut();
    /// Schedules the plan's keys, or fresh ones if the game has moved on, and returns the game as
    /// they will leave it. Nothing if the placement is out of reach by now.
    std::optional<Game> play(const Plan& plan);

    [[nodiscard]] bool isSeated() const
    {
        return m_controller.isInPlay() && m_seat < m_controller.seatCount();
    }
    [[nodiscard]] const Game& game() const { return m_controller.game(m_seat); }
    [[nodiscard]] Time gameTime(Millis real) const;
    [[nodiscard]] Millis realTime(Time span) const;

    GameController& m_controller;
    Seat m_seat;
    Participant& m_participant;
    bool m_awaited = false; ///< a turn has begun, and nothing was played in it yet
    bool m_thinking = false;
    std::optional<Game> m_foreseen; ///< the coming turn, which the question or the plan is for
    std::optional<Plan> m_plan;
};

} // namespace luofang
