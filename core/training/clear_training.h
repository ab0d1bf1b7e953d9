#pragma once

#include "core/engine/perfect_clear.h"

#include <span>

namespace luofang {

/// Which perfect clear is trained. Files keep these in this order.
enum class ClearCourse : std::uint8_t {
    First,   ///< from the start of a game
    Second,  ///< from the four pieces that the first leaves of its second bag
    Endless, ///< one after another
};
inline constexpr std::array allClearCourses{ClearCourse::First, ClearCourse::Second,
                                            ClearCourse::Endless};
inline constexpr int trainedClearLines = 4;

/// The start of a course, on pieces that can clear the board. The setup gives the rules, and the
/// seed from which deals are tried.
Setup clearDeal(ClearCourse course, const Setup& setup,
                const std::atomic<bool>* cancelled = nullptr);

/// The setup itself if its pieces can clear its board. Else the same with the rest of its bag in
/// another order and new bags, so that they can.
Setup clearableDeal(Setup setup, const std::atomic<bool>* cancelled = nullptr);

/// The move after which the coming pieces could no longer clear the board.
struct LostClear {
    int move = 0;        ///< from 0
    ClearSteps solution; ///< from the position before it
};

/// `positions` are those before each move, and perhaps the one after the last. If the last can
/// still be cleared, it is the one that is named. Nothing if none ever could.
std::optional<LostClear> whereClearWasLost(const Rules& rules,
                                           std::span<const ClearProblem> positions,
                                           const std::atomic<bool>* cancelled = nullptr);

} // namespace luofang
