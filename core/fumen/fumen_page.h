#pragma once

#include "board.h"

#include <QString>

#include <optional>
#include <vector>

namespace luofang {

/// A piece as fumen libraries give it: by its centre cell, in the states of SRS.
struct FumenPiece {
    PieceType type = PieceType::I;
    Rotation rotation = Rotation::Spawn;
    Point centre;

    /// The piece on these cells, which must be of its shape; in `preferred` if that state fits.
    static FumenPiece covering(PieceType type, const Cells& cells, Rotation preferred);

    [[nodiscard]] Cells cells() const;
    [[nodiscard]] bool isInsideField() const;
    friend bool operator==(const FumenPiece&, const FumenPiece&) = default;
};

/// The cells of a page: rows 0 to 22, and under them the garbage row that waits to rise.
struct FumenField {
    static constexpr int width = 10;
    static constexpr int height = 23;
    static constexpr int garbageRow = -1;

    /// In reading order from the top left.
    std::array<Cell, std::size_t{width} * (height + 1)> cells{};

    static constexpr int indexAt(Point p) { return (height - 1 - p.y) * width + p.x; }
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
    std::optional<FumenPiece> piece;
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
