#pragma once

// The tables and numbers that the reader and the writer of fumen share.

#include "fumen_page.h"

#include <algorithm>
#include <string_view>

namespace luofang::digits {

inline constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;

/// Editors write a `?` after so many characters, those of the prefix among them.
inline constexpr int charactersPerMark = 47;
inline constexpr int prefixLength = 5;

/// By their codes.
inline constexpr std::array cells{Cell::Empty, Cell::I, Cell::L, Cell::O,      Cell::Z,
                                  Cell::T,     Cell::J, Cell::S, Cell::Garbage};
inline constexpr std::array rotations{Rotation::Reverse, Rotation::Right, Rotation::Spawn,
                                      Rotation::Left};

template <class Table, class Value>
constexpr int codeIn(const Table& table, Value value)
{
    return static_cast<int>(std::ranges::find(table, value) - table.begin());
}

/// What a run stores for "no change".
inline constexpr int unchanged = 8;

inline constexpr int riseFlag = 1;
inline constexpr int mirrorFlag = 2;
inline constexpr int colorizeFlag = 4;
inline constexpr int commentFlag = 8;
inline constexpr int noLockFlag = 16;

/// A comment is stored in groups of five digits, which hold four characters from the space on.
inline constexpr int groupDigits = 5;
inline constexpr int groupCharacters = 4;
inline constexpr int characterBase = 96;

/// From the cell that the string stores to the piece's centre.
constexpr Point anchorToCentre(PieceType type, Rotation rotation)
{
    using Offsets = std::array<Point, 4>;
    switch (type) {
    case PieceType::I: return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[indexOf(rotation)];
    case PieceType::O: return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[indexOf(rotation)];
    case PieceType::S: return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[indexOf(rotation)];
    case PieceType::Z: return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[indexOf(rotation)];
    default: return {};
    }
}

} // namespace luofang::digits
