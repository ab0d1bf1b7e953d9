#pragma once

// The game's rotation tables, laid out for bitboards. Here a piece's position is the bottom left
// corner of the smallest box around its cells, so it is never negative.

#include "core/rules/rules.h"
#include "placement.h"

namespace luofang {

/// One state of a piece.
struct Shape {
    /// A turn out of the state, with its offsets measured between the two boxes.
    struct Exit {
        int to = 0;
        Point unkicked;
        Kicks kicks;
        bool quarter = true;
    };

    Cells cells{};
    std::array<std::uint8_t, 4> columns{}; ///< bit y of column x is cell (x, y)
    int width = 0;
    int height = 0;
    Point corner; ///< of the box, from the game's origin of the piece
    int twin = 0; ///< the first state with the same cells
    std::array<Exit, 3> exits{};
    int exitCount = 0;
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
    TurnLimit limit = TurnLimit::None;
    bool cornerSpins = false; ///< a T, under rules with T-spins
    bool stuckSpins = false;  ///< a turn that leaves the piece stuck is a mini spin
    Entrance spawn;
};

} // namespace luofang
