#include "centred_piece.h"

#include <algorithm>

namespace luofang {
namespace {

// clang-format off
constexpr std::array<Cells, pieceTypeCount> spawnOffsets{{
    {{{0,0}, {-1,0}, {1,0}, {2,0}}},
    {{{0,0}, {-1,0}, {1,0}, {-1,1}}},
    {{{0,0}, {-1,0}, {1,0}, {1,1}}},
    {{{0,0}, {1,0},  {0,1}, {1,1}}},
    {{{0,0}, {-1,0}, {0,1}, {1,1}}},
    {{{0,0}, {-1,0}, {1,0}, {0,1}}},
    {{{0,0}, {1,0},  {0,1}, {-1,1}}},
}};
// clang-format on

} // namespace

Cells CentredPiece::cells() const
{
    Cells result = spawnOffsets[indexOf(type)];
    for (Point& cell : result) {
        for (std::size_t turn = 0; turn < indexOf(rotation); ++turn)
            cell = {cell.y, -cell.x};
        cell = cell + centre;
    }
    std::sort(result.begin(), result.end());
    return result;
}

CentredPiece CentredPiece::covering(PieceType type, const Cells& cells, Rotation preferred)
{
    CentredPiece piece{type, preferred, {}};
    for (std::size_t tries = 0; tries < allRotations.size(); ++tries) {
        piece.centre = {};
        const Point first = piece.cells()[0];
        piece.centre = {cells[0].x - first.x, cells[0].y - first.y};
        if (piece.cells() == cells)
            break;
        piece.rotation = turned(piece.rotation, TurnDirection::Clockwise);
    }
    return piece;
}

} // namespace luofang
