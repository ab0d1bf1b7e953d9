#include "network_evaluator.h"

namespace luofang {

const Network& trainedNetwork(Schooling schooling)
{
    static constexpr Network modern{{
#include "modern_weights.inc"
    }};
    static constexpr Network solo{{
#include "solo_weights.inc"
    }};
    static constexpr Network league{{
#include "league_weights.inc"
    }};
    return *std::array{&modern, &league, &solo}[indexOf(schooling)];
}

} // namespace luofang
