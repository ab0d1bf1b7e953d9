#pragma once

// How a game's score, level and grade follow from its pieces.

#include "event.h"
#include "game_state.h"
#include "setup.h"

namespace luofang {

void startProgress(const Setup& setup, GameState& state);
void addScore(const Setup& setup, GameState& state, std::int64_t points);
/// For each piece that comes from the queue.
void countDeal(Stats& stats, PieceType type);
/// For each piece after the first.
void countEntry(const Setup& setup, GameState& state);
void countLock(const Setup& setup, GameState& state, const Lock& lock);
/// The player's own change of speed.
void chooseLevel(const Setup& setup, GameState& state, int level);

} // namespace luofang
