#pragma once

// What a line of play is good for.

#include "core/engine/situation.h"
#include "step.h"

namespace luofang {

/// The greatest thing that the line achieves, of those that count in this situation.
Prize prizeOf(const Situation& situation, std::span<const Step> line);
/// The same for one of its steps.
Prize prizeAt(const Situation& situation, std::span<const Step> line, int step);

/// Ranks prizes, roughly in rows of attack.
int weightOf(const Prize& prize);

bool perfectClearPays(const Situation& situation);

/// What a line makes of the cells that its first move covers.
struct Roof {
    std::vector<Point> holes; ///< left covered, or dug out only in the end
    Prize prize;              ///< what the roof was built for, if it was
    /// The line shows plainly that the roof was no slip. With a hold and a preview nearly any roof
    /// can be mended, so there it takes a prize.
    bool isMeant = false;

    static Roof of(const Situation& situation, std::span<const Step> line);
};

} // namespace luofang
