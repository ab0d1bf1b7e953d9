#pragma once

// What the network sees of a position. Each group of inputs has one member switched on, or one for
// each column. Changing anything here or in network_sight.h calls for training: see docs/engine.md.

#include "evaluator.h"
#include "reflection.h"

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
    [[nodiscard]] LUOFANG_KERNEL constexpr int at(int value, int copy = 0) const
    {
        return first + copy * size + (value < size ? value : size - 1);
    }
    [[nodiscard]] constexpr bool has(int input) const
    {
        return input >= first && input < first + size * copies;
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
inline constexpr Group ledgeShape = spare.then(81, 4);
inline constexpr Group ledgeRows = ledgeShape.then(64, 2);
inline constexpr Group baseRows = ledgeRows.then(256);
inline constexpr Group topCave = baseRows.then(6, 7);
inline constexpr Group risen = topCave.then(9);
inline constexpr Group openGarbage = risen.then(6);
inline constexpr Group chain = openGarbage.then(12);
inline constexpr Group peace = chain.then(2);
inline constexpr int count = peace.then(0).first;

/// The input that is on in a position's reflection whenever this one is on in the position.
constexpr int reflectedInput(int input)
{
    const auto reflectedSteps = [](int both) { return 9 * (8 - both % 9) + 8 - both / 9; };
    for (const Group& group : {pieceWait, steps, columnHeight, underTop, spare, ledgeShape}) {
        if (!group.has(input))
            continue;
        const int value = (input - group.first) % group.size;
        const int copy = (input - group.first) / group.size;
        if (pieceWait.has(input))
            return group.at(value, static_cast<int>(reflected(allPieceTypes[copy])));
        if (spare.has(input))
            return group.at(static_cast<int>(reflected(allPieceTypes[value])), copy);
        if (ledgeShape.has(input))
            return group.at(reflectedSteps(value), copy);
        return group.at(steps.has(input) ? reflectedSteps(value) : value, group.copies - 1 - copy);
    }
    return input;
}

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

} // namespace luofang::inputs
