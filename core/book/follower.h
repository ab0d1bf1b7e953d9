#pragma once

#include "reading.h"

#include <span>

namespace luofang {

/// Follows a player's moves through one opener, in one of its two hands.
class Follower {
public:
    /// Both must outlive this.
    Follower(const StageTree& tree, std::span<const TracedMove> moves);

    /// How many moves put their pieces where the opener has them. `settle` may lower it.
    [[nodiscard]] int length() const { return static_cast<int>(m_readings.size()) - 1; }
    /// Takes back the moves after which the opener could no longer be completed, such as a roof
    /// that came before the piece beneath it. Call it before the questions below.
    void settle();

    /// Whether the opener is complete, or lacks only clears that the next move left standing.
    [[nodiscard]] bool isFinished() const;
    /// Whether every stage that was begun is complete.
    [[nodiscard]] bool isWhole() const;
    /// What the opener would place next, on the board as it then is.
    [[nodiscard]] std::vector<Placement> wanted() const;

private:
    [[nodiscard]] Silhouette stackAfter(int moves) const;

    std::span<const TracedMove> m_moves;
    std::vector<std::vector<Reading>> m_readings; ///< after each number of moves
};

} // namespace luofang
