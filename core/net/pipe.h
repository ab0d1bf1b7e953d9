#pragma once

#include "network.h"

#include <array>

namespace luofang::net {

/// The two ends of a link within this program, by which a host takes part in their own room.
std::array<std::unique_ptr<Link>, 2> makePipe();

} // namespace luofang::net
