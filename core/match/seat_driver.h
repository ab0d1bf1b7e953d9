#pragma once

#include "core/base/search_worker.h"
#include "core/engine/player.h"
#include "game_controller.h"

namespace luofang {

/// Bots play with any handling, but this one lets them spin without waiting for the piece to sink.
inline constexpr Handling botHandling{.softDropFactor = Handling::maxSoftDropFactor};

/// Plays a seat of a controller in a person's place, in every match that the controller runs, for
/// as long as it lives. It does nothing while the game is not running. The controller must outlive
/// it.
class SeatDriver : public QObject {
    Q_OBJECT

protected:
    SeatDriver(GameController& controller, Seat seat, QObject* parent);

    /// A piece is in play and has no keys coming. Any earlier turn is over.
    virtual void beginTurn() = 0;
    /// The game paused or ended.
    virtual void rest() = 0;

    /// Schedules the plan's keys, or fresh ones if the game has moved on, and returns the game as
    /// they will leave it. Nothing if the placement is out of reach by now.
    std::optional<Game> play(const Plan& plan, Time gap);
    /// Whether a turn has begun and nothing was played in it yet.
    [[nodiscard]] bool isAwaited() const { return m_awaited; }
    /// The game time that passes in this much real time.
    [[nodiscard]] Time gameTime(Millis real) const;

    [[nodiscard]] GameController& controller() const { return m_controller; }
    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] const Game& game() const { return m_controller.game(m_seat); }

private:
    void review();
    void halt();

    GameController& m_controller;
    Seat m_seat;
    bool m_awaited = false;
};

} // namespace luofang
