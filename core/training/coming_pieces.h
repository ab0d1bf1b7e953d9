#pragma once

// Edits of the pieces to come that leave the bags after them whole. Each takes a setup for its
// rules, its seed and its position, and returns the new position.

#include "core/game/setup.h"

namespace luofang {

/// The position as seen in a mirror: J and L change places, and so do S and Z. Pieces that the
/// randomizer has yet to deal are no part of it.
Position mirrored(Position position);

/// Moves the next three bags' worth of pieces, and the rest of the last bag, into the queue.
Position dealtAhead(const Setup& setup);

/// Puts in another queue. If it stops in the middle of a bag, the pieces that the bag lacks follow.
Position withQueue(const Setup& setup, std::vector<PieceType> queue);

/// Deals anew from another seed: what is left of the bag in hand comes in a new order, and new bags
/// follow. The result is for a setup that has that seed.
Position redealt(const Setup& setup, std::uint64_t seed);

} // namespace luofang
