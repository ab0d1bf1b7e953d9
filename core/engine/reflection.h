#pragma once

// Things as they look in a mirror, where S and Z change places, and so do J and L.

#include "situation.h"

namespace luofang {

constexpr PieceType reflected(PieceType type)
{
    using enum PieceType;
    return std::array{I, L, J, O, Z, T, S}[indexOf(type)];
}

/// `width` is that of the well.
Placement reflected(Placement placement, int width);
Board reflected(const Board& board);
/// The rules stay as they are.
Situation reflected(Situation situation);

/// True of just one of a situation and its reflection, with the plan reflected too, unless the two
/// are the same.
bool isLeftHanded(const Situation& situation, std::span<const Placement> plan);

} // namespace luofang
