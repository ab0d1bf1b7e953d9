#pragma once

#include "search.h"
#include "stack.h"

namespace luofang {

/// A `Value` in finer steps, as the search adds them up.
using Worth = std::int32_t;
inline constexpr Worth worthPerValue = 16;
inline constexpr Worth worthPerRow = 100 * worthPerValue;

/// What matters about a position besides its stack and the queue.
struct SideState {
    Streak streak;
    /// The piece in hold. With an empty hold the piece in play counts as held, which offers the
    /// same choices.
    std::optional<PieceType> spare;
    int waiting = 0; ///< garbage rows that can still be cancelled
    /// Those that rose during the search. Not knowing their holes, it leaves them out of the stack.
    int risen = 0;
    int lines = 0; ///< cleared during the search
    RowSet garbageRows = 0;
};

/// A position in a line of play.
struct Standing {
    Stack stack;
    SideState side;
};

/// What one placement brought about.
struct PlacementGain {
    Clear clear;
    int attack = 0;    ///< before it grows with time, as evaluators know no clock
    int cancelled = 0; ///< rows of its attack that went against waiting garbage
    int garbageCleared = 0;
};

/// Tells the search what clears and positions are worth.
class Evaluator {
public:
    static constexpr int batchSize = 16;

    virtual ~Evaluator() = default;

    /// The positions that follow have these pieces to come, and then what is left in `bag`.
    virtual void expect(std::span<const PieceType> queue, PieceSet bag) = 0;
    /// Counts for every placement of a line, with the position that it leaves.
    [[nodiscard]] virtual Worth reward(const PlacementGain& gain, const Stack& stack,
                                       const SideState& side) const = 0;
    /// Counts only for the position at the end of a line. Takes up to `batchSize` positions.
    virtual void foresee(std::span<const Standing> positions, std::span<Worth> prospects) = 0;
    /// How much of its worth a thing keeps when it comes one piece later, in 1024ths.
    [[nodiscard]] virtual int patience() const = 0;
};

/// `search` with an evaluator of the caller's choice, for tuning.
SearchResult searchWith(Evaluator& evaluator, const Situation& situation, const Limits& limits);

} // namespace luofang
