#pragma once

#include "rules.h"
#include "spin.h"

#include <algorithm>

namespace luofang {

/// What one locked piece achieved.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool backToBack = false; ///< difficult, and so was the line clear before it
    int combo = 0;           ///< 0 for the first clear of a run
    bool perfect = false;

    [[nodiscard]] constexpr bool isDifficult() const
    {
        return lines >= 4 || (lines > 0 && spin != Spin::None);
    }
    friend constexpr bool operator==(const Clear&, const Clear&) = default;
};

/// What earlier clears leave for the next one.
struct Streak {
    int clears = 0;          ///< pieces in a row that have just cleared lines
    bool backToBack = false; ///< the last line clear was difficult

    /// Takes in one locked piece and says what it achieved.
    constexpr Clear add(int lines, Spin spin, bool leftEmpty)
    {
        Clear clear{.lines = lines, .spin = spin};
        if (lines == 0) {
            clears = 0;
            return clear;
        }
        clear.combo = clears++;
        clear.backToBack = backToBack && clear.isDifficult();
        clear.perfect = leftEmpty;
        backToBack = clear.isDifficult();
        return clear;
    }
    friend constexpr bool operator==(const Streak&, const Streak&) = default;
};

/// The garbage rows that a clear sends, before any cancelling.
constexpr int attackOf(const Clear& clear)
{
    constexpr std::array plain{0, 0, 1, 2, 4};
    constexpr std::array comboBonus{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    constexpr int perfectClear = 10;
    if (clear.lines == 0)
        return 0;
    if (clear.perfect)
        return perfectClear;
    const int base = clear.spin == Spin::Full ? 2 * clear.lines : plain[std::min(clear.lines, 4)];
    return base + (clear.backToBack ? 1 : 0) +
           comboBonus[std::min<std::size_t>(clear.combo, comboBonus.size() - 1)];
}

/// The most garbage rows that rise after one piece.
inline constexpr int garbageRiseLimit = 8;

/// The circumstances of a clear that points may depend on.
struct ScoreContext {
    int levelBefore = 1;
    int levelAfter = 1;
    int softRows = 0;   ///< arcade style only, like the next
    int comboLines = 0; ///< lines cleared in this run, this clear included
};

/// The points for a locked piece, without those for dropping it.
std::int64_t pointsFor(const ScoreRules& rules, const Clear& clear, const ScoreContext& context);

/// The grade's name; empty under rules without grades.
std::string gradeFor(const GradeRules& rules, std::int64_t score, int checkpointsPassed);

} // namespace luofang
