#pragma once

// What the network sees of a position. Each group of inputs has one member switched on, or one for
// each column. Changing anything here calls for training anew: see docs/engine.md.

#include "evaluator.h"

namespace luofang::inputs {

inline constexpr int width = 10;
/// The network reads stacks up to this height.
inline constexpr int tallest = 28;

/// A run of inputs. Values beyond its end count as its last.
struct Group {
    int first = 0;
    int size = 0;
    int copies = 1;

    [[nodiscard]] constexpr Group then(int nextSize, int nextCopies = 1) const
    {
        return {first + size * copies, nextSize, nextCopies};
    }
    [[nodiscard]] constexpr int at(int value, int copy = 0) const
    {
        return first + copy * size + std::min(value, size - 1);
    }
};

inline constexpr int tWaits = 5;

inline constexpr Group pieceWait{0, 18, pieceTypeCount};
inline constexpr Group steps = pieceWait.then(81, width - 2);
inline constexpr Group columnHeight = steps.then(12, width);
inline constexpr Group underTop = columnHeight.then(32, width);
inline constexpr Group lowest = underTop.then(20);
inline constexpr Group highest = lowest.then(28);
inline constexpr Group centre = highest.then(28);
inline constexpr Group owed = centre.then(14);
inline constexpr Group holes = owed.then(24);
inline constexpr Group caves = holes.then(14);
inline constexpr Group overhangs = caves.then(6);
inline constexpr Group holeRows = overhangs.then(18);
inline constexpr Group coverRows = holeRows.then(16);
inline constexpr Group digWork = coverRows.then(32);
inline constexpr Group rowGaps = digWork.then(24);
inline constexpr Group readyRows = rowGaps.then(10, 2);
inline constexpr Group fewCells = readyRows.then(46);
inline constexpr Group doubleSlot = fewCells.then(9, tWaits);
inline constexpr Group tripleSlot = doubleSlot.then(9, tWaits);
inline constexpr Group streak = tripleSlot.then(8, 2);
inline constexpr Group spare = streak.then(pieceTypeCount, 2);
inline constexpr int count = spare.then(0).first;

/// Calls `add(input)` for what is known of the coming pieces. Returns how long the next T takes,
/// from 1 to `tWaits` - 1.
template <class Add>
int describeQueue(std::span<const PieceType> queue, PieceSet bag, const Add& add)
{
    constexpr int seen = 6;
    const int known = static_cast<int>(queue.size());
    const int left = std::popcount(bag);
    int tWait = 0;
    for (const PieceType type : allPieceTypes) {
        int wait = static_cast<int>(std::find(queue.begin(), queue.end(), type) - queue.begin());
        const bool visible = wait < known;
        if (!visible)
            wait += bag == 0 ? 4 : (bag >> indexOf(type) & 1U) != 0 ? left / 2 : left + 3;
        add(pieceWait.at(visible ? std::min(wait, seen - 1) : seen + wait, static_cast<int>(type)));
        if (type == PieceType::T)
            tWait = std::min(1 + wait / 2, tWaits - 1);
    }
    return tWait;
}

/// A stack's columns, with a wall on either side.
struct StackSurvey {
    using Rows = std::uint32_t;

    LUOFANG_KERNEL explicit StackSurvey(const Stack& stack)
    {
        Rows one = 0;
        Rows two = 0;
        Rows three = 0;
        Rows four = 0;
        filled[0] = filled[width + 1] = shade[0] = shade[width + 1] = ~Rows{0};
        heights[0] = heights[width + 1] = tallest;
#pragma GCC unroll 10
        for (int x = 1; x <= width; ++x) {
            filled[x] = static_cast<Rows>(stack.columns[x - 1]);
            heights[x] = 31 - std::countl_zero(filled[x] << 1U | 1U);
            shade[x] = (Rows{1} << heights[x]) - 1;
            four |= three & ~filled[x];
            three |= two & ~filled[x];
            two |= one & ~filled[x];
            one |= ~filled[x];
        }
        lackOne = ~two;
        lackTwo = two & ~three;
        lackThree = three & ~four;
    }

    /// The best place for a T-spin double: 0 for none, else by its roof and the rows that it fills.
    [[nodiscard]] LUOFANG_KERNEL int doubleSlot() const
    {
        Rows roofed = 0;
        Rows bare = 0;
#pragma GCC unroll 8
        for (int x = 2; x < width; ++x) {
            const Rows notch = filled[x - 1] & filled[x + 1] & ~shade[x];
            const Rows openLeft = ~shade[x - 1] >> 1U;
            const Rows openRight = ~shade[x + 1] >> 1U;
            bare |= notch & openLeft & openRight;
            roofed |= notch & ((openLeft & ~filled[x + 1] >> 1U & filled[x + 1] >> 2U) |
                               (openRight & ~filled[x - 1] >> 1U & filled[x - 1] >> 2U));
        }
        const Rows notches = roofed != 0 ? roofed : bare;
        return (notches != 0) + 4 * (roofed != 0) + 2 * ((notches & lackOne) != 0) +
               ((notches & lackThree >> 1U) != 0);
    }

    /// The same for an upright T that is kicked in under a ledge, as in a T-spin triple.
    [[nodiscard]] LUOFANG_KERNEL int tripleSlot(unsigned ledges) const
    {
        int best = 0;
        for (; ledges != 0; ledges &= ledges - 1) {
            const int ledge = std::countr_zero(ledges);
            // Under a ledge two high, row -1 wraps round to the top bit. The weights were trained
            // so.
            const int y = (heights[ledge] - 3) & 31;
            for (const int side : {-1, 1}) {
                const int x = ledge + side;
                if ((filled[x] >> y & 15U) != 0 || heights[ledge - side] > heights[ledge])
                    continue;
                const bool roofed =
                    (filled[x] >> y & 16U) != 0 && (filled[x + side] >> y & 8U) != 0;
                const auto rows =
                    static_cast<int>((lackOne >> y & 1U) + (lackTwo >> ((y + 1) & 31) & 1U) +
                                     (lackOne >> ((y + 2) & 31) & 1U));
                best = std::max(best, 1 + rows + 4 * roofed);
            }
        }
        return best;
    }

    std::array<Rows, width + 2> filled;
    std::array<Rows, width + 2> shade; ///< the rows up to the column's top
    std::array<int, width + 2> heights;
    Rows lackOne; ///< the rows with exactly one empty cell
    Rows lackTwo;
    Rows lackThree;
};

template <class Add>
LUOFANG_KERNEL inline void describeHoles(const StackSurvey& survey, int height, const Add& add)
{
    using Rows = StackSurvey::Rows;
    int holeCount = 0;
    int caveCount = 0;
    int gapCount = 0;
    Rows rows = 0;
    Rows open = 0;
    Rows cover = 0;
    const Rows all = (Rows{1} << height) - 1;
#pragma GCC unroll 10
    for (int x = 1; x <= width; ++x) {
        const Rows hole = survey.shade[x] ^ survey.filled[x];
        const Rows tops = hole & ~(hole >> 1U);
        holeCount += std::popcount(hole);
        caveCount += std::popcount(tops);
        gapCount += std::popcount(all & survey.filled[x - 1] & ~survey.filled[x]);
        rows |= hole;
        open |= hole & ~(survey.shade[x - 1] & survey.shade[x + 1]);
        // The carry runs up through the cells that lie on each hole.
        cover |= survey.filled[x] & ~(survey.filled[x] + (tops << 1U));
    }
    // The cells to fill before the rows over the highest hole are gone.
    const Rows lid = cover & ~((Rows{1} << std::bit_width(rows & ~open)) - 1);
    int work = 0;
#pragma GCC unroll 10
    for (int x = 1; x <= width; ++x)
        work += std::popcount(lid & ~survey.filled[x]);

    add(holes.at(holeCount));
    add(caves.at(caveCount));
    add(overhangs.at(std::popcount(open)));
    add(holeRows.at(std::popcount(rows)));
    add(coverRows.at(std::popcount(cover)));
    add(digWork.at(work));
    add(rowGaps.at(gapCount - height));
}

/// Calls `add(input)` for the rest of a position.
template <class Add>
LUOFANG_KERNEL inline void describe(const Stack& stack, const SideState& side, int tWait,
                                    const Add& add)
{
    const StackSurvey survey(stack);
    const auto& heights = survey.heights;
    int low = tallest;
#pragma GCC unroll 10
    for (int x = 1; x <= width; ++x)
        low = std::min(low, heights[x]);

    unsigned ledges = 0;
    int step = 0;
#pragma GCC unroll 10
    for (int x = 1; x <= width; ++x) {
        const int before = step;
        step = std::clamp(heights[x] - heights[x - 1], -4, 4) + 4;
        if (x > 2)
            add(steps.first + (x - 3) * steps.size + 9 * before + step);
        add(columnHeight.at(heights[x] - low, x - 1));
        const auto gaps = static_cast<int>((~RowSet{survey.filled[x]} << 6U) >> heights[x] & 31U);
        add(underTop.first + (x - 1) * underTop.size + gaps);
        ledges |= static_cast<unsigned>(gaps >> 3 == 2) << x;
    }
    describeHoles(survey, stack.height, add);

    const int due = side.waiting + side.risen;
    const int backToBack = side.streak.backToBack ? 1 : 0;
    add(lowest.at(low));
    add(highest.at(stack.height + due));
    add(centre.at(std::max({heights[4], heights[5], heights[6], heights[7]}) + due));
    add(owed.at(due));
    add(readyRows.at(std::countr_one(survey.lackOne >> low), side.spare == PieceType::I));
    add(streak.at(side.streak.clears, backToBack));
    add(spare.at(static_cast<int>(side.spare.value_or(PieceType::O)), backToBack));

    // A perfect clear is in sight only on a low stack, and only with the right number of cells.
    int cells = -1;
    if (stack.height <= 6 && side.risen == 0) {
        cells = 0;
        for (int x = 1; x <= width; ++x)
            cells += std::popcount(survey.filled[x]);
        cells = stack.height <= 4 ? cells : 41 + cells % 4;
    }
    add(fewCells.at(cells + 1));

    const int wait = side.spare == PieceType::T ? 0 : tWait;
    add(doubleSlot.at(survey.doubleSlot(), wait));
    add(tripleSlot.at(survey.tripleSlot(ledges), wait));
}

} // namespace luofang::inputs
