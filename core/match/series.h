#pragma once

#include "core/game/input.h"

namespace luofang {

/// The score of a run of rounds among the same sides.
struct Series {
    std::vector<int> wins; ///< by side
    int draws = 0;
    int roundsToWin = 0; ///< 0: it goes on for as long as rounds are played

    static Series among(int sides, int roundsToWin = 0)
    {
        return {std::vector<int>(sides), 0, roundsToWin};
    }

    /// A round without a winner is a draw.
    void add(std::optional<Seat> winner) { ++(winner ? wins[*winner] : draws); }
    [[nodiscard]] std::optional<Seat> champion() const;
    [[nodiscard]] int rounds() const;
    /// A side's share of the points, of which a draw gives each the same. There must be a round.
    [[nodiscard]] double score(Seat side) const;
    /// Wilson's 95% interval for that share.
    [[nodiscard]] std::array<double, 2> interval(Seat side) const;

    friend bool operator==(const Series&, const Series&) = default;
};

} // namespace luofang
