#pragma once

#include "game.h"

#include <atomic>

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
};

/// One piece of a solution, on the board as the steps before it left it.
struct ClearStep {
    Piece piece;
    Cells cells{};
    bool afterHold = false;
};
using ClearSteps = std::vector<ClearStep>;

/// A perfect clear of as few lines as can be, by shifts, soft drops and quarter turns. Nothing if
/// there is none, or once `cancelled` is set.
std::optional<ClearSteps> findPerfectClear(const Rules& rules, const ClearProblem& problem,
                                           const std::atomic<bool>* cancelled = nullptr);

} // namespace luofang
