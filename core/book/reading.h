#pragma once

#include "core/rules/rules.h"
#include "stage_tree.h"

namespace luofang {

/// A player's move from an empty board, in the rows of a `Silhouette` that keeps all their clears.
struct TracedMove {
    Placement placement;
    Silhouette after;
};

/// One way to understand some moves as the beginning of an opener.
struct Reading {
    /// A stage that has been begun, or passed over, and the steps that it still lacks.
    struct Lack {
        int node = 0;
        OpenerSteps steps;
    };

    const StageTree* tree = nullptr;
    std::vector<Lack> lacks; ///< the earliest stage first
    int node = 0;            ///< the latest stage
    RowSet cleared = 0;      ///< by all the stages up to that

    /// Adds the readings that take in one more move.
    void follow(const TracedMove& move, std::vector<Reading>& readings) const;
    /// Strikes a step off, if the move is one of those that are lacking.
    bool strikeOff(const TracedMove& move);
    /// With a stage begun that follows the latest.
    [[nodiscard]] Reading entered(int next, const OpenerSteps& tiling) const;
    /// Without the stages that are optional.
    [[nodiscard]] Reading required() const;
    /// With the stages after it that only clear rows, optional ones included.
    [[nodiscard]] Reading withPayOffs() const;

    [[nodiscard]] const std::vector<int>& nextNodes() const { return tree->nodes[node].next; }
    /// Whether a stage follows that is not optional.
    [[nodiscard]] bool mustGoOn() const;
    [[nodiscard]] bool lacksOnlyClears() const;
    /// Whether what it lacks can be added to the stack, one stage after another.
    [[nodiscard]] bool canBeSupplied(Silhouette stack) const;
};

/// The player's rules are not known, so the book allows what any modern game does.
const Rules& lenientRules();

} // namespace luofang
