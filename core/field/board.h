#pragma once

#include "piece.h"

#include <array>
#include <bit>
#include <cstdint>

namespace luofang {

/// What a square of the board holds.
enum class Cell : std::uint8_t { Empty, I, J, L, O, S, T, Z, Garbage };

constexpr Cell cellOf(PieceType type)
{
    return static_cast<Cell>(indexOf(type) + 1);
}

/// `_` for an empty cell, `X` for garbage, else the piece's letter.
constexpr char letterOf(Cell cell)
{
    return "_IJLOSTZX"[indexOf(cell)];
}

/// A set of rows: bit y stands for row y.
using RowSet = std::uint64_t;

/// The locked cells of a well, hidden rows included. Everything outside it is solid.
class Board {
public:
    static constexpr int maxWidth = 24;
    static constexpr int maxHeight = 60;

    Board() = default;
    Board(int width, int height) : m_width(width), m_height(height) {}

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }

    [[nodiscard]] bool contains(Point p) const
    {
        return p.x >= 0 && p.x < m_width && p.y >= 0 && p.y < m_height;
    }
    [[nodiscard]] bool isFree(Point p) const { return contains(p) && (row(p.y) >> p.x & 1U) == 0; }
    [[nodiscard]] bool fits(const Cells& cells) const
    {
        return isFree(cells[0]) && isFree(cells[1]) && isFree(cells[2]) && isFree(cells[3]);
    }

    /// The filled cells of row y: bit x stands for column x.
    [[nodiscard]] std::uint32_t row(int y) const { return m_rows[y]; }
    [[nodiscard]] std::uint32_t fullRow() const { return (1U << m_width) - 1; }
    /// The point must be inside the board, here and in `set`.
    [[nodiscard]] Cell at(Point p) const { return m_cells[p.y][p.x]; }

    /// The number of rows up to and including the highest filled one.
    [[nodiscard]] int stackHeight() const;
    [[nodiscard]] int filledCount() const;
    [[nodiscard]] bool isEmpty() const { return stackHeight() == 0; }
    /// The rows that hold a garbage cell.
    [[nodiscard]] RowSet garbageRows() const;
    [[nodiscard]] int garbageRowCount() const { return std::popcount(garbageRows()); }
    /// Whether these cells and all above them are free, so that a straight drop gets there.
    [[nodiscard]] bool isOpenAbove(const Cells& cells) const;

    void set(Point p, Cell cell);
    void place(const Cells& cells, PieceType type);
    /// Removes the full rows, lets the others fall and returns where the full ones were.
    RowSet clearFullRows();
    /// Pushes in a garbage row from below. False if that pushes a cell out at the top.
    bool raise(int holeColumn);

    friend bool operator==(const Board&, const Board&) = default;

private:
    int m_width = 10;
    int m_height = 40;
    std::array<std::uint32_t, maxHeight> m_rows{};
    std::array<std::array<Cell, maxWidth>, maxHeight> m_cells{};
};

} // namespace luofang
