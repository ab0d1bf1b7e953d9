#pragma once

#include "core/field/spin.h"
#include "rules.h"

#include <algorithm>

namespace luofang {

/// What one locked piece achieved.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool backToBack = false; ///< difficult, and so was the line clear before it
    int combo = 0;           ///< 0 for the first clear of a run
    bool perfect = false;
    int brokenChain = 0; ///< the back-to-backs in a row that this clear ended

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
    int chain = 0;           ///< back-to-backs in a row

    /// Takes in one locked piece and says what it achieved.
    constexpr Clear add(const Rules& rules, int lines, Spin spin, bool leftEmpty)
    {
        Clear clear{.lines = lines, .spin = spin};
        if (lines == 0) {
            clears = 0;
            return clear;
        }
        const bool difficult =
            clear.isDifficult() || (leftEmpty && rules.attack.perfectClearIsDifficult);
        clear.combo = clears++;
        clear.backToBack = backToBack && difficult;
        clear.perfect = leftEmpty;
        clear.brokenChain = difficult ? 0 : chain;
        chain = clear.backToBack ? chain + 1 : 0;
        backToBack = difficult;
        return clear;
    }
    friend constexpr bool operator==(const Streak&, const Streak&) = default;
};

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
