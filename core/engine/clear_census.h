#pragma once

// Questions about all the perfect clears of a board, where perfect_clear.h finds one.

#include "core/rules/queue_pattern.h"
#include "perfect_clear.h"

namespace luofang {

/// How many of a pattern's queues clear a board.
struct ClearCount {
    std::int64_t solved = 0;
    std::int64_t tried = 0;
    std::vector<PieceType> example; ///< the beginning of the first that does
};

/// Tries the problem's board and hold with each queue. `watcher` is called after every few.
ClearCount countClears(const Rules& rules, const ClearProblem& problem, const QueuePattern& pattern,
                       const std::atomic<bool>* cancelled = nullptr,
                       const std::function<void(const ClearCount&)>& watcher = {});

/// The ways to clear a board with known pieces.
struct ClearList {
    static constexpr std::size_t mostSolutions = 10'000;

    /// Each tiling once, in one order that builds it. Those of fewer lines come first.
    std::vector<ClearSteps> solutions;
    bool isWhole = true; ///< or the search met with a limit, and there may be more
};

ClearList listClears(const Rules& rules, const ClearProblem& problem,
                     const std::atomic<bool>* cancelled = nullptr);

/// A solution's pieces on the board, with the rows that clear on the way left in.
Board pictureOfClear(Board board, const ClearSteps& steps);

} // namespace luofang
