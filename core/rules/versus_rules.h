#pragma once

// How boards fight, as data. docs/formats.md describes each field as it stands in a rule file.

#include "core/base/game_time.h"

#include <array>
#include <vector>

namespace luofang {

/// The garbage rows that a clear is worth. The tables go by lines cleared, from 0.
struct AttackRules {
    using Table = std::array<int, 5>;

    Table lines{0, 0, 1, 2, 4};
    Table miniSpin{0, 0, 1, 2, 4};
    Table fullSpin{0, 2, 4, 6, 8};
    int backToBack = 1;
    std::vector<int> combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}; ///< from 0; the last repeats
    int comboPercent = 0;         ///< of the attack, added for each step of a combo
    std::vector<int> comboFloors; ///< the combos from which a clear sends at least 1, 2, ...
    int perfectClear = 10;
    bool perfectClearAdds = false;        ///< to the clear's own attack, instead of replacing it
    bool perfectClearIsDifficult = false; ///< so that it keeps back-to-back going
    int garbageBonus = 0;                 ///< for a difficult clear that takes a garbage row
    /// Breaking a chain of this many back-to-backs sends `surgeRows`, and one more for each
    /// further link. 0: no surge.
    int surgeFrom = 0;
    int surgeRows = 0;
    Time growsFrom{};
    int growthPerMinute = 0; ///< in percent

    friend bool operator==(const AttackRules&, const AttackRules&) = default;
};

/// What becomes of the rows that a board receives.
struct GarbageRules {
    Time delay{};      ///< until they can rise
    int riseLimit = 8; ///< after one piece
    bool cancels = true;
    bool risesAfterClears = false;
    int messiness = 0;    ///< the chance in percent that the hole moves within an attack
    int openerPieces = 0; ///< for this many pieces, an attack cancels twice its rows

    friend bool operator==(const GarbageRules&, const GarbageRules&) = default;
};

/// Whom an attack goes to, when several are left.
enum class Targeting : std::uint8_t {
    Random,
    Next,    ///< the next seat that is still in
    Revenge, ///< whoever attacked last, or else anyone
    Everyone,
};

} // namespace luofang
