#pragma once

#include "path_finder.h"
#include "search.h"

namespace luofang {

inline constexpr int lowestBotLevel = 1;
inline constexpr int highestBotLevel = 10;
/// In pieces a minute.
inline constexpr int slowestBotPace = 10;
inline constexpr int fastestBotPace = 600;

/// How well and how fast the bot plays. The default is flawless and instant.
struct Skill {
    Limits limits;
    Time thinking{}; ///< from a piece's entry to the first key
    Time gap{};      ///< between keys
    bool holds = true;
    bool tucks = true;   ///< it moves a piece on after a soft drop, and so can spin
    Value blur = 0;      ///< it misjudges each move by up to this much
    int slipPercent = 0; ///< how often a piece lands one column off
    /// From one piece's entry to the next one's, as far as the rules allow: `thinking` and `gap`
    /// give way to it. Zero: as long as the keys take.
    Time perPiece{};
};

/// From someone's first day to beyond human. A pace of 0 keeps the level's own. Other values
/// outside their range are clamped.
Skill skillOfLevel(int level, int piecesPerMinute = 0);

/// The pace that was set, or else an estimate to the nearest five.
int piecesPerMinute(const Skill& skill);

/// A placement and the inputs that make it.
struct Plan {
    Placement placement; ///< where the piece locks, after any tide that rises meanwhile
    std::vector<Input> inputs;
};

/// Chooses the next placement and finds its keys, none of them before `start`. Errors follow from
/// `seed` and the number of pieces played. Nothing when no piece is in play, or if it locks before
/// `start`. To think on another thread, pass a copy of the game and a `start` by which the answer
/// will be back; if it comes late, or garbage has moved the board, `findPath` gives fresh keys.
std::optional<Plan> planMove(const Game& game, const Skill& skill, std::uint64_t seed = 0,
                             Time start = Time::min());

} // namespace luofang
