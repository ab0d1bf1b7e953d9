#pragma once

#include "core/field/piece.h"
#include "core/field/spin.h"

namespace luofang {

/// Where a piece locks, before any rows clear. A type other than that of the piece in play means
/// that hold is used first. The same cells with another spin are another placement.
struct Placement {
    PieceType type = PieceType::I;
    Cells cells{};
    Spin spin = Spin::None;

    friend constexpr auto operator<=>(const Placement&, const Placement&) = default;
};

} // namespace luofang
