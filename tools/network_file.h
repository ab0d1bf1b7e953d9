#pragma once

// A network as text, in the form of core/engine/modern_weights.inc. Both functions throw on
// failure.

#include "core/engine/network_evaluator.h"

#include <string>

namespace luofang {

/// Without a path, the built-in network for the situation.
std::unique_ptr<Network> readNetwork(const std::string& path, const Situation& situation);
void writeNetwork(const Network& network, const std::string& path);

} // namespace luofang
