#pragma once

// The game's rotation tables, laid out for bitboards. Here a piece's position is the bottom left
// corner of the smallest box around its cells, so it is never negative.

#include "core/rules/rules.h"
#include "placement.h"

namespace luofang {

/// No turn moves a piece's box further than this, and no two of its kicks lie further apart.
inline constexpr int turnReach = 4;

/// A turn, seen from the position at which it ends.
struct Approach {
    static constexpr int mostKicks = std::tuple_size_v<decltype(Kicks::offsets)>;

    /// Another position. `lift` is `turnReach` less the rows that it lies higher, so never
    /// negative.
    struct Offset {
        int x = 0;
        int lift = 0;
    };

    int from = 0; ///< the state
    Point unkicked;
    bool quarter = true;
    int kicks = 0;
    /// For each kick, where the piece was, and then where each earlier kick would have put it.
    std::array<std::array<Offset, mostKicks>, mostKicks> offsets{};
};

/// One state of a piece.
struct Shape {
    /// A turn out of the state.
    struct Exit {
        int to = 0;
        std::uint32_t shifts = 0; ///< bit `turnReach` + x: a kick moves the box by x columns
    };

    Cells cells{};
    std::array<std::uint8_t, 4> columns{}; ///< bit y of column x is cell (x, y)
    int width = 0;
    int height = 0;
    Point corner; ///< of the box, from the game's origin of the piece
    int twin = 0; ///< the first state with the same cells
    /// The first `Geometry::turns` of each count.
    std::array<Approach, 3> approaches{};
    std::array<Exit, 3> exits{};
    Cells spinCorners{}; ///< see `cornersOfT`
};

/// A placement in few bytes. `state` is one that is its own twin.
struct Landing {
    PieceType type = PieceType::I;
    std::uint8_t state = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    Spin spin = Spin::None;
};

/// Where a piece starts its way.
struct Entrance {
    int state = 0;
    Point at;
    bool dropsOneRow = false;
    /// Over a stack no higher than this, the piece can take every state in every column.
    int openUpTo = -1;
};

/// How one piece moves in one well under one rule set.
struct Geometry {
    Geometry() = default;
    Geometry(const Rules& rules, PieceType pieceType);

    [[nodiscard]] Entrance entranceOf(const Piece& piece) const;
    [[nodiscard]] Placement placementOf(Landing landing) const;
    /// The cells must be those of this piece.
    [[nodiscard]] Landing landingOf(const Placement& placement) const;

    PieceType type = PieceType::I;
    int wellWidth = 0;
    int wellHeight = 0; ///< hidden rows included
    std::array<Shape, 4> shapes{};
    int states = 4; ///< 1 if turning changes nothing
    int turns = 0;  ///< the directions in which the piece can turn
    TurnLimit limit = TurnLimit::None;
    bool cornerSpins = false; ///< a T, under rules with T-spins
    bool stuckSpins = false;  ///< a turn that leaves the piece stuck is a mini spin
    Entrance spawn;
};

} // namespace luofang
