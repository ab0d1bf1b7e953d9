#include "spin_slot.h"

#include "core/engine/board_features.h"
#include "step.h"

#include <algorithm>

namespace luofang {

std::optional<Cells> readySlot(const Board& board, const Situation& situation)
{
    const Rules& rules = situation.rules;
    for (const Placement& place :
         placementsOf(board, rules, rules.spawned(PieceType::T), situation.gravity)) {
        if (place.spin == Spin::Full && boardAfter(board, place.type, place.cells).filledCount() <=
                                            board.filledCount() + 4 - 2 * board.width())
            return place.cells;
    }
    return std::nullopt;
}

bool areUnderSlotsRoof(const Board& board, std::span<const Point> covered)
{
    if (covered.size() != 1)
        return false;
    const Point wing = covered.front();
    const BoardFeatures shape = featuresOf(board);
    const auto isFilled = [&](Point cell) { return board.contains(cell) && !board.isFree(cell); };
    const auto isOpen = [&](Point cell) {
        return board.contains(cell) && shape.heights[cell.x] <= cell.y;
    };
    for (int x = 0; x < board.width(); ++x) {
        for (const Point cell : {Point{x, wing.y}, Point{x, wing.y - 1}}) {
            if (cell != wing && !isFilled(cell) && !isOpen(cell))
                return false;
        }
    }
    return isFilled({wing.x, wing.y + 1}) && isFilled({wing.x, wing.y - 1}) &&
           std::ranges::any_of(std::array{-1, 1}, [&](int side) {
               const int other = wing.x + 2 * side;
               return isOpen({wing.x + side, wing.y - 1}) && isOpen({other, wing.y}) &&
                      isFilled({other, wing.y - 1});
           });
}

} // namespace luofang
