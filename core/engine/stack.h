#pragma once

#include "core/field/board.h"
#include "geometry.h"
#include "vectors.h"

#include <bit>

namespace luofang {

/// The set of the lowest `count` rows.
constexpr RowSet rowsBelow(int count)
{
    return (RowSet{1} << count) - 1;
}

/// Takes the rows `gone` out of a set and lets those above them fall.
constexpr RowSet withoutRows(RowSet rows, RowSet gone)
{
    while (gone != 0) {
        const RowSet below = (gone - 1) & ~gone;
        rows = (rows & below) | (rows >> 1U & ~below);
        gone = (gone & (gone - 1)) >> 1U;
    }
    return rows;
}

/// A board as the engine holds it: one word of filled rows for each column, and no colours.
struct Stack {
    static constexpr int usualWidth = 10;

    Stack() = default;
    explicit Stack(const Board& board) : width(board.width())
    {
        for (int y = board.stackHeight() - 1; y >= 0; --y) {
            for (std::uint32_t row = board.row(y); row != 0; row &= row - 1)
                columns[std::countr_zero(row)] |= RowSet{1} << y;
        }
        height = board.stackHeight();
    }

    /// Calls `visit(x)` for each column, without a loop in a well of the usual width.
    template <class Visit>
    LUOFANG_KERNEL void eachColumn(const Visit& visit) const
    {
        if (width == usualWidth) {
            unrolled<usualWidth>(visit);
        } else {
            for (int x = 0; x < width; ++x)
                visit(x);
        }
    }

    /// Locks a piece, clears the full rows and returns where they were.
    LUOFANG_KERNEL RowSet place(const Shape& shape, int x, int y)
    {
        LUOFANG_UNROLL(4)
        for (int i = 0; i < 4; ++i)
            columns[x + i] |= RowSet{shape.columns[i]} << y;
        height = std::max(height, y + shape.height);

        RowSet full = ~RowSet{0};
        eachColumn([&](int i) LUOFANG_KERNEL { full &= columns[i]; });
        if (full != 0) {
            RowSet any = 0;
            for (int i = 0; i < width; ++i)
                any |= columns[i] = withoutRows(columns[i], full);
            height = static_cast<int>(std::bit_width(any));
        }
        return full;
    }

    /// Three spare columns let `place` write a whole box without a branch.
    std::array<RowSet, Board::maxWidth + 3> columns{};
    int width = usualWidth;
    int height = 0;
};

} // namespace luofang
