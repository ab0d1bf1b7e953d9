#pragma once

#include "placements.h"
#include "stack.h"

#include <cstring>
#include <utility>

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

    LUOFANG_KERNEL explicit Flood(const Geometry& geometry) : m_geometry(geometry)
    {
        for (int i = 0; i < margin; ++i) {
            for (const int x : {-1 - i, width() + i}) {
                m_board[x] = ~Word{};
                for (int state = 0; state < states(); ++state)
                    m_fits[state][x] = m_reached[state][x] = Word{};
            }
        }
    }

    /// Takes the boards from lane `first` on.
    template <class Columns>
    LUOFANG_KERNEL void load(const Columns& columns, int first)
    {
        eachColumn([&](int x) LUOFANG_KERNEL {
            std::memcpy(&m_board[x], &columns[x][first], sizeof(Word));
        });
        findFree(m_board, m_fits);
    }

    /// Starts with every position that has nothing above it.
    LUOFANG_KERNEL void startInTheOpen()
    {
        Row shadow;
        for (int x = 0; x < width() + margin; ++x) {
            Word rows = m_board[x];
#pragma GCC unroll 6
            for (int by = 1; by < bits; by *= 2)
                rows |= rows >> by;
            shadow[x] = rows;
        }
        findFree(shadow, m_reached);
        m_openSky = true;
    }

    LUOFANG_KERNEL void startAt(const Entrance& entrance)
    {
        for (int state = 0; state < states(); ++state) {
            const int rows = m_geometry.wellHeight - m_geometry.shapes[state].height + 1;
            for (int x = 0; x < width(); ++x) {
                m_fits[state][x] &= static_cast<Lane>(rowsBelow(rows));
                m_reached[state][x] = Word{};
            }
        }
        const auto [x, y] = entrance.at;
        if (x < 0 || x >= width() || y < 0 || y >= bits)
            return;
        const Word& fits = m_fits[entrance.state][x];
        const Word here = fits & static_cast<Lane>(RowSet{1} << y);
        const Word below = entrance.dropsOneRow ? here >> 1 & fits : Word{};
        m_reached[entrance.state][x] = m_start = below | (here & ~(below << 1));
        m_entrance = entrance;
        // Only a turn leads to a stuck position, so turns need no record unless the start is one.
        if (!narrow && m_geometry.stuckSpins) {
            Word stuck = m_start;
            keepStuck(entrance.state, x, stuck);
            m_recordsTurns |= anyBit(stuck);
        }
    }

    /// Stops early once every resting position in the `wanted` rows is reached.
    LUOFANG_KERNEL void spread(Gravity gravity, Lane wanted)
    {
        m_instant = gravity == Gravity::Instant;
        if (m_openSky && isComplete(wanted))
            return;
        for (int state = 0; state < states(); ++state) {
            eachColumn([&](int x) LUOFANG_KERNEL { m_turnedFrom[state][x] = Word{}; });
            for (int x = -margin; recordsTurns() && x < width() + margin; ++x)
                m_turnedInto[state][x] = m_kickedFar[state][x] = Word{};
        }
        for (int state = 0, idle = 0; idle < states();) {
            idle = advance(state) ? 0 : idle + 1;
            if (++state == states()) {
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
        const bool spins = !narrow && (m_geometry.cornerSpins || m_geometry.stuckSpins);
        for (int state = 0; state < states(); ++state) {
            const int twin = m_geometry.shapes[state].twin;
            const auto write = [&](Spin spin, int x, Word& rows) LUOFANG_KERNEL {
                Lane* lanes = &found[indexOf(spin)][twin][x][first];
                if (twin != state) {
                    Word known;
                    std::memcpy(&known, lanes, sizeof(Word));
                    rows |= known;
                }
                std::memcpy(lanes, &rows, sizeof(Word));
            };
            const auto findResting = [&](int x, Word& rows) LUOFANG_KERNEL {
                rows = m_reached[state][x] & ~(m_fits[state][x] << 1) & wanted;
            };
            Word resting;
            if (!spins) {
                for (int x = 0; x < width(); ++x) {
                    findResting(x, resting);
                    write(Spin::None, x, resting);
                }
                continue;
            }
            for (int x = 0; x < width(); ++x) {
                findResting(x, resting);
                Word mini{};
                Word full{};
                if (m_geometry.cornerSpins)
                    splitCornerSpins(state, x, resting, mini, full);
                if (m_geometry.stuckSpins)
                    splitStuckSpins(state, x, resting, mini, full);
                write(Spin::Mini, x, mini);
                write(Spin::Full, x, full);
                write(Spin::None, x, resting);
            }
        }
    }

private:
    static constexpr int bits = 8 * sizeof(Lane);
    static constexpr bool narrow = bits == 16;
    /// No turn moves a piece's box further than this.
    static constexpr int margin = 4;

    /// A word for each column, and for the walls beside them.
    struct Row {
        // A plain array, because a template argument would lose the vector's alignment.
        Word words[(narrow ? Stack::usualWidth : Board::maxWidth) + 2 * margin];

        LUOFANG_KERNEL Word& operator[](int x) { return words[x + margin]; }
        LUOFANG_KERNEL const Word& operator[](int x) const { return words[x + margin]; }
    };
    using Positions = std::array<Row, 4>;

    [[nodiscard]] LUOFANG_KERNEL int width() const { return narrow ? Stack::usualWidth : m_width; }
    [[nodiscard]] LUOFANG_KERNEL int states() const { return m_states; }
    [[nodiscard]] LUOFANG_KERNEL bool recordsTurns() const { return !narrow && m_recordsTurns; }

    /// The narrow kernel spells its columns out, which lets whole rows stay in registers.
    template <class Visit>
    LUOFANG_KERNEL void eachColumn(const Visit& visit) const
    {
        if constexpr (narrow) {
            unrolled<Stack::usualWidth>(visit);
        } else {
            for (int x = 0; x < m_width; ++x)
                visit(x);
        }
    }

    LUOFANG_KERNEL void findFree(const Row& board, Positions& free) const
    {
        for (int state = 0; state < states(); ++state) {
            const Cells c = m_geometry.shapes[state].cells;
            eachColumn([&](int x) LUOFANG_KERNEL {
                free[state][x] = ~(board[x + c[0].x] >> c[0].y | board[x + c[1].x] >> c[1].y |
                                   board[x + c[2].x] >> c[2].y | board[x + c[3].x] >> c[3].y);
            });
        }
    }

    [[nodiscard]] LUOFANG_KERNEL bool isComplete(Lane wanted) const
    {
        if (recordsTurns() || m_instant)
            return false;
        Word missing{};
        for (int state = 0; state < states(); ++state) {
            if (m_geometry.shapes[state].twin != state)
                continue;
            const bool paired = state + 2 < states() && m_geometry.shapes[state + 2].twin == state;
            const Row& fits = m_fits[state];
            const Row& other = m_reached[paired ? state + 2 : state];
            eachColumn([&](int x) LUOFANG_KERNEL {
                missing |= fits[x] & ~(fits[x] << 1 | m_reached[state][x] | other[x]);
            });
        }
        missing &= wanted;
        return !anyBit(missing);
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

    /// Shifts and drops across the well in one direction. `fallen` gains what only a drop reached.
    template <int Direction>
    LUOFANG_KERNEL void sweep(const Row& fits, Row& reached, Word& fallen) const
    {
        Word carried{};
        if (m_openSky) {
            // Under an overhang a piece seldom falls far, and the next sweep takes it further.
            eachColumn([&](int i) LUOFANG_KERNEL {
                const int x = Direction > 0 ? i : width() - 1 - i;
                const Word shifted = reached[x] | (carried & fits[x]);
                reached[x] = carried = shifted | (shifted >> 1 & fits[x]);
                fallen |= carried & ~shifted;
            });
            return;
        }
        for (int x = Direction > 0 ? 0 : width() - 1; x >= 0 && x < width(); x += Direction) {
            const Word shifted = carried = reached[x] | (carried & fits[x]);
            fall(carried, fits[x]);
            reached[x] = carried;
            fallen |= carried & ~shifted;
        }
    }

    /// Shifts, drops and turns from the new positions of one state. False if there are none.
    LUOFANG_KERNEL bool advance(int state)
    {
        Row& reached = m_reached[state];
        Row& done = m_turnedFrom[state];
        Word rows{};
        eachColumn([&](int x) LUOFANG_KERNEL { rows |= reached[x] & ~done[x]; });
        if (!anyBit(rows))
            return false;

        // A shift to the left opens no new way to the right, unless the piece then falls.
        for (bool fell = true; fell;) {
            Word fallen{};
            sweep<1>(m_fits[state], reached, fallen);
            fallen = Word{};
            sweep<-1>(m_fits[state], reached, fallen);
            fell = anyBit(fallen);
        }

        Row fresh;
        eachColumn([&](int x) LUOFANG_KERNEL {
            rows |= fresh[x] = reached[x] & ~done[x];
            done[x] = reached[x];
        });
        rows |= rows << 1 | rows >> 1;
        rows |= rows << 1 | rows >> 1;
        rows |= rows << 2 | rows >> 2;

        const Shape& shape = m_geometry.shapes[state];
        for (int i = 0; i < shape.exitCount; ++i) {
            const Shape::Exit& exit = shape.exits[i];
            Word missing{};
            eachColumn([&](int x) LUOFANG_KERNEL {
                missing |= m_fits[exit.to][x] & ~m_reached[exit.to][x];
            });
            missing &= rows;
            // A spin counts even where the piece has been before.
            if (recordsTurns() || anyBit(missing))
                turn(state, exit, fresh);
        }
        return true;
    }

    LUOFANG_KERNEL void turn(int state, const Shape::Exit& exit, const Row& from)
    {
        Row waiting;
        eachColumn([&](int x) LUOFANG_KERNEL { waiting[x] = from[x]; });
        if (!narrow && m_geometry.limit != TurnLimit::None)
            dropForbidden(state, exit, waiting);

        for (int kick = 0; kick < exit.kicks.count; ++kick) {
            const auto [dx, dy] = exit.kicks.offsets[kick];
            const Word* fits = &m_fits[exit.to][dx];
            if (recordsTurns()) {
                Row& record =
                    (kick == farKick && exit.quarter ? m_kickedFar : m_turnedInto)[exit.to];
                for (int x = 0; x < width(); ++x)
                    record[x + dx] |= (dy >= 0 ? waiting[x] << dy : waiting[x] >> -dy) & fits[x];
            }
            tryKick<-margin, margin>(dy, fits, &m_reached[exit.to][dx], waiting);
        }
    }

    /// Has a version for each `dy`, since shifts by a constant are twice as fast.
    template <int Low, int High>
    LUOFANG_KERNEL void tryKick(int dy, const Word* fits, Word* reached, Row& waiting) const
    {
        if constexpr (Low < High) {
            constexpr int middle = Low + (High - Low) / 2;
            if (dy <= middle)
                tryKick<Low, middle>(dy, fits, reached, waiting);
            else
                tryKick<middle + 1, High>(dy, fits, reached, waiting);
        } else {
            constexpr int up = std::max(Low, 0);
            constexpr int down = std::max(-Low, 0);
            eachColumn([&](int x) LUOFANG_KERNEL {
                const Word free = fits[x];
                reached[x] |= waiting[x] << up >> down & free;
                waiting[x] &= ~(free >> up << down);
            });
        }
    }

    /// Applies the rotation system's `TurnLimit`.
    LUOFANG_KERNEL void dropForbidden(int state, const Shape::Exit& exit, Row& waiting) const
    {
        const Shape& to = m_geometry.shapes[exit.to];
        const bool flatThree =
            m_geometry.shapes[state].width == 3 && m_geometry.shapes[2].twin == 2;
        for (int x = 0; x < width(); ++x) {
            Word filled;
            if (m_geometry.limit == TurnLimit::RoomBelow) {
                waiting[x] &= m_fits[state][x] << 1;
                for (const Point cell : to.cells) {
                    look(x, exit.unkicked + cell + Point{0, -1}, filled);
                    waiting[x] &= ~filled;
                }
                continue;
            }
            Word unblocked = ~Word{};
            for (int y = to.height - 1; flatThree && y >= 0; --y) {
                for (const Point cell : to.cells) {
                    if (cell.y != y)
                        continue;
                    look(x, exit.unkicked + cell, filled);
                    if (cell.x + to.corner.x == 1)
                        waiting[x] &= ~(unblocked & filled);
                    unblocked &= ~filled;
                }
            }
        }
    }

    /// The positions in column `x` for which the cell `by` away is filled, or outside the well.
    LUOFANG_KERNEL void look(int x, Point by, Word& filled) const
    {
        const Word rows = m_board[x + by.x] | static_cast<Lane>(~rowsBelow(m_geometry.wellHeight));
        filled = by.y >= 0 ? rows >> by.y : ~(~rows << -by.y);
    }

    /// Leaves those of the positions from which the piece can move in no direction.
    LUOFANG_KERNEL void keepStuck(int state, int x, Word& rows) const
    {
        const Row& fits = m_fits[state];
        rows &= ~(fits[x - 1] | fits[x + 1] | fits[x] >> 1 | fits[x] << 1);
    }

    /// Makes mini spins of the positions where a turn leaves the piece stuck.
    LUOFANG_KERNEL void splitStuckSpins(int state, int x, Word& plain, Word& mini,
                                        const Word& full) const
    {
        Word stuck = plain;
        keepStuck(state, x, stuck);
        const bool startsHere = state == m_entrance.state && x == m_entrance.at.x;
        plain &= startsHere ? ~stuck | m_start : ~stuck;
        if (recordsTurns())
            stuck &= m_turnedInto[state][x] | m_kickedFar[state][x];
        mini |= stuck & ~full;
    }

    /// Sorts a T's resting positions by the spins with which they can be reached.
    LUOFANG_KERNEL void splitCornerSpins(int state, int x, Word& plain, Word& mini,
                                         Word& full) const
    {
        const auto& corners = m_geometry.shapes[state].spinCorners;
        Word filled[4];
        for (int i = 0; i < 4; ++i)
            look(x, corners[i], filled[i]);
        const Word front = filled[0] & filled[1];
        const Word three =
            (front & (filled[2] | filled[3])) | (filled[2] & filled[3] & (filled[0] | filled[1]));

        const Word& turned = m_turnedInto[state][x];
        const Word& kicked = m_kickedFar[state][x];
        full = plain & three & (kicked | (turned & front));
        mini = plain & three & turned & ~front;

        // Without a spin the piece gets here by a shift or a fall, or it starts here.
        const Row& reached = m_reached[state];
        Word slid =
            (m_instant ? turned | kicked : reached[x]) >> 1 | reached[x - 1] | reached[x + 1];
        if (state == m_entrance.state && x == m_entrance.at.x)
            slid |= m_start;
        slid &= m_fits[state][x];
        if (m_instant)
            fall(slid, m_fits[state][x]);
        plain &= ~three | slid;
    }

    const Geometry& m_geometry;
    int m_width = m_geometry.wellWidth;
    int m_states = m_geometry.states;
    bool m_recordsTurns = m_geometry.cornerSpins;
    bool m_openSky = false;
    bool m_instant = false;
    Entrance m_entrance;
    Word m_start{};
    Row m_board;
    Positions m_fits;
    Positions m_reached;
    Positions m_turnedFrom;
    Positions
        m_turnedInto; ///< by any kick but the far one; only with `m_recordsTurns`, like the next
    Positions m_kickedFar;
};

} // namespace luofang
