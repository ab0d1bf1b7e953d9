#pragma once

#include "board.h"
#include "piece.h"

#include <algorithm>
#include <initializer_list>
#include <optional>

namespace luofang {

/// The offsets that a turn tries, in order. The first that fits wins.
struct Kicks {
    std::array<Point, 6> offsets{};
    int count = 1;

    constexpr Kicks() = default;
    constexpr Kicks(std::initializer_list<Point> list) : count(static_cast<int>(list.size()))
    {
        std::copy(list.begin(), list.end(), offsets.begin());
    }
    [[nodiscard]] constexpr const Point* begin() const { return offsets.data(); }
    [[nodiscard]] constexpr const Point* end() const { return offsets.data() + count; }
};

/// A further condition that a system sets on turns.
enum class TurnLimit : std::uint8_t {
    None,
    CentreColumn, ///< a flat J, L or T that is first blocked in its middle column does not kick
    RoomBelow,    ///< the piece must be able to fall, both before and after the turn
};

/// How the pieces look, where they appear and how they turn.
struct RotationSystem {
    using Shapes = std::array<Cells, 4>;
    using KickTable = std::array<std::array<Kicks, 3>, 4>; ///< by state and `TurnDirection`

    std::array<Shapes, pieceTypeCount> shapes{};
    std::array<KickTable, pieceTypeCount> kicks{};
    /// The origin at spawn in a well 10 wide, with y counted from the first hidden row.
    std::array<Point, pieceTypeCount> spawns{};
    TurnLimit limit = TurnLimit::None;

    [[nodiscard]] constexpr const Cells& shape(PieceType type, Rotation rotation) const
    {
        return shapes[indexOf(type)][indexOf(rotation)];
    }
    [[nodiscard]] constexpr const Kicks& kicksOf(PieceType type, Rotation from,
                                                 TurnDirection turn) const
    {
        return kicks[indexOf(type)][indexOf(from)][indexOf(turn)];
    }
    [[nodiscard]] constexpr Cells cells(const Piece& piece) const
    {
        const Cells& s = shape(piece.type, piece.rotation);
        return {s[0] + piece.origin, s[1] + piece.origin, s[2] + piece.origin, s[3] + piece.origin};
    }
};

enum class RotationKind : std::uint8_t { Srs, SrsPlus, Retro, Ars, Classic, Wide };

const RotationSystem& rotationSystem(RotationKind kind);

/// Where a turn took a piece, and the index of the kick that let it (0 for the first test).
struct TurnResult {
    Piece piece;
    int kick = 0;
};

std::optional<TurnResult> tryTurn(const Board& board, const RotationSystem& system,
                                  const Piece& piece, TurnDirection turn);

/// How many rows the piece can fall.
int dropDistance(const Board& board, const RotationSystem& system, const Piece& piece);

/// Where a piece appears in a well of this width and visible height.
Piece spawnPiece(const RotationSystem& system, PieceType type, Rotation rotation, int width,
                 int visibleHeight);

} // namespace luofang
