#pragma once

// What every search for a perfect clear knows of the rows that it has to fill.

#include "perfect_clear.h"
#include "placements.h"

#include <algorithm>
#include <bitset>

namespace luofang {

/// The rows still to clear, bit `width * y + x` for a cell. One word holds the usual well.
using NarrowRows = std::bitset<64>;
using WideRows = std::bitset<std::size_t{Board::maxWidth} * ClearProblem::maxLines>;
inline constexpr int narrowWidth = 10;

/// The heights at which the board can be cleared with so many pieces, the lowest first.
std::vector<int> clearHeights(const Rules& rules, const ClearProblem& problem, int pieces);

/// The step that puts a piece on these cells.
ClearStep clearStepOn(const RotationSystem& system, PieceType type, const Cells& cells,
                      bool afterHold);

/// The pieces that come next, of which all but one are to be placed.
struct ClearStock {
    std::array<int, pieceTypeCount> have{};
    int count = 0;

    void add(PieceType type)
    {
        ++have[indexOf(type)];
        ++count;
    }
    /// Counted in pairs of cells, the even columns gain on the odd ones by exactly one for a J or
    /// an L, by none or one for a T, by none or two for an I, and never for the others.
    [[nodiscard]] bool canBalance(int surplus, int needed);
};

/// The lowest rows of a well, and how pieces fill them by shifts, soft drops and quarter turns.
template <class Rows>
class ClearField {
public:
    struct Stack {
        Rows filled;
        int lines = 0; ///< still to clear

        friend bool operator==(const Stack&, const Stack&) = default;
    };

    explicit ClearField(Rules rules) : m_rules(std::move(rules)), m_width(m_rules.field.width)
    {
        m_rules.can.halfTurn = false;
        if constexpr (std::is_same_v<Rows, NarrowRows>)
            m_generator.emplace(m_rules);
        for (int y = 0; y < ClearProblem::maxLines; ++y) {
            m_firstColumn.set(y * m_width);
            for (int x = 0; x < m_width; x += 2)
                m_evenColumns.set(y * m_width + x);
        }
    }

    [[nodiscard]] Stack stackOf(const Board& board, int lines) const
    {
        Stack stack{.lines = lines};
        for (int y = 0; y < std::min(lines, board.height()); ++y)
            stack.filled |= Rows{board.row(y)} << (y * m_width);
        return stack;
    }

    [[nodiscard]] int piecesNeeded(const Stack& stack) const
    {
        return static_cast<int>(gaps(stack).count()) / 4;
    }

    /// By how many pairs of cells the even columns or the odd ones lack more than the others.
    [[nodiscard]] int surplus(const Stack& stack) const
    {
        return std::abs(static_cast<int>((gaps(stack) & m_evenColumns).count()) -
                        2 * piecesNeeded(stack));
    }

    /// Stacks without roofs and with few edges are the likeliest to be finished.
    [[nodiscard]] int untidiness(const Stack& stack) const
    {
        if (stack.lines == 0)
            return 0;
        const Rows open = gaps(stack);
        const Rows roofed = open & (stack.filled >> m_width);
        const Rows edges = (open ^ (open << 1)) & ~m_firstColumn & lowRows(stack.lines);
        return static_cast<int>(4 * roofed.count() + edges.count());
    }

    /// Calls `take(cells, after)` for each placement, but for those that plainly spoil the clear.
    template <class Take>
    void forEachMove(const Stack& stack, PieceType type, Take take)
    {
        forEachPlacement(stack, type, [&](const Rows& cells) {
            Stack after{stack.filled | cells, stack.lines};
            clearFullRows(after);
            if (after.lines == 0 || splitsEvenly(gaps(after)))
                take(cells, after);
        });
    }

    /// Of one piece.
    [[nodiscard]] Cells cellsOf(const Rows& rows) const
    {
        Cells cells{};
        auto* next = cells.begin();
        eachCell(rows, [&](Point cell) { *next++ = cell; });
        return cells;
    }

private:
    [[nodiscard]] Rows lowRows(int count) const
    {
        return ~Rows{} >> (m_firstColumn.size() - static_cast<std::size_t>(count * m_width));
    }
    [[nodiscard]] Rows gaps(const Stack& stack) const
    {
        return lowRows(stack.lines) & ~stack.filled;
    }

    /// In the order of `Cells`.
    template <class Visit>
    void eachCell(const Rows& rows, Visit visit) const
    {
        for (int x = 0; x < m_width; ++x) {
            for (int y = 0; y < ClearProblem::maxLines; ++y) {
                if (rows[y * m_width + x])
                    visit(Point{x, y});
            }
        }
    }

    /// No piece can lie across two columns that have no row open in both, whatever clears later.
    [[nodiscard]] bool splitsEvenly(const Rows& open) const
    {
        const Rows passages = open & (open >> 1);
        Rows left;
        for (int x = 0; x + 1 < m_width; ++x) {
            const Rows column = m_firstColumn << x;
            left |= column;
            if ((passages & column).none() && (open & left).count() % 4 != 0)
                return false;
        }
        return true;
    }

    void clearFullRows(Stack& stack) const
    {
        const Rows row = lowRows(1);
        for (int y = stack.lines - 1; y >= 0; --y) {
            if ((stack.filled >> (y * m_width) & row) != row)
                continue;
            const Rows above = stack.filled >> ((y + 1) * m_width) << (y * m_width);
            stack.filled = y == 0 ? above : (stack.filled & lowRows(y)) | above;
            --stack.lines;
        }
    }

    template <class Take>
    void forEachPlacement(const Stack& stack, PieceType type, Take take)
    {
        if constexpr (std::is_same_v<Rows, NarrowRows>) {
            for (const PackedRows cells :
                 m_generator->placements(stack.filled.to_ullong(), type, stack.lines))
                take(Rows{cells});
        } else {
            Board board = m_rules.field.emptyBoard();
            eachCell(stack.filled, [&](Point cell) { board.set(cell, Cell::Garbage); });
            for (const Placement& each : placementsOf(board, m_rules, m_rules.spawned(type))) {
                if (std::ranges::max(each.cells, {}, &Point::y).y >= stack.lines)
                    continue;
                Rows cells;
                for (const Point cell : each.cells)
                    cells.set(cell.y * m_width + cell.x);
                take(cells);
            }
        }
    }

    Rules m_rules;
    int m_width;
    std::optional<PackedGenerator> m_generator;
    Rows m_firstColumn;
    Rows m_evenColumns;
};

} // namespace luofang
