#pragma once

#include "appraisal.h"

namespace luofang {

/// How many of the player's next placements may speak for a move: three bags.
inline constexpr int longestPlan = 21;

/// Grades a placement, given the game at the start of its turn. It blames only for what the player
/// could see, and compares only with what the player could reach. `sequel` is what the player went
/// on to do, and can only excuse. The same arguments always give the same judgement.
Judgement judgeMove(const Game& turn, const Placement& played, std::span<const Step> sequel = {});

/// The second half of that, which needs no search. `own` is the move and its sequel.
Judgement judgeAppraised(const Game& turn, const Appraisal& appraisal, std::span<const Step> own);

/// For a move that is above question, such as one from the book: no loss, and what it leads to.
Judgement approveMove(const Game& turn, std::span<const Step> own);

} // namespace luofang
