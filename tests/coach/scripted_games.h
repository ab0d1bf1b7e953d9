#pragma once

#include "core/formats/board_text.h"
#include "core/formats/move_script.h"
#include "core/formats/presets.h"

namespace luofang::test {

/// A game that starts at once, on this board and with these pieces first.
inline Setup setupOn(const QString& board, const QString& queue, const QString& mode = "marathon",
                     const QString& rules = "modern")
{
    Setup setup = presetSetup(rules, mode, 1);
    setup.mode.countdown = {};
    setup.position.board = *parseBoard(board, setup.rules.field);
    setup.position.queue = *parseQueue(queue);
    return setup;
}

inline Recording recordingOf(const Setup& setup, const QString& moves)
{
    Match match({setup});
    if (!playMoves(match, moves))
        qFatal("Bad moves: %s", qPrintable(moves));
    return match.recording();
}

} // namespace luofang::test
