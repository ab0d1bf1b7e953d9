#include "network_evaluator.h"

namespace luofang {

const Network& trainedNetwork(const Rules& rules)
{
    static constexpr Network modern{{
#include "modern_weights.inc"
    }};
    static constexpr Network league{{
#include "league_weights.inc"
    }};
    return rules.scoring.allSpins ? league : modern;
}

} // namespace luofang
