#pragma once

#include "core/game/game.h"

#include <atomic>
#include <functional>

namespace luofang {

/// A board to be emptied with known pieces.
struct ClearProblem {
    static constexpr int maxLines = 6;

    Board board;
    std::vector<PieceType> queue; ///< the first is the piece in play
    std::optional<PieceType> hold;
    bool holdUsed = false; ///< so the first piece must be placed
    int lines = 4;         ///< the most that may be cleared

    /// With the pieces that the player sees, and those that the setup's own queue still holds.
    static ClearProblem of(const Game& game, int lines = 4);
    /// The same, and as many of those that the randomizer will deal as the clear can use.
    static ClearProblem ahead(const Game& game, int lines);

    /// Four lines, or as few more as the stack needs. That may be over `maxLines`.
    static int linesFor(const Board& board);

    [[nodiscard]] int pieceCount() const { return static_cast<int>(queue.size()) + (hold ? 1 : 0); }
};

/// One piece of a solution, on the board as the steps before it left it.
struct ClearStep {
    Piece piece;
    Cells cells{};
    bool afterHold = false;
};
using ClearSteps = std::vector<ClearStep>;

/// How far a search has come.
struct ClearProgress {
    int lines = 0; ///< of the clears being tried; the fewest come first
    std::int64_t positions = 0;
    double share = 0; ///< of those clears, from 0 to 1, if all branches were of one size
};
using ClearWatcher = std::function<void(ClearProgress)>;

/// A perfect clear of as few lines as can be, by shifts, soft drops and quarter turns. Nothing if
/// there is none, or once `cancelled` is set. `watcher` is called every few thousand positions.
std::optional<ClearSteps> findPerfectClear(const Rules& rules, const ClearProblem& problem,
                                           const std::atomic<bool>* cancelled = nullptr,
                                           const ClearWatcher& watcher = {});

} // namespace luofang
