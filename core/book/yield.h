#pragma once

#include "core/rules/scoring.h"
#include "opener.h"

namespace luofang {

/// What the usual line of an opener brings, without combos.
struct OpenerYield {
    std::vector<int> stages; ///< of that line, optional ones included
    std::vector<Clear> clears;
    int attack = 0;      ///< of those clears
    int clearAttack = 0; ///< of the perfect clear after them, if it is built for one
};

OpenerYield yieldOf(const Opener& opener, const Rules& rules);

} // namespace luofang
