#pragma once

#include "stage_tree.h"

#include <span>

namespace luofang {

/// A player's move from an empty board, in the rows of a `Silhouette` that keeps all their clears.
struct TracedMove {
    Placement placement;
    Silhouette after;
};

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
    /// One way to understand the moves so far.
    struct Reading {
        /// A stage that has been begun, or passed over, and the steps that it still lacks.
        struct Lack {
            int node = 0;
            OpenerSteps steps;
        };

        std::vector<Lack> lacks; ///< the earliest stage first
        int node = 0;            ///< the latest stage
        RowSet cleared = 0;      ///< by all the stages up to that
    };

    [[nodiscard]] Reading entered(Reading reading, int node, const OpenerSteps& tiling) const;
    void read(const Reading& reading, const TracedMove& move, int stagesAhead,
              std::vector<Reading>& readings) const;
    [[nodiscard]] Silhouette stackAfter(int moves) const;
    /// The reading without the stages that are optional.
    [[nodiscard]] Reading required(Reading reading) const;
    /// The reading with the stages after it that only clear rows, optional ones included.
    [[nodiscard]] Reading withPayOffs(Reading reading) const;
    [[nodiscard]] bool mustGoOn(const Reading& reading) const;

    const StageTree* m_tree;
    std::span<const TracedMove> m_moves;
    std::vector<std::vector<Reading>> m_readings; ///< after each number of moves
};

} // namespace luofang
