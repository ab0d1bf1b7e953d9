#pragma once

// Places for a T-spin, whether or not a T is in sight.

#include "core/engine/situation.h"

#include <span>

namespace luofang {

/// Where a T could spin in on `board` and clear two rows or more.
std::optional<Cells> readySlot(const Board& board, const Situation& situation);

/// Whether the covered cells are all under the roof of a T-spin double in the making: the slot has
/// its shape and its way in, and the rest of its two rows can still be filled from above.
bool areUnderSlotsRoof(const Board& board, std::span<const Point> covered);

} // namespace luofang
