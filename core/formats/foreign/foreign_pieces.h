#pragma once

#include "foreign_board.h"

#include <span>

// The shapes and kicks of the other games. They are kept apart from our own, which may change
// while the files stay as they are. A piece's origin is the cell that it turns about; for an I or
// an O as it appears, that is the left one of the lower middle cells.

namespace luofang {

Cells foreignCells(const Piece& piece);

/// The offsets that a turn tries after failing in place.
std::span<const Point> foreignKicks(ForeignKicks kicks, const Piece& piece, TurnDirection turn);

/// What the corners give a T that has just turned.
Spin foreignCornerSpin(const ForeignBoard& board, const Piece& piece, bool usedFarKick);

/// The index among `foreignKicks` of the one that makes any T-spin a full one.
inline constexpr int foreignFarKick = 3;

constexpr TurnDirection turnOf(ForeignKey key)
{
    if (key == ForeignKey::Half)
        return TurnDirection::Half;
    return key == ForeignKey::Clockwise ? TurnDirection::Clockwise : TurnDirection::Anticlockwise;
}

} // namespace luofang
