#pragma once

#include "stack_batch.h"

namespace luofang {

/// Where one piece fits and may turn, on as many boards as a register has lanes. A set of positions
/// is one `Word` for each state and column, with a bit for each row and a lane for each board. So a
/// shift only picks another word, and no lane ever looks at its neighbour.
template <class Lane, int Bytes>
class Terrain {
public:
    using Word = typename VectorOf<Lane, Bytes>::Type;

    static constexpr int bits = 8 * sizeof(Lane);
    static constexpr bool low = StackBatch<Lane>::low;

    /// Four rows of words, one word for each column, with empty ones beyond the walls.
    class Plane {
    public:
        LUOFANG_KERNEL explicit Plane(int width) : m_width(width)
        {
            unrolled<turnReach>([&](int x) LUOFANG_KERNEL {
                unrolled<5>([&](int row) LUOFANG_KERNEL { m_words[row * stride() + x] = Word{}; });
            });
        }

        LUOFANG_KERNEL Word* operator[](int row) { return m_words + row * stride() + turnReach; }
        LUOFANG_KERNEL const Word* operator[](int row) const
        {
            return m_words + row * stride() + turnReach;
        }

    private:
        [[nodiscard]] LUOFANG_KERNEL int stride() const
        {
            return (low ? Stack::usualWidth : m_width) + turnReach;
        }

        // A plain array, because a template argument would lose the vector's alignment.
        Word m_words[4 * (StackBatch<Lane>::widest + turnReach) + turnReach];
        int m_width;
    };

    LUOFANG_KERNEL explicit Terrain(const Geometry& geometry) : m_geometry(geometry) {}

    /// Takes the boards from lane `first` on.
    LUOFANG_KERNEL void load(const StackBatch<Lane>& stacks, int first)
    {
        eachColumn([&](int x) LUOFANG_KERNEL {
            Word filled;
            std::memcpy(&filled, stacks.column(x) + first, sizeof filled);
            setColumn(m_free, x, filled);
        });
        eachShape([&](int state) LUOFANG_KERNEL {
            Word* fits = m_fits[state];
            eachFit(m_free, state, [&](int x, const Word& rows) LUOFANG_KERNEL { fits[x] = rows; });
        });
        if (limitsTurns())
            findAllowedTurns();
    }

    /// Takes away the positions that stick out of the top of the well.
    LUOFANG_KERNEL void closeTop()
    {
        eachShape([&](int state) LUOFANG_KERNEL {
            const int rows = m_geometry.wellHeight - m_geometry.shapes[state].height + 1;
            for (int x = 0; x < width(); ++x)
                m_fits[state][x] &= static_cast<Lane>(rowsBelow(rows));
        });
    }

    /// Calls `visit(state, row)` for each shape, with the positions that have nothing above them.
    template <class Visit>
    LUOFANG_KERNEL void eachOpenRow(const Visit& visit) const
    {
        Plane sky(width());
        eachColumn([&](int x) LUOFANG_KERNEL {
            Word shade = ~m_free[0][x];
            LUOFANG_UNROLL(6)
            for (int by = 1; by < bits; by *= 2)
                shade |= shade >> by;
            setColumn(sky, x, shade);
        });
        eachShape([&](int state) LUOFANG_KERNEL {
            Word open[StackBatch<Lane>::widest];
            eachFit(sky, state, [&](int x, const Word& rows) LUOFANG_KERNEL { open[x] = rows; });
            visit(state, open);
        });
    }

    [[nodiscard]] LUOFANG_KERNEL const Geometry& geometry() const { return m_geometry; }
    [[nodiscard]] LUOFANG_KERNEL int width() const { return low ? Stack::usualWidth : m_width; }
    [[nodiscard]] LUOFANG_KERNEL const Word* fits(int state) const
    {
        return m_fits[m_geometry.shapes[state].twin];
    }

    [[nodiscard]] LUOFANG_KERNEL bool limitsTurns() const
    {
        return !low && m_geometry.limit != TurnLimit::None;
    }
    /// The positions from which the `TurnLimit` allows that approach to a state.
    [[nodiscard]] LUOFANG_KERNEL const Word* allowed(int state, int turn) const
    {
        return (*m_allowed[turn])[state];
    }

    /// The positions in column `x` for which the cell `by` away is filled, or outside the well.
    LUOFANG_KERNEL void look(int x, Point by, Word& filled) const
    {
        const Word free = m_free[0][x + by.x] & static_cast<Lane>(rowsBelow(m_geometry.wellHeight));
        filled = ~(by.y >= 0 ? free >> by.y : free << -by.y);
    }

    /// Spells the columns of low stacks out, which lets whole rows stay in registers.
    template <class Visit>
    LUOFANG_KERNEL void eachColumn(const Visit& visit) const
    {
        if constexpr (low) {
            unrolled<Stack::usualWidth>(visit);
        } else {
            for (int x = 0; x < m_width; ++x)
                visit(x);
        }
    }

private:
    /// Visits the states that are their own twins.
    template <class Visit>
    LUOFANG_KERNEL void eachShape(const Visit& visit) const
    {
        for (int state = 0; state < m_geometry.states; ++state) {
            if (m_geometry.shapes[state].twin == state)
                visit(state);
        }
    }

    /// Row y of `free` gets the positions for which the cell y above is empty.
    LUOFANG_KERNEL static void setColumn(Plane& free, int x, const Word& filled)
    {
        unrolled<4>([&](int y) LUOFANG_KERNEL { free[y][x] = ~(filled >> y); });
    }

    template <class Visit>
    LUOFANG_KERNEL void eachFit(const Plane& free, int state, const Visit& visit) const
    {
        const Word* cells[4];
        unrolled<4>([&](int i) LUOFANG_KERNEL {
            const Point cell = m_geometry.shapes[state].cells[i];
            cells[i] = free[cell.y] + cell.x;
        });
        eachColumn([&](int x) LUOFANG_KERNEL {
            visit(x, cells[0][x] & cells[1][x] & cells[2][x] & cells[3][x]);
        });
    }

    LUOFANG_KERNEL void findAllowedTurns()
    {
        for (int turn = 0; turn < m_geometry.turns; ++turn) {
            Plane& allowed = m_allowed[turn].emplace(width());
            for (int state = 0; state < m_geometry.states; ++state) {
                const Shape& to = m_geometry.shapes[state];
                for (int x = 0; x < width(); ++x) {
                    if (m_geometry.limit == TurnLimit::RoomBelow)
                        findRoomBelow(to, to.approaches[turn], x, allowed[state][x]);
                    else
                        findFreeCentre(to, to.approaches[turn], x, allowed[state][x]);
                }
            }
        }
    }

    LUOFANG_KERNEL void findRoomBelow(const Shape& to, const Approach& approach, int x,
                                      Word& rows) const
    {
        rows = fits(approach.from)[x] << 1;
        for (const Point cell : to.cells) {
            Word filled;
            look(x, approach.unkicked + cell + Point{0, -1}, filled);
            rows &= ~filled;
        }
    }

    LUOFANG_KERNEL void findFreeCentre(const Shape& to, const Approach& approach, int x,
                                       Word& rows) const
    {
        const bool flatThree =
            m_geometry.shapes[approach.from].width == 3 && m_geometry.shapes[2].twin == 2;
        Word unblocked = rows = ~Word{};
        for (int y = to.height - 1; flatThree && y >= 0; --y) {
            for (const Point cell : to.cells) {
                if (cell.y != y)
                    continue;
                Word filled;
                look(x, approach.unkicked + cell, filled);
                if (cell.x + to.corner.x == 1)
                    rows &= ~(unblocked & filled);
                unblocked &= ~filled;
            }
        }
    }

    const Geometry& m_geometry;
    int m_width = m_geometry.wellWidth;
    Plane m_free{m_width};
    Plane m_fits{m_width};
    std::optional<Plane> m_allowed[low ? 1 : 3]; ///< by turn
};

} // namespace luofang
