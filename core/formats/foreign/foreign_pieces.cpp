#include "foreign_pieces.h"

#include <algorithm>

namespace luofang {
namespace {

/// By the state that the turn starts from.
template <std::size_t count>
using KicksByState = std::array<std::array<Point, count>, 4>;

constexpr KicksByState<4> clockwiseKicks{{
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr KicksByState<4> anticlockwiseKicks{{
    {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr KicksByState<5> halfKicks{{
    {{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};
constexpr KicksByState<4> clockwiseKicksOfI{{
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};
constexpr KicksByState<4> anticlockwiseKicksOfI{{
    {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
}};
constexpr KicksByState<4> clockwisePlusKicksOfI{{
    {{{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
    {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};
constexpr KicksByState<4> anticlockwisePlusKicksOfI{{
    {{{-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
    {{{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
    {{{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
    {{{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
}};
constexpr KicksByState<1> halfPlusKicksOfI{{
    {{{0, 1}}},
    {{{1, 0}}},
    {{{0, -1}}},
    {{{-1, 0}}},
}};

constexpr auto foreignShapes = [] {
    std::array<Cells, pieceTypeCount> spawned{{
        {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
        {{{-1, 1}, {-1, 0}, {0, 0}, {1, 0}}},
        {{{1, 1}, {-1, 0}, {0, 0}, {1, 0}}},
        {{{0, 1}, {1, 1}, {0, 0}, {1, 0}}},
        {{{0, 1}, {1, 1}, {-1, 0}, {0, 0}}},
        {{{0, 1}, {-1, 0}, {0, 0}, {1, 0}}},
        {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
    }};
    std::array<std::array<Cells, 4>, pieceTypeCount> shapes{};
    for (const PieceType type : allPieceTypes) {
        Cells cells = spawned[indexOf(type)];
        for (Cells& shape : shapes[indexOf(type)]) {
            std::sort(cells.begin(), cells.end());
            shape = cells;
            if (type == PieceType::O)
                continue;
            for (Point& cell : cells)
                cell = {cell.y + (type == PieceType::I ? 1 : 0), -cell.x};
        }
    }
    return shapes;
}();

} // namespace

Cells foreignCells(const Piece& piece)
{
    Cells cells = foreignShapes[indexOf(piece.type)][indexOf(piece.rotation)];
    for (Point& cell : cells)
        cell = cell + piece.origin;
    return cells;
}

std::span<const Point> foreignKicks(ForeignKicks kicks, const Piece& piece, TurnDirection turn)
{
    const std::size_t from = indexOf(piece.rotation);
    const bool isClockwise = turn == TurnDirection::Clockwise;
    if (piece.type == PieceType::O)
        return {};
    if (piece.type != PieceType::I) {
        if (turn == TurnDirection::Half)
            return halfKicks[from];
        return (isClockwise ? clockwiseKicks : anticlockwiseKicks)[from];
    }
    if (kicks == ForeignKicks::Srs) {
        if (turn == TurnDirection::Half)
            return {};
        return (isClockwise ? clockwiseKicksOfI : anticlockwiseKicksOfI)[from];
    }
    if (turn == TurnDirection::Half)
        return halfPlusKicksOfI[from];
    return (isClockwise ? clockwisePlusKicksOfI : anticlockwisePlusKicksOfI)[from];
}

Spin foreignCornerSpin(const ForeignBoard& board, const Piece& piece, bool usedFarKick)
{
    // Clockwise from the top left, so the two that the T points to start at its state.
    constexpr Cells corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const auto solid = [&](std::size_t i) {
        return board.isSolid(piece.origin + corners[(indexOf(piece.rotation) + i) % 4]) ? 1 : 0;
    };
    const int front = solid(0) + solid(1);
    if (front + solid(2) + solid(3) < 3)
        return Spin::None;
    return front == 2 || usedFarKick ? Spin::Full : Spin::Mini;
}

} // namespace luofang
