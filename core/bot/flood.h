#pragma once

#include "placements.h"
#include "stack.h"

#include <cstring>

namespace luofang {

/// The generator's kernel: spreads the set of positions that a piece has reached until it stops
/// growing. A set is one `Word` for each state and column, with a bit for each row and a lane for
/// each board. So a shift only picks another word, and no lane ever looks at its neighbour.
///
/// Lanes are signed: shifting down repeats the top row, which stands for all that lies above.
/// Words go by reference, since passing them by value would depend on the instruction set.
template <class Lane, int Bytes>
class Flood {
public:
    using Word = typename VectorOf<Lane, Bytes>::Type;

    explicit Flood(const Geometry& geometry) : m_geometry(geometry) {}

    /// Takes the boards from lane `first` on.
    template <class Columns>
    LUOFANG_KERNEL void load(const Columns& columns, int first)
    {
        for (int x = 0; x < m_geometry.wellWidth; ++x)
            std::memcpy(&m_board[x], &columns[x][first], sizeof(Word));
        findFree(m_board, m_fits);
    }

    /// Starts with every position that has nothing above it.
    LUOFANG_KERNEL void startInTheOpen()
    {
        Row shadow;
        for (int x = 0; x < m_geometry.wellWidth; ++x) {
            Word rows = m_board[x];
            for (int by = 1; by < bits; by *= 2)
                rows |= rows >> by;
            shadow[x] = rows;
        }
        findFree(shadow, m_reached);
        m_openSky = true;
    }

    LUOFANG_KERNEL void startAt(const Entrance& entrance)
    {
        for (int state = 0; state < m_geometry.states; ++state) {
            const int rows = m_geometry.wellHeight - m_geometry.shapes[state].height + 1;
            for (int x = 0; x < span(state); ++x) {
                m_fits[state][x] &= static_cast<Lane>(rowsBelow(rows));
                m_reached[state][x] = Word{};
            }
        }
        const auto [x, y] = entrance.at;
        if (x < 0 || x >= span(entrance.state) || y < 0 || y >= bits)
            return;
        const Word& fits = m_fits[entrance.state][x];
        const Word here = fits & static_cast<Lane>(RowSet{1} << y);
        const Word below = entrance.dropsOneRow ? here >> 1 & fits : Word{};
        m_reached[entrance.state][x] = below | (here & ~(below << 1));
    }

    /// Stops early once every resting position in the `wanted` rows is reached.
    LUOFANG_KERNEL void spread(Gravity gravity, Lane wanted)
    {
        m_instant = gravity == Gravity::Instant;
        if (m_openSky && isComplete(wanted))
            return;
        for (int state = 0; state < m_geometry.states; ++state) {
            std::fill_n(m_turnedFrom[state].begin(), span(state), Word{});
            if (m_geometry.spins) {
                std::fill_n(m_turnedInto[state].begin(), span(state), Word{});
                std::fill_n(m_kickedFar[state].begin(), span(state), Word{});
            }
        }
        for (int state = 0, idle = 0; idle < m_geometry.states;) {
            idle = advance(state) ? 0 : idle + 1;
            if (++state == m_geometry.states) {
                state = 0;
                if (isComplete(wanted))
                    return;
            }
        }
    }

    /// Writes the resting positions by spin, state and column, with twin states merged.
    template <class Found>
    LUOFANG_KERNEL void store(Found& found, int first, Lane wanted) const
    {
        for (int state = 0; state < m_geometry.states; ++state) {
            const int twin = m_geometry.shapes[state].twin;
            for (int x = 0; x < span(state); ++x) {
                Word resting = m_reached[state][x] & ~(m_fits[state][x] << 1) & wanted;
                if (twin != state) {
                    Word known;
                    std::memcpy(&known, &found[0][twin][x][first], sizeof(Word));
                    resting |= known;
                }
                if (m_geometry.spins) {
                    Word mini;
                    Word full;
                    splitSpins(state, x, resting, mini, full);
                    std::memcpy(&found[indexOf(Spin::Mini)][twin][x][first], &mini, sizeof(Word));
                    std::memcpy(&found[indexOf(Spin::Full)][twin][x][first], &full, sizeof(Word));
                }
                std::memcpy(&found[0][twin][x][first], &resting, sizeof(Word));
            }
        }
    }

private:
    static constexpr int bits = 8 * sizeof(Lane);
    static constexpr int farKick = 4;

    /// A plain array, because a template argument would lose the vector's alignment.
    struct Row {
        Word words[Board::maxWidth];

        LUOFANG_KERNEL Word& operator[](int x) { return words[x]; }
        LUOFANG_KERNEL const Word& operator[](int x) const { return words[x]; }
        LUOFANG_KERNEL Word* begin() { return words; }
    };
    using Positions = std::array<Row, 4>;

    /// The number of columns in which a state can stand.
    [[nodiscard]] LUOFANG_KERNEL int span(int state) const
    {
        return m_geometry.wellWidth - m_geometry.shapes[state].width + 1;
    }

    LUOFANG_KERNEL static bool any(const Word& word)
    {
        std::array<std::uint64_t, (sizeof(Word) + 7) / 8> parts{};
        std::memcpy(parts.data(), &word, sizeof(Word));
        std::uint64_t all = 0;
        for (const std::uint64_t part : parts)
            all |= part;
        return all != 0;
    }

    LUOFANG_KERNEL void findFree(const Row& board, Positions& free) const
    {
        for (int state = 0; state < m_geometry.states; ++state) {
            const auto [a, b, c, d] = m_geometry.shapes[state].cells;
            for (int x = 0, end = span(state); x < end; ++x) {
                free[state][x] = ~(board[x + a.x] >> a.y | board[x + b.x] >> b.y |
                                   board[x + c.x] >> c.y | board[x + d.x] >> d.y);
            }
        }
    }

    /// The positions in column `x` from which `words` holds the one `by` away. Outside is nothing.
    LUOFANG_KERNEL static void look(const Row& words, int end, int x, Point by, Word& seen)
    {
        if (x + by.x < 0 || x + by.x >= end)
            seen = Word{};
        else
            seen = by.y >= 0 ? words[x + by.x] >> by.y : words[x + by.x] << -by.y;
    }

    [[nodiscard]] LUOFANG_KERNEL bool isComplete(Lane wanted) const
    {
        if (m_geometry.spins || m_instant)
            return false;
        Word missing{};
        for (int state = 0; state < m_geometry.states; ++state) {
            if (m_geometry.shapes[state].twin != state)
                continue;
            const bool paired =
                state + 2 < m_geometry.states && m_geometry.shapes[state + 2].twin == state;
            const Row& other = m_reached[paired ? state + 2 : state];
            for (int x = 0, end = span(state); x < end; ++x) {
                const Word& fits = m_fits[state][x];
                missing |= fits & ~(fits << 1 | m_reached[state][x] | other[x]);
            }
        }
        missing &= wanted;
        return !any(missing);
    }

    /// Lets the positions fall through the free rows below them, in doubling strides.
    LUOFANG_KERNEL void fall(Word& rows, const Word& fits) const
    {
        Word open = fits;
#pragma GCC unroll 6
        for (int by = 1; by < bits; by *= 2) {
            rows |= rows >> by & open;
            open &= open >> by;
        }
        if (m_instant)
            rows &= ~(fits << 1);
    }

    /// Shifts, drops and turns from one state. False if it has nothing new.
    LUOFANG_KERNEL bool advance(int state)
    {
        const int end = span(state);
        const Row& fits = m_fits[state];
        Row& reached = m_reached[state];
        Row& done = m_turnedFrom[state];

        Word news{};
        for (int x = 0; x < end; ++x)
            news |= reached[x] & ~done[x];
        if (!any(news))
            return false;

        Word carried{};
        for (int x = 0; x < end; ++x) {
            carried = reached[x] | (carried & fits[x]);
            if (m_instant)
                fall(carried, fits[x]);
            reached[x] = carried;
        }
        // What falls in this sweep has not been shifted yet, so it is not done and comes up again.
        Row fresh;
        for (int x = end - 1; x >= 0; --x) {
            carried = reached[x] | (carried & fits[x]);
            if (m_instant) {
                fall(carried, fits[x]);
                fresh[x] = reached[x] & ~done[x];
                done[x] = reached[x];
                reached[x] = carried;
            } else {
                fresh[x] = carried & ~done[x];
                done[x] = reached[x] = carried;
                fall(reached[x], fits[x]);
            }
        }
        const Shape& shape = m_geometry.shapes[state];
        for (int i = 0; i < shape.exitCount; ++i)
            turn(state, shape.exits[i], fresh);
        return true;
    }

    LUOFANG_KERNEL void turn(int state, const Shape::Exit& exit, const Row& from)
    {
        const int end = span(state);
        Row waiting;
        for (int x = 0; x < end; ++x)
            waiting[x] = from[x];
        if (m_geometry.limit != TurnLimit::None)
            dropForbidden(state, exit, waiting);

        const Row& fits = m_fits[exit.to];
        Row& reached = m_reached[exit.to];
        for (int kick = 0; kick < exit.kicks.count; ++kick) {
            const auto [dx, dy] = exit.kicks.offsets[kick];
            const int first = std::max(0, -dx);
            const int last = std::min(end, span(exit.to) - dx);
            if (m_geometry.spins) {
                Row& record =
                    (kick == farKick && exit.quarter ? m_kickedFar : m_turnedInto)[exit.to];
                for (int x = first; x < last; ++x)
                    record[x + dx] |=
                        (dy >= 0 ? waiting[x] << dy : waiting[x] >> -dy) & fits[x + dx];
            }
            if (dy >= 0) {
                for (int x = first; x < last; ++x) {
                    reached[x + dx] |= waiting[x] << dy & fits[x + dx];
                    waiting[x] &= ~(fits[x + dx] >> dy);
                }
            } else {
                for (int x = first; x < last; ++x) {
                    reached[x + dx] |= waiting[x] >> -dy & fits[x + dx];
                    waiting[x] &= ~(fits[x + dx] << -dy);
                }
            }
        }
    }

    /// Applies the rotation system's `TurnLimit`.
    LUOFANG_KERNEL void dropForbidden(int state, const Shape::Exit& exit, Row& waiting) const
    {
        const Shape& to = m_geometry.shapes[exit.to];
        const bool flatThree = m_geometry.shapes[state].width == 3 && to.twin == exit.to &&
                               m_geometry.shapes[2].twin == 2;
        for (int x = 0; x < span(state); ++x) {
            Word seen;
            if (m_geometry.limit == TurnLimit::RoomBelow) {
                look(m_fits[exit.to], span(exit.to), x, exit.unkicked + Point{0, -1}, seen);
                waiting[x] &= seen & m_fits[state][x] << 1;
            } else if (flatThree) {
                Word unblocked = ~Word{};
                for (int y = to.height - 1; y >= 0; --y) {
                    for (const Point cell : to.cells) {
                        if (cell.y != y)
                            continue;
                        lookAtBoard(x, exit.unkicked + cell, seen);
                        if (cell.x + to.corner.x == 1)
                            waiting[x] &= ~(unblocked & seen);
                        unblocked &= ~seen;
                    }
                }
            }
        }
    }

    /// The positions in column `x` for which the cell `by` away is filled, or outside the well.
    LUOFANG_KERNEL void lookAtBoard(int x, Point by, Word& filled) const
    {
        const int column = x + by.x;
        if (column < 0 || column >= m_geometry.wellWidth) {
            filled = ~Word{};
            return;
        }
        const Word rows = m_board[column] | static_cast<Lane>(~rowsBelow(m_geometry.wellHeight));
        filled = by.y >= 0 ? rows >> by.y : ~(~rows << -by.y);
    }

    /// Sorts a T's resting positions by the spins with which they can be reached.
    LUOFANG_KERNEL void splitSpins(int state, int x, Word& plain, Word& mini, Word& full) const
    {
        const auto [a, b, c, d] = m_geometry.shapes[state].cells;
        const Point sum = a + b + c + d;
        const Point centre{(sum.x + 1) / 4, (sum.y + 1) / 4};
        const Point facing{sum.x - 4 * centre.x, sum.y - 4 * centre.y};
        const Point side{facing.y, facing.x};

        Word corners[4]; // the two in front first
        for (int i = 0; i < 4; ++i) {
            const int ahead = i < 2 ? 1 : -1;
            const int aside = i % 2 == 0 ? 1 : -1;
            lookAtBoard(x,
                        centre + Point{ahead * facing.x + aside * side.x,
                                       ahead * facing.y + aside * side.y},
                        corners[i]);
        }
        const Word front = corners[0] & corners[1];
        const Word three = (front & (corners[2] | corners[3])) |
                           (corners[2] & corners[3] & (corners[0] | corners[1]));

        const Row& reached = m_reached[state];
        const Word& turned = m_turnedInto[state][x];
        const Word& kicked = m_kickedFar[state][x];
        full = plain & three & (kicked | (turned & front));
        mini = plain & three & turned & ~front;

        // Without a spin the piece gets here by a shift or a fall, or it starts here.
        Word slid = m_instant ? (turned | kicked) >> 1 : reached[x] >> 1;
        if (x > 0)
            slid |= reached[x - 1];
        if (x + 1 < span(state))
            slid |= reached[x + 1];
        slid &= m_fits[state][x];
        fall(slid, m_fits[state][x]);
        slid |= ~(turned | kicked);
        plain &= ~three | slid;
    }

    const Geometry& m_geometry;
    bool m_openSky = false;
    bool m_instant = false;
    Row m_board;
    Positions m_fits;
    Positions m_reached;
    Positions m_turnedFrom;
    Positions m_turnedInto; ///< by any kick but the far one; kept only for spins, like the next
    Positions m_kickedFar;
};

} // namespace luofang
