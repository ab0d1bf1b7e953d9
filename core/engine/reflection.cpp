#include "reflection.h"

#include "stack.h"

namespace luofang {
namespace {

PieceSet reflectedSet(PieceSet pieces)
{
    PieceSet image = 0;
    for (const PieceType type : allPieceTypes)
        image |= (pieces >> indexOf(type) & 1U) << indexOf(reflected(type));
    return image;
}

} // namespace

Placement reflected(Placement placement, int width)
{
    placement.type = reflected(placement.type);
    for (Point& cell : placement.cells)
        cell.x = width - 1 - cell.x;
    std::sort(placement.cells.begin(), placement.cells.end());
    return placement;
}

Board reflected(const Board& board)
{
    Board image(board.width(), board.height());
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.at({x, y});
            const auto type = pieceTypeOf(letterOf(cell));
            image.set({board.width() - 1 - x, y}, type ? cellOf(reflected(*type)) : cell);
        }
    }
    return image;
}

Situation reflected(Situation situation)
{
    situation.board = reflected(situation.board);
    for (PieceType& type : situation.queue)
        type = reflected(type);
    if (situation.hold)
        situation.hold = reflected(*situation.hold);
    situation.bag = reflectedSet(situation.bag);
    for (Placement& placement : situation.allowed)
        placement = reflected(placement, situation.board.width());
    std::sort(situation.allowed.begin(), situation.allowed.end());
    return situation;
}

bool isLeftHanded(const Situation& situation, std::span<const Placement> plan)
{
    const Stack stack(situation.board);
    for (int left = 0, right = stack.width - 1; left < right; ++left, --right) {
        if (stack.columns[left] != stack.columns[right])
            return stack.columns[left] < stack.columns[right];
    }
    for (const PieceType type : situation.queue) {
        if (type != reflected(type))
            return reflected(type) < type;
    }
    if (situation.hold && *situation.hold != reflected(*situation.hold))
        return reflected(*situation.hold) < *situation.hold;
    if (situation.bag != reflectedSet(situation.bag))
        return reflectedSet(situation.bag) < situation.bag;
    for (const Placement& placement : plan) {
        if (const Placement image = reflected(placement, stack.width); image != placement)
            return image < placement;
    }
    std::vector<Placement> allowed = situation.allowed;
    std::sort(allowed.begin(), allowed.end());
    return reflected(situation).allowed < allowed;
}

} // namespace luofang
