#pragma once

#include "contender.h"
#include "core/formats/replay_file.h"
#include "match.h"

namespace luofang {

/// A match among bots, played as fast as they think, one at a time. Bots without a pace of their
/// own take strict turns, the first seat first.
class BotGame {
public:
    struct Forfeit {
        Seat seat = 0;
        QString cause;
    };

    /// Every contender gets this setup, with `botHandling` and no countdown. They must outlive the
    /// game.
    BotGame(Setup setup, std::vector<Contender*> contenders);

    /// Plays until the game is over or every seat has placed this many pieces.
    void playTo(int pieces);

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] const std::optional<Forfeit>& forfeit() const { return m_forfeit; }
    /// The real time that the seat has taken over its moves.
    [[nodiscard]] std::chrono::nanoseconds timeTaken(Seat seat) const { return m_taken[seat]; }
    [[nodiscard]] Replay replay() const;

private:
    [[nodiscard]] bool isFree(Seat seat) const;
    void move(Seat seat);
    void resign(Seat seat, const Error& error);

    std::vector<Contender*> m_contenders;
    Match m_match;
    std::vector<Time> m_dueAt;
    std::vector<std::chrono::nanoseconds> m_taken;
    std::optional<Forfeit> m_forfeit;
};

/// The results of a series between two sides.
struct Tally {
    std::array<int, 2> wins{};
    int draws = 0;

    [[nodiscard]] int games() const { return wins[0] + wins[1] + draws; }
    /// The first side's share of the points, a draw being half a point. There must be a game.
    [[nodiscard]] double score() const { return (wins[0] + draws / 2.0) / games(); }
    /// Wilson's 95% interval for that share.
    [[nodiscard]] std::array<double, 2> interval() const;
};

} // namespace luofang
