#include "tilings.h"

#include "core/field/rotation.h"

#include <algorithm>

namespace luofang {
namespace {

/// Each look of each piece once, with its first cell at the origin.
std::vector<Placement> pieceLooks()
{
    std::vector<Placement> looks;
    for (const PieceType type : allPieceTypes) {
        for (const Rotation rotation : allRotations) {
            Placement look{type, rotationSystem(RotationKind::Srs).shape(type, rotation)};
            const Point first = look.cells.front();
            for (Point& cell : look.cells)
                cell = cell + Point{-first.x, -first.y};
            if (std::ranges::find(looks, look) == looks.end())
                looks.push_back(look);
        }
    }
    return looks;
}

/// Fills column by column, which in a low stack meets dead ends far sooner than row by row.
struct Tiler {
    Silhouette open;
    PieceCounts left;
    OpenerSteps laid;
    std::vector<OpenerSteps> found;

    void fill()
    {
        static const std::vector<Placement> looks = pieceLooks();
        const std::optional<Point> first = open.firstCell();
        if (!first)
            return found.push_back(laid);
        for (const Placement& look : looks) {
            int& count = left[indexOf(look.type)];
            const auto isOpen = [&](Point cell) { return open.has(cell + *first); };
            if (count == 0 || !std::ranges::all_of(look.cells, isOpen))
                continue;
            Placement piece = look;
            for (Point& cell : piece.cells)
                cell = cell + *first;
            --count;
            open.remove(piece.cells);
            laid.push_back({piece});
            fill();
            laid.pop_back();
            open.add(piece.cells);
            ++count;
        }
    }
};

} // namespace

std::vector<OpenerSteps> tilingsOf(const Silhouette& cells, const PieceCounts& pieces)
{
    Tiler tiler{cells, pieces};
    tiler.fill();
    return std::move(tiler.found);
}

std::vector<OpenerSteps> tilingsOf(const OpenerStage& stage)
{
    Silhouette cells;
    PieceCounts pieces{};
    OpenerSteps fixed;
    for (const OpenerStep& step : stage.steps) {
        if (step.clears != 0) {
            fixed.push_back(step);
        } else {
            cells.add(step.placement.cells);
            ++pieces[indexOf(step.placement.type)];
        }
    }

    std::vector<OpenerSteps> tilings{stage.steps};
    for (OpenerSteps& tiling : tilingsOf(cells, pieces)) {
        tiling.insert(tiling.end(), fixed.begin(), fixed.end());
        if (!std::ranges::is_permutation(tiling, stage.steps, {}, &OpenerStep::placement,
                                         &OpenerStep::placement))
            tilings.push_back(std::move(tiling));
    }
    return tilings;
}

} // namespace luofang
