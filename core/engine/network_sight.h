#pragma once

// Finds the inputs that are on. The code reads as if for one position, but it has no branch and no
// bit-counting instruction, so that compilers run it on a whole batch in vector registers.

#include "network_inputs.h"

namespace luofang::inputs {

using Rows = std::uint32_t;

// Unlike the standard ones, these take and give values, which keeps their operands in registers.
LUOFANG_KERNEL inline int lesser(int a, int b)
{
    return a < b ? a : b;
}
LUOFANG_KERNEL inline int greater(int a, int b)
{
    return a > b ? a : b;
}
/// 1 for any rows, 0 for none.
LUOFANG_KERNEL inline int anyOf(Rows rows)
{
    return static_cast<int>((rows | (0 - rows)) >> 31U);
}
LUOFANG_KERNEL inline Rows below(int row)
{
    return (Rows{1} << row) - 1;
}

/// `std::bit_width` of fewer than 31 rows, read from the exponent of a float.
LUOFANG_KERNEL inline int topOf(Rows rows)
{
    // Without neighbouring bits the conversion cannot round up.
    const auto sparse = static_cast<float>(static_cast<int>(rows & ~(rows >> 1U)));
    return greater((std::bit_cast<int>(sparse) >> 23) - 126, 0);
}

/// Counts the rows of up to thirty sets.
class RowTally {
public:
    LUOFANG_KERNEL void add(Rows rows)
    {
        rows -= rows >> 1U & 0x5555'5555U;
        rows = (rows & 0x3333'3333U) + (rows >> 2U & 0x3333'3333U);
        m_bytes += (rows + (rows >> 4U)) & 0x0F0F'0F0FU;
    }
    [[nodiscard]] LUOFANG_KERNEL int total() const
    {
        const Rows pairs = (m_bytes & 0x00FF'00FFU) + (m_bytes >> 8U & 0x00FF'00FFU);
        return static_cast<int>((pairs & 0xFFFFU) + (pairs >> 16U));
    }

private:
    Rows m_bytes = 0;
};

LUOFANG_KERNEL inline int countOf(Rows rows)
{
    RowTally tally;
    tally.add(rows);
    return tally.total();
}

/// A stack's columns, with a wall on either side.
struct StackSurvey {
    template <class Column>
    LUOFANG_KERNEL explicit StackSurvey(const Column& column)
    {
        Rows one = 0;
        Rows two = 0;
        Rows three = 0;
        filled[0] = filled[width + 1] = shade[0] = shade[width + 1] = ~Rows{0};
        heights[0] = heights[width + 1] = tallest;
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x) {
            filled[x] = column(x - 1);
            heights[x] = topOf(filled[x]);
            shade[x] = below(heights[x]);
            low = lesser(low, heights[x]);
            high = greater(high, heights[x]);
            lackMore |= three & ~filled[x];
            three |= two & ~filled[x];
            two |= one & ~filled[x];
            one |= ~filled[x];
        }
        lackOne = ~two;
        lackTwo = two & ~three;
        lackThree = three & ~lackMore;
    }

    /// From the column on the left, from 0 for four down to 8 for four up.
    [[nodiscard]] LUOFANG_KERNEL int stepTo(int x) const
    {
        return lesser(greater(heights[x] - heights[x - 1], -4), 4) + 4;
    }

    /// The empty ones of the five cells under the column's top one, which is just above bit 4.
    [[nodiscard]] LUOFANG_KERNEL int gapsUnderTop(int x) const
    {
        const int y = heights[x] - 6;
        return static_cast<int>(~filled[x] >> greater(y, 0) << greater(-y, 0) & 31U);
    }

    /// How near to full each of `rowCount` rows from `y` up is, in two bits for each.
    [[nodiscard]] LUOFANG_KERNEL int fullness(int y, int rowCount) const
    {
        return static_cast<int>(((lackTwo | lackMore) >> y & below(rowCount)) |
                                ((lackThree | lackMore) >> y & below(rowCount)) << rowCount);
    }

    /// The best place for a T-spin double: 0 for none, else by its roof and the rows that it fills.
    [[nodiscard]] LUOFANG_KERNEL int doubleSlot() const
    {
        Rows roofed = 0;
        Rows bare = 0;
        LUOFANG_UNROLL(8)
        for (int x = 2; x < width; ++x) {
            const Rows notch = filled[x - 1] & filled[x + 1] & ~shade[x];
            const Rows openLeft = ~shade[x - 1] >> 1U;
            const Rows openRight = ~shade[x + 1] >> 1U;
            bare |= notch & openLeft & openRight;
            roofed |= notch & ((openLeft & ~filled[x + 1] >> 1U & filled[x + 1] >> 2U) |
                               (openRight & ~filled[x - 1] >> 1U & filled[x - 1] >> 2U));
        }
        const Rows notches = roofed != 0 ? roofed : bare;
        return anyOf(notches) + 4 * anyOf(roofed) + 2 * anyOf(notches & lackOne) +
               anyOf(notches & lackThree >> 1U);
    }

    /// The same for an upright T that is kicked in under a ledge, as in a T-spin triple.
    [[nodiscard]] LUOFANG_KERNEL int tripleSlot() const
    {
        // The sets hold the row of the T's lowest cell.
        Rows bare = 0;
        Rows roofed = 0;
        LUOFANG_UNROLL(10)
        for (int ledge = 1; ledge <= width; ++ledge) {
            const Rows under = (shade[ledge] ^ shade[ledge] >> 1U) >> 2U & ~filled[ledge] >> 1U;
            LUOFANG_UNROLL(2)
            for (int side = -1; side <= 1; side += 2) {
                const int x = ledge + side;
                if (x < 1 || x > width)
                    continue;
                const Rows pairs = filled[x] | filled[x] >> 1U;
                const Rows slot = under & ~(pairs | pairs >> 2U | shade[ledge - side] >> 3U);
                bare |= slot;
                roofed |= slot & filled[x] >> 4U & filled[x + side] >> 3U;
            }
        }
        const Rows places = roofed != 0 ? roofed : bare;
        const Rows bottom = places & lackOne;
        const Rows middle = places & lackTwo >> 1U;
        const Rows top = places & lackOne >> 2U;
        return anyOf(places) + 4 * anyOf(roofed) + anyOf(bottom | middle | top) +
               anyOf((bottom & middle) | (top & (bottom | middle))) + anyOf(bottom & middle & top);
    }

    // Plain arrays, which compilers take apart more readily.
    Rows filled[width + 2];
    Rows shade[width + 2]; ///< the rows up to the column's top
    int heights[width + 2];
    int low = tallest;
    int high = 0;
    Rows lackOne; ///< the rows with exactly one empty cell
    Rows lackTwo;
    Rows lackThree;
    Rows lackMore = 0;
};

/// What the network sees of a batch of positions, each in a lane of its own.
class Sight {
public:
    static constexpr int lanes = Evaluator::batchSize;

    /// `tWait` is what `describeQueue` gave. Rows from `tallest` up are left out.
    LUOFANG_KERNEL void set(int lane, const Stack& stack, const SideState& side, int tWait)
    {
        unrolled<width>([&](int x) LUOFANG_KERNEL {
            m_columns[x][lane] = static_cast<Rows>(stack.columns[x]);
        });
        m_garbageRows[lane] = static_cast<Rows>(side.garbageRows);
        m_waiting[lane] = side.waiting;
        m_risen[lane] = side.risen;
        m_clears[lane] = side.streak.clears;
        m_backToBack[lane] = side.streak.backToBack ? 1 : 0;
        m_chain[lane] = side.streak.chain;
        m_spare[lane] = static_cast<int>(side.spare.value_or(PieceType::O));
        m_tWait[lane] = tWait;
    }

    /// Works out the inputs of every lane.
    LUOFANG_KERNEL void look()
    {
        for (int lane = 0; lane < lanes; ++lane) {
            const StackSurvey survey(
                [&](int x) LUOFANG_KERNEL { return m_columns[x][lane] & below(tallest); });
            int slot = 0;
            const auto add = [&](int input) LUOFANG_KERNEL { m_inputs[slot++][lane] = input; };
            describeSurface(survey, add);
            describeHoles(survey, add);
            describeSide(survey, lane, add);
            describeLedges(survey, lane);
        }
    }

    /// Calls `add(input)` for each that is on, apart from those of the queue and of peace.
    template <class Add>
    LUOFANG_KERNEL void forEach(int lane, bool hasSurge, const Add& add) const
    {
        LUOFANG_UNROLL(4)
        for (const Lanes<int>& input : m_inputs)
            add(input[lane]);
        if (hasSurge)
            add(chain.at(m_chain[lane]));
        for (Rows ledges = m_ledges[lane]; ledges != 0; ledges &= ledges - 1)
            add(m_ledgeInputs[std::countr_zero(ledges)][lane]);
    }

private:
    template <class Value>
    using Lanes = Value[lanes];

    /// As many as the three functions that follow add.
    static constexpr int steadyInputs = (3 * width + 1) + 8 + 10;

    template <class Add>
    LUOFANG_KERNEL static void describeSurface(const StackSurvey& survey, const Add& add)
    {
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x) {
            if (x > 2)
                add(steps.at(0, x - 3) + 9 * survey.stepTo(x - 1) + survey.stepTo(x));
            add(columnHeight.at(survey.heights[x] - survey.low, x - 1));
            add(underTop.at(0, x - 1) + survey.gapsUnderTop(x));
        }
        add(lowest.at(survey.low));
        add(baseRows.at(survey.fullness(survey.low, 4)));

        // A perfect clear is in sight only on a low stack, and only with the right number of cells.
        RowTally cells;
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x)
            cells.add(survey.filled[x]);
        const int few = survey.high <= 4 ? cells.total() : 41 + (cells.total() & 3);
        add(fewCells.at(survey.high <= 6 ? few + 1 : 0));
    }

    template <class Add>
    LUOFANG_KERNEL static void describeHoles(const StackSurvey& survey, const Add& add)
    {
        RowTally holeCount;
        RowTally caveCount;
        RowTally gapCount;
        Rows rows = 0;
        Rows open = 0;
        Rows cover = 0;
        Rows shafts = 0;
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x) {
            const Rows hole = survey.shade[x] ^ survey.filled[x];
            const Rows tops = hole & ~(hole >> 1U);
            holeCount.add(hole);
            caveCount.add(tops);
            gapCount.add(below(survey.high) & survey.filled[x - 1] & ~survey.filled[x]);
            rows |= hole;
            shafts |= hole ^ tops;
            open |= hole & ~(survey.shade[x - 1] & survey.shade[x + 1]);
            // The carry runs up through the cells that lie on each hole.
            cover |= survey.filled[x] & ~(survey.filled[x] + (tops << 1U));
        }
        // The cells to fill before the rows over the highest hole are gone.
        const int sealed = topOf(rows & ~open);
        const Rows lid = cover & ~below(sealed);
        RowTally work;
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x)
            work.add(lid & ~survey.filled[x]);
        // How many rows a piece can clear in that hole, once the lid is off.
        const int depth = sealed - topOf(~shafts & below(sealed) >> 1U);

        add(holes.at(holeCount.total()));
        add(caves.at(caveCount.total()));
        add(overhangs.at(countOf(open)));
        add(holeRows.at(countOf(rows)));
        add(coverRows.at(countOf(cover)));
        add(digWork.at(work.total()));
        add(rowGaps.at(greater(gapCount.total() - survey.high, 0)));
        add(topCave.at(depth, lesser(countOf(lid), topCave.copies - 1)));
    }

    template <class Add>
    LUOFANG_KERNEL void describeSide(const StackSurvey& survey, int lane, const Add& add) const
    {
        const int* heights = survey.heights;
        const int due = m_waiting[lane] + m_risen[lane];
        const int middle =
            greater(greater(heights[4], heights[5]), greater(heights[6], heights[7]));
        add(highest.at(survey.high + due));
        add(centre.at(middle + due));
        add(owed.at(due));
        add(risen.at(m_risen[lane]));
        add(openGarbage.at(countOf(m_garbageRows[lane] >> survey.low)));

        const int held = m_spare[lane];
        const Rows ready = survey.lackOne >> survey.low;
        add(readyRows.at(topOf(ready & ~(ready + 1)),
                         held == static_cast<int>(PieceType::I) ? 1 : 0));
        add(streak.at(m_clears[lane], m_backToBack[lane]));
        add(spare.at(held, m_backToBack[lane]));
        const int tWait = m_tWait[lane];
        const int wait = held == static_cast<int>(PieceType::T) ? 0 : tWait;
        add(doubleSlot.at(survey.doubleSlot(), wait));
        add(tripleSlot.at(survey.tripleSlot(), wait));
    }

    /// The columns with a gap just under their top, where pieces tuck and spin, have two inputs
    /// more.
    LUOFANG_KERNEL void describeLedges(const StackSurvey& survey, int lane)
    {
        Rows ledges = 0;
        LUOFANG_UNROLL(10)
        for (int x = 1; x <= width; ++x) {
            const int gaps = survey.gapsUnderTop(x);
            const int y = survey.heights[x] - 3;
            m_ledgeInputs[x - 1][lane] =
                ledgeShape.at(9 * survey.stepTo(x) + survey.stepTo(x + 1), gaps >> 2 & 3);
            m_ledgeInputs[width + x - 1][lane] =
                ledgeRows.at(survey.fullness(greater(y, 0), 3), gaps >> 3 & 1);
            const auto isLedge = static_cast<Rows>(gaps >> 4);
            ledges |= isLedge << (x - 1) | (y >= 0 ? isLedge : 0) << (width + x - 1);
        }
        m_ledges[lane] = ledges;
    }

    alignas(64) Lanes<Rows> m_columns[width]{};
    Lanes<Rows> m_garbageRows{};
    Lanes<int> m_waiting{};
    Lanes<int> m_risen{};
    Lanes<int> m_clears{};
    Lanes<int> m_backToBack{};
    Lanes<int> m_chain{};
    Lanes<int> m_spare{};
    Lanes<int> m_tWait{};

    Lanes<int> m_inputs[steadyInputs]{};
    Lanes<int> m_ledgeInputs[2 * width]{};
    Lanes<Rows> m_ledges{}; ///< a bit for each of `m_ledgeInputs` that is on
};

} // namespace luofang::inputs
