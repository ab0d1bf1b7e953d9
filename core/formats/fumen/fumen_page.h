#pragma once

#include "core/field/board.h"
#include "core/field/centred_piece.h"

#include <QString>

#include <optional>
#include <vector>

namespace luofang {

/// The cells of a page: rows 0 to 22, and under them the garbage row that waits to rise.
struct FumenField {
    static constexpr int width = 10;
    static constexpr int height = 23;
    static constexpr int garbageRow = -1;

    /// In reading order from the top left.
    std::array<Cell, std::size_t{width} * (height + 1)> cells{};

    static constexpr int indexAt(Point p) { return (height - 1 - p.y) * width + p.x; }
    static bool holds(const CentredPiece& piece);
    [[nodiscard]] Cell at(Point p) const { return cells[indexAt(p)]; }
    void set(Point p, Cell cell) { cells[indexAt(p)] = cell; }

    /// Rows 0 to 22.
    [[nodiscard]] Board board() const;
    /// Replaces those rows. Whatever the board has outside them is left out.
    void setBoard(const Board& board);
    friend bool operator==(const FumenField&, const FumenField&) = default;
};

/// One picture of a fumen.
struct FumenPage {
    FumenField field; ///< without the piece
    std::optional<CentredPiece> piece;
    QString comment; ///< as shown, so also when inherited or advanced by a quiz
    bool lock = true;
    bool rise = false;
    bool mirror = false;
    bool colorize = false; ///< the first page's picks the usual colours for all
    bool quiz = false;     ///< worked out in reading, and not stored

    /// The field that this page leaves to the next.
    [[nodiscard]] FumenField fieldAfter() const;
    friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

using FumenPages = std::vector<FumenPage>;

} // namespace luofang
