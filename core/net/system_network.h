#pragma once

#include "core/base/result.h"
#include "network.h"

namespace luofang::net {

/// The real network, whose module is loaded by the first call. With `LUOFANG_NETWORK=loopback` in
/// the environment it is confined to this computer.
Result<Network*> systemNetwork();

/// For tests: from now on `systemNetwork` gives this one, or with null the real one again.
void substituteNetwork(Network* network);

} // namespace luofang::net
