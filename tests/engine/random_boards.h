#pragma once

#include "core/engine/situation.h"
#include "core/formats/board_text.h"
#include "core/formats/presets.h"

namespace luofang::test {

inline Situation situationOn(const QString& board, const QString& queue, Aim aim = Aim::Attack)
{
    return {.aim = aim, .board = *parseBoard(board), .queue = *parseQueue(queue)};
}

/// A ragged stack with caves and overhangs, of up to `height` rows, none of them full.
inline Board raggedBoard(const Rules& rules, int height, Random& random)
{
    Board board = rules.field.emptyBoard();
    const int percent = 35 + random.below(50);
    for (int x = 0; x < board.width(); ++x) {
        for (int y = std::max(0, height - random.below(5)) - 1; y >= 0; --y) {
            if (random.below(100) < percent)
                board.set({x, y}, Cell::Garbage);
        }
    }
    board.clearFullRows();
    return board;
}

inline Rules resized(Rules rules, int width, int height)
{
    rules.field.width = width;
    rules.field.height = height;
    return rules;
}

} // namespace luofang::test
