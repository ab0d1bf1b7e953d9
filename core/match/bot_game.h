#pragma once

#include "core/formats/replay_file.h"
#include "match.h"
#include "participant.h"

namespace luofang {

/// A match without a window, whose clock stands still while a participant thinks. Bots without a
/// pace of their own take strict turns, the first seat first.
class BotGame {
public:
    struct Forfeit {
        Seat seat = 0;
        QString cause;
    };

    /// Every participant gets this setup, with `botHandling` and no countdown. They must outlive
    /// the game.
    BotGame(Setup setup, std::vector<Participant*> participants);

    /// Plays until the game is over, or every seat that is still in has placed this many pieces.
    void playTo(int pieces);

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] const std::vector<Forfeit>& forfeits() const { return m_forfeits; }
    /// The real time that the seat has taken over its moves.
    [[nodiscard]] std::chrono::nanoseconds timeTaken(Seat seat) const { return m_taken[seat]; }
    [[nodiscard]] Replay replay() const;

private:
    [[nodiscard]] bool isFree(Seat seat) const;
    void move(Seat seat);
    void passTurn(Seat from, Time due);
    /// Does something to a participant and runs the event loop until `isDone`. False if it
    /// forfeits instead.
    bool await(Seat seat, const std::function<void()>& begin, const std::function<bool()>& isDone);

    std::vector<Participant*> m_participants;
    Match m_match;
    std::vector<Time> m_dueAt;
    std::vector<std::chrono::nanoseconds> m_taken;
    std::vector<Forfeit> m_forfeits;
};

} // namespace luofang
