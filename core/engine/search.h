#pragma once

#include "situation.h"

#include <functional>

namespace luofang {

/// How good a line of play is; more is better. Under `Aim::Attack`, 100 is one row of attack, now
/// or expected later. The other aims are scaled so that a needless hole costs about as much as it
/// does there: some 300. Only values of the same aim and rules compare.
using Value = int;

/// A line that tops out is worth less than this, and every other line more.
inline constexpr Value lostValue = -100'000;

/// When a search ends. Without `stop`, the same situation and limits always give the same result.
struct Limits {
    /// The most that keeps a search well under 256 MiB.
    static constexpr std::int64_t mostNodes = 4'000'000;

    /// Placements to evaluate, roughly; one core does a few million a second. However small the
    /// budget, the search follows at least one line to its full depth.
    std::int64_t nodes = mostNodes;
    /// Pieces to look ahead, the one in play included. 0: all that are visible.
    int depth = 0;
    /// Asked several times a millisecond; the search ends once it says true.
    std::function<bool()> stop;
};

/// A first move and the best line found after it.
struct Candidate {
    Placement placement;
    Value value = 0;
    /// Starts with `placement`. Each later one is on the board as those before it leave it.
    std::vector<Placement> line;
};

struct SearchResult {
    /// Every first move, best first; none if the piece has no placement. Moves that the search gave
    /// up early have shorter lines and rank last: use `appraise` to compare those.
    std::vector<Candidate> candidates;
    std::int64_t nodes = 0;
    int depth = 0;
};

SearchResult search(const Situation& situation, const Limits& limits);

/// Spends the whole of `limits` on one first move, which must fit on the board. Appraise two moves
/// with the same limits to compare them at equal depth and effort.
Candidate appraise(const Situation& situation, const Placement& placement, const Limits& limits);

/// Appraises the first move of `plan`, and follows the rest however poor it looks on the way, for
/// as long as its pieces can be had and its cells are free. The placements are as in
/// `Candidate::line`, so risen garbage does not lift them. The result is the best line found, which
/// is worth at least the plan and the best that was found after it. `plan` must not be empty.
Candidate appraise(const Situation& situation, std::span<const Placement> plan,
                   const Limits& limits);

} // namespace luofang
