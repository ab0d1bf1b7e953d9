#pragma once

// Bad moves in place of those that a person made, to see whether the coach finds them.

#include "core/coach/prize.h"
#include "core/coach/turn.h"
#include "core/engine/board_features.h"
#include "core/engine/placements.h"

namespace luofang::test {

enum class Plant : std::uint8_t { Hole, Misdrop, CoveredWell, WastedI, WastedT, MissedClear };
inline constexpr std::array allPlants{Plant::Hole,    Plant::Misdrop, Plant::CoveredWell,
                                      Plant::WastedI, Plant::WastedT, Plant::MissedClear};

inline const char* nameOf(Plant plant)
{
    return std::array{"hole",     "misdrop",  "covered well",
                      "wasted I", "wasted T", "missed perfect clear"}[indexOf(plant)];
}

/// A straight drop of the same piece that is bad in this way, if the turn offers one. `own` is what
/// the person did from the turn on.
inline std::optional<Placement> plantedMove(const Game& turn, std::span<const Step> own,
                                            Plant plant, Random& random)
{
    const Board& board = turn.board();
    const Ply& made = own.front().ply;
    const BoardFeatures shape = featuresOf(board);
    const auto clearsAll = [](const Step& step) { return step.ply.clear.perfect; };
    const bool wasClean = cellsCoveredBy(board, made).empty();
    const auto isShifted = [&](const Cells& cells) {
        const Point by{cells[0].x - made.cells[0].x, cells[0].y - made.cells[0].y};
        return std::abs(by.x) == 1 &&
               std::ranges::equal(cells, made.cells, {}, {}, [&](Point p) { return p + by; });
    };
    const auto isBad = [&](const Cells& cells) {
        const std::vector<Point> covered = cellsCoveredBy(board, {made.type, cells});
        const auto inWell = std::ranges::count(covered, shape.wellColumn, &Point::x);
        const bool clears = boardAfter(board, made.type, cells).filledCount() < board.filledCount();
        switch (plant) {
        case Plant::Hole: return wasClean && !covered.empty() && inWell == 0;
        case Plant::Misdrop: return wasClean && !covered.empty() && isShifted(cells);
        case Plant::CoveredWell: return wasClean && shape.readyRows >= 3 && inWell >= 3 && !clears;
        case Plant::WastedI: return made.clear.lines == 4 && covered.empty() && !clears;
        case Plant::WastedT:
            return made.clear.spin == Spin::Full && made.clear.lines > 1 && !clears;
        case Plant::MissedClear:
            return std::ranges::any_of(own.first(std::min<std::size_t>(4, own.size())),
                                       clearsAll) &&
                   std::ranges::any_of(cells,
                                       [&](Point p) { return p.y >= std::max(4, shape.height); });
        }
        return false;
    };

    std::vector<Placement> bad = placementsOf(board, turn.rules(), turn.rules().spawned(made.type));
    std::erase_if(bad, [&](const Placement& place) {
        return place.spin != Spin::None || !board.isOpenAbove(place.cells) ||
               place.cells == made.cells || !isBad(place.cells);
    });
    if (bad.empty())
        return std::nullopt;
    return bad[random.below(static_cast<int>(bad.size()))];
}

} // namespace luofang::test
