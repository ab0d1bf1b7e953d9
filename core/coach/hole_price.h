#pragma once

#include "core/engine/situation.h"

namespace luofang {

/// What the engine charges for a needless hole under this situation's rules and aim, measured on a
/// plain stack. Losses in this unit mean the same under each of its evaluations, however those are
/// tuned.
double holePrice(const Situation& situation);

} // namespace luofang
