#include "hole_price.h"

#include "core/engine/search.h"
#include "step.h"

#include <algorithm>

namespace luofang {

double holePrice(const Situation& situation)
{
    using enum PieceType;
    Situation plain{.rules = situation.rules,
                    .aim = situation.aim,
                    .board = situation.rules.field.emptyBoard(),
                    .queue = {J, O, S, I, Z, T},
                    .hold = L,
                    .gravity = situation.gravity};
    const int rows = std::min(3, plain.rules.field.height / 4);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x + 1 < plain.board.width(); ++x)
            plain.board.set({x, y}, Cell::O);
    }

    struct Mean {
        double sum = 0;
        int count = 0;
    };
    Mean clean;
    Mean holed;
    for (const Candidate& each : search(plain, {.depth = 1}).candidates) {
        if (each.value < lostValue)
            continue;
        const Ply ply{each.placement.type, each.placement.cells};
        Mean& mean = cellsCoveredBy(plain.board, ply).empty() ? clean : holed;
        mean.sum += each.value;
        ++mean.count;
    }
    // An evaluation that makes light of holes must not make every other loss look large.
    constexpr double least = 200;
    if (clean.count == 0 || holed.count == 0)
        return least;
    return std::max(least, clean.sum / clean.count - holed.sum / holed.count);
}

} // namespace luofang
