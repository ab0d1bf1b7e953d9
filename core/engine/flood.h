#pragma once

#include "any_bit.h"
#include "placements.h"
#include "terrain.h"

#include <utility>

namespace luofang {

/// The generator's kernel: spreads the set of positions that a piece has reached until it stops
/// growing. It works backwards. Only of a column where some board has a free position that is not
/// reached does it ask whether a shift or a turn leads there, and again only if those sources grow.
template <class Lane, int Bytes>
class Flood {
public:
    using Ground = Terrain<Lane, Bytes>;
    using Word = typename Ground::Word;

    LUOFANG_KERNEL Flood(Ground& terrain, Gravity gravity)
        : m_terrain(terrain), m_instant(gravity == Gravity::Instant)
    {
    }

    /// Starts with every position that has nothing above it, and what shifts reach from those.
    LUOFANG_KERNEL void startInTheOpen()
    {
        m_terrain.eachOpenRow([&](int state, const Word* open) LUOFANG_KERNEL {
            const Word* fits = m_terrain.fits(state);
            Word* reached = m_reached[state];
            Word rightwards[StackBatch<Lane>::widest];
            Word carried{};
            m_terrain.eachColumn([&](int x) LUOFANG_KERNEL {
                rightwards[x] = carried = open[x] | (carried & fits[x]);
            });
            ColumnSet unfinished = 0;
            carried = Word{};
            m_terrain.eachColumn([&](int i) LUOFANG_KERNEL {
                const int x = m_terrain.width() - 1 - i;
                reached[x] = carried = rightwards[x] | (carried & fits[x]);
                unfinished = 2 * unfinished + (anyBit(fits[x] & ~carried) ? 1 : 0);
            });
            m_unfinished[state] = unfinished;
        });
        for (int state = 0; state < m_geometry.states; ++state) {
            if (const int twin = m_geometry.shapes[state].twin; twin != state) {
                m_terrain.eachColumn(
                    [&](int x) LUOFANG_KERNEL { m_reached[state][x] = m_reached[twin][x]; });
                m_unfinished[state] = m_unfinished[twin];
            }
            m_due[state] = m_unfinished[state];
        }
    }

    LUOFANG_KERNEL void startAt(const Entrance& entrance)
    {
        m_terrain.closeTop();
        for (int state = 0; state < m_geometry.states; ++state) {
            m_terrain.eachColumn([&](int x) LUOFANG_KERNEL { m_reached[state][x] = Word{}; });
            m_unfinished[state] =
                (1U << (m_terrain.width() - m_geometry.shapes[state].width + 1)) - 1;
        }
        const auto [x, y] = entrance.at;
        if (x < 0 || x >= m_terrain.width() || y < 0 || y >= Ground::bits)
            return;
        const Word& fits = m_terrain.fits(entrance.state)[x];
        const Word here = fits & static_cast<Lane>(RowSet{1} << y);
        const Word below = entrance.dropsOneRow ? here >> 1 & fits : Word{};
        m_start = below | (here & ~(below << 1));
        m_entrance = entrance;
        passOn(entrance.state, arrive(entrance.state, x, m_start));
    }

    LUOFANG_KERNEL void spread()
    {
        while ((m_due[0] | m_due[1] | m_due[2] | m_due[3]) != 0) {
            for (int state = 0; state < m_geometry.states; ++state) {
                ColumnSet grown = 0;
                for (ColumnSet due = std::exchange(m_due[state], 0); due != 0; due &= due - 1) {
                    const int x = std::countr_zero(due);
                    Word rows{};
                    findTurns(state, x, rows, rows);
                    grown |= arrive(state, x, rows >> turnReach | m_reached[state][x]);
                }
                if (grown != 0)
                    passOn(state, grown);
            }
        }
    }

    /// Finds where turns take the reached positions in column `x` of the state, if the piece fits
    /// there. The far kick adds to `kicked` and the others to `turned`, all `turnReach` too high.
    LUOFANG_KERNEL void findTurns(int state, int x, Word& turned, Word& kicked) const
    {
        const Word* fits = m_terrain.fits(state) + x;
        for (int turn = 0; turn < m_geometry.turns; ++turn) {
            const Approach& approach = m_geometry.shapes[state].approaches[turn];
            const Word* sources = m_reached[approach.from] + x;
            unrolled<Approach::mostKicks>([&](int kick) LUOFANG_KERNEL {
                if (kick >= approach.kicks)
                    return;
                const auto& offsets = approach.offsets[kick];
                Word rows = sources[offsets[0].x];
                if (m_terrain.limitsTurns())
                    rows &= m_terrain.allowed(state, turn)[x + offsets[0].x];
                rows = rows << offsets[0].lift;
                unrolled<Approach::mostKicks>([&](int i) LUOFANG_KERNEL {
                    if (i > 0 && i <= kick)
                        rows &= ~(fits[offsets[i].x] << offsets[i].lift);
                });
                if (kick == farKick && approach.quarter)
                    kicked |= rows;
                else
                    turned |= rows;
            });
        }
    }

    /// Lets the positions fall through the free rows below them, in doubling strides.
    LUOFANG_KERNEL void fall(Word& rows, const Word& fits) const
    {
        Word open = fits;
        LUOFANG_UNROLL(6)
        for (int by = 1; by < Ground::bits; by *= 2) {
            rows |= rows >> by & open;
            open &= open >> by;
        }
    }

    [[nodiscard]] LUOFANG_KERNEL const Ground& terrain() const { return m_terrain; }
    /// Under instant gravity a piece is only ever at rest.
    [[nodiscard]] LUOFANG_KERNEL bool isInstant() const { return !Ground::low && m_instant; }
    [[nodiscard]] LUOFANG_KERNEL const Word* reached(int state) const { return m_reached[state]; }

    /// Adds the position at which the piece entered, if that is in this column.
    LUOFANG_KERNEL void addStart(int state, int x, Word& rows) const
    {
        if (!Ground::low && state == m_entrance.state && x == m_entrance.at.x)
            rows |= m_start;
    }

private:
    /// Bit x stands for column x.
    using ColumnSet = std::uint32_t;

    /// Reaches those of the positions that are free, and drops them. Gives the column if it grew.
    LUOFANG_KERNEL ColumnSet arrive(int state, int x, const Word& arrivals)
    {
        const Word& fits = m_terrain.fits(state)[x];
        Word rows = arrivals & fits;
        fall(rows, fits);
        Word& reached = m_reached[state][x];
        const Word missing = (isInstant() ? fits & ~(fits << 1) : fits) & ~reached;
        rows &= missing;
        reached |= rows;
        m_unfinished[state] &= ~(ColumnSet{!anyBit(missing & ~rows)} << x);
        return ColumnSet{anyBit(rows)} << x;
    }

    /// Shifts the piece on from the columns that grew, and notes where it may now turn to.
    LUOFANG_KERNEL void passOn(int state, ColumnSet grown)
    {
        const Word* reached = m_reached[state];
        for (ColumnSet front = grown; front != 0; grown |= front) {
            ColumnSet beside = (front << 1U | front >> 1U) & m_unfinished[state];
            for (front = 0; beside != 0; beside &= beside - 1) {
                const int x = std::countr_zero(beside);
                front |= arrive(state, x, reached[x - 1] | reached[x + 1]);
            }
        }
        for (int turn = 0; turn < m_geometry.turns; ++turn) {
            const auto [to, shifts] = m_geometry.shapes[state].exits[turn];
            std::uint64_t columns = 0;
            for (std::uint32_t by = shifts; by != 0; by &= by - 1)
                columns |= std::uint64_t{grown} << std::countr_zero(by);
            m_due[to] |= static_cast<ColumnSet>(columns >> turnReach) & m_unfinished[to];
        }
    }

    Word m_start{};
    Ground& m_terrain;
    const Geometry& m_geometry = m_terrain.geometry();
    bool m_instant;
    Entrance m_entrance;
    /// By state: the columns with positions still to reach, and those of them to look at next.
    std::array<ColumnSet, 4> m_unfinished{};
    std::array<ColumnSet, 4> m_due{};
    typename Ground::Plane m_reached{m_terrain.width()};
};

} // namespace luofang
