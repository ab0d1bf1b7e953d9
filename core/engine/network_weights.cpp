#include "network_evaluator.h"

namespace luofang {

const Network& trainedNetwork()
{
    static constexpr Network network{{
#include "network_weights.inc"
    }};
    return network;
}

} // namespace luofang
