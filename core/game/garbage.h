#pragma once

// Where a game's garbage comes from, and when it rises: attacks, a dig and a tide.

#include "event.h"
#include "game_state.h"
#include "setup.h"

namespace luofang {

/// Rows that have risen into the board.
struct Risen {
    int rows = 0;
    bool hadRoom = true; ///< no cell was pushed out at the top
};

/// Lays out a dig's first rows, and sets a tide going.
void startGarbage(const Setup& setup, GameState& state);

/// Rows from no seat, for which the game draws a hole.
void queueRows(GameState& state, int rows);
void queueAttack(GameState& state, const Attack& attack);

/// Cancels and sends, and returns how many of the waiting rows are to rise.
int fight(const Rules& rules, GameState& state, Lock& lock, int garbageCleared);
/// Fills a dig up again, and then raises so many of the waiting rows.
Risen raiseAfterLock(const Setup& setup, GameState& state, int waitingRows);
/// Returns the hole of the tide's row that is due, and sets the time of the next.
int takeTideRow(const Setup& setup, GameState& state);

} // namespace luofang
