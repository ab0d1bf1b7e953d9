#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace luofang {

/// The position of an enumerator, for looking it up in a table.
template <class Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

enum class PieceType : std::uint8_t { I, J, L, O, S, T, Z };

inline constexpr int pieceTypeCount = 7;
inline constexpr std::array allPieceTypes{PieceType::I, PieceType::J, PieceType::L, PieceType::O,
                                          PieceType::S, PieceType::T, PieceType::Z};

constexpr char letterOf(PieceType type)
{
    return "IJLOSTZ"[indexOf(type)];
}

/// The piece that a letter of either case names.
constexpr std::optional<PieceType> pieceTypeOf(char letter)
{
    for (const PieceType type : allPieceTypes) {
        if (letter == letterOf(type) || letter == letterOf(type) - 'A' + 'a')
            return type;
    }
    return std::nullopt;
}

/// The four states of a piece, in clockwise order: 0, R, 2 and L.
enum class Rotation : std::uint8_t { Spawn, Right, Reverse, Left };

inline constexpr std::array allRotations{Rotation::Spawn, Rotation::Right, Rotation::Reverse,
                                         Rotation::Left};

enum class TurnDirection : std::uint8_t { Clockwise, Half, Anticlockwise };

constexpr Rotation turned(Rotation rotation, TurnDirection turn)
{
    return allRotations[(indexOf(rotation) + indexOf(turn) + 1) % allRotations.size()];
}

/// A cell or an offset. x grows to the right and y upwards, from the bottom left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr auto operator<=>(Point, Point) = default;
};

/// The cells of a piece, sorted by x and then y, so equal placements compare equal.
using Cells = std::array<Point, 4>;

/// A piece somewhere on a board. A `RotationSystem` says which cells it covers.
struct Piece {
    PieceType type = PieceType::I;
    Rotation rotation = Rotation::Spawn;
    Point origin;

    [[nodiscard]] constexpr Piece moved(Point by) const { return {type, rotation, origin + by}; }
    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

} // namespace luofang
