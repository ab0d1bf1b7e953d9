#pragma once

// Turns as positions of their own, so that they can be judged in a mirror too.

#include "core/coach/move_judge.h"
#include "core/coach/turn.h"
#include "core/engine/reflection.h"
#include "core/training/coming_pieces.h"
#include "core/training/drill.h"

namespace luofang::test {

/// The verdict on the first of these turns, as they were played and in the mirror.
inline std::array<Verdict, 2> verdictsBothWays(std::span<const Turn> turns)
{
    std::array<Verdict, 2> verdicts{};
    for (const bool inMirror : {false, true}) {
        std::vector<Turn> line;
        for (const Turn& turn : turns) {
            Drill drill = Drill::of(turn.situation, {});
            Position& position = drill.setup.position;
            // The randomizer's own pieces, and its bag, are not mirrored.
            position.queue = turn.situation.piecesInSight();
            position.draws = 0;
            if (inMirror)
                position = mirrored(position);
            drill.setup.mode.gravity = turn.situation.hasGravity();
            drill.setup.mode.queueOnly = true;
            const int width = turn.situation.board().width();
            line.push_back(
                {drill.game(), inMirror ? reflected(turn.placement, width) : turn.placement});
        }
        const Steps own = stepsOf(line);
        verdicts[inMirror ? 1 : 0] =
            judgeMove(line.front().situation, line.front().placement, std::span(own).subspan(1))
                .verdict;
    }
    return verdicts;
}

} // namespace luofang::test
