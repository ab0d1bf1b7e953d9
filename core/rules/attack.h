#pragma once

// What a lock does to garbage: the one account of it, for the game and the engine alike.

#include "scoring.h"

namespace luofang {

/// How the fight stands as a piece locks.
struct FightState {
    int waiting = 0;        ///< rows
    int ripe = 0;           ///< those of them that may rise
    int garbageCleared = 0; ///< by this piece
    int pieces = 0;         ///< placed before it
    int sent = 0;           ///< rows, before it
    Time at{};
};

/// Rows that are sent together, and so share a hole: a surge's three, the clear's own, and a
/// perfect clear's.
using Packets = std::array<int, 5>;

struct Exchange {
    int attack = 0;    ///< before cancelling
    int cancelled = 0; ///< of the waiting rows, the oldest first
    int sent = 0;
    Packets packets{}; ///< what `sent` is made of
    int rising = 0;    ///< of the rows that are left, the oldest first
};

Exchange exchangeOf(const Rules& rules, const Clear& clear, const FightState& fight);

/// The rows that breaking this chain of back-to-backs would send, before any growth.
int surgeOf(const AttackRules& rules, int chain);

} // namespace luofang
