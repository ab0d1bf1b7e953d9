#pragma once

#include "core/training/drill_deck.h"
#include "roster.h"

namespace luofang {

/// Sees to it that drills of this flaw are due: if the deck has none, it gets the worst such moves
/// of these reviewed boards, the first ones first. Says how many are due.
Result<int> stockHabitDrills(DrillDeck& deck, Flaw flaw, std::span<const StoredSeat> seats,
                             const DatabaseFile& history, const ReviewFile& reviews);

} // namespace luofang
