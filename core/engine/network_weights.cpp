#include "network_judge.h"

namespace luofang {

const Network& trainedNetwork()
{
    static constexpr Network network{{
#include "network_weights.inc"
    }};
    return network;
}

} // namespace luofang
