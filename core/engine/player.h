#pragma once

#include "path_finder.h"
#include "search.h"

namespace luofang {

inline constexpr int lowestBotLevel = 1;
inline constexpr int highestBotLevel = 10;

/// How well and how fast the bot plays. The default is flawless and instant.
struct Skill {
    Limits limits;
    Time thinking{}; ///< from a piece's entry to the first key
    Time gap{};      ///< between keys
    bool holds = true;
    bool tucks = true;   ///< it moves a piece on after a soft drop, and so can spin
    Value blur = 0;      ///< it misjudges each move by up to this much
    int slipPercent = 0; ///< how often a piece lands one column off
};

/// From someone's first day to beyond human. Levels outside the range are clamped.
Skill skillOfLevel(int level);

/// A placement and the inputs that make it.
struct Plan {
    Placement placement;
    std::vector<Input> inputs;
};

/// Chooses the next placement and finds its keys, none of them before `start`. Errors follow from
/// `seed` and the number of pieces played. Nothing when no piece is in play, or if it locks before
/// `start`. To think on another thread, pass a copy of the game and a `start` by which the answer
/// will be back; if it comes late, or garbage has moved the board, `findPath` gives fresh keys.
std::optional<Plan> planMove(const Game& game, const Skill& skill, std::uint64_t seed = 0,
                             Time start = Time::min());

} // namespace luofang
