#include "garbage.h"

#include <algorithm>

namespace luofang {
namespace {

int nextDigHole(const Setup& setup, GameState& state)
{
    const int width = setup.rules.field.width;
    const int messiness = setup.mode.messiness;
    if (messiness >= 100 || state.holeRandom.below(100) < messiness)
        state.lastHole = (state.lastHole + 1 + state.holeRandom.below(width - 1)) % width;
    return state.lastHole;
}

Risen raiseDigRows(const Setup& setup, GameState& state)
{
    const int shown = std::min(10, setup.rules.field.height / 2);
    Risen rise;
    for (; state.garbageToCome > 0 && state.board.garbageRowCount() < shown; ++rise.rows) {
        rise.hadRoom &= state.board.raise(nextDigHole(setup, state));
        --state.garbageToCome;
    }
    return rise;
}

} // namespace

void startGarbage(const Setup& setup, GameState& state)
{
    if (setup.mode.tide.every > Time{})
        state.tideAt = state.tideEvery = setup.mode.tide.every;
    state.garbageToCome = setup.mode.garbageRows;
    state.lastHole = state.holeRandom.below(setup.rules.field.width);
    raiseDigRows(setup, state);
}

void queueRows(GameState& state, int rows)
{
    state.garbage.push({rows, state.holeRandom.below(state.board.width()), state.now});
}

void queueAttack(GameState& state, const Attack& attack)
{
    // The sender drew the hole from here, and must find another next time.
    state.holeRandom.next();
    state.lastAttacker = attack.from;
    state.garbage.push({attack.rows, attack.hole % state.board.width(), state.now + attack.delay});
}

int fight(const Rules& rules, GameState& state, Lock& lock, int garbageCleared)
{
    const Exchange exchange = exchangeOf(rules, lock.clear,
                                         {.waiting = state.garbage.rows(),
                                          .ripe = state.garbage.ripeRows(state.now),
                                          .garbageCleared = garbageCleared,
                                          .pieces = state.stats.pieces,
                                          .sent = state.stats.sent,
                                          .at = state.now});
    lock.attack = exchange.attack;
    lock.sent = exchange.sent;
    lock.packets = exchange.packets;
    for (int row = 0; row < exchange.cancelled; ++row)
        state.garbage.pop();
    return exchange.rising;
}

Risen raiseAfterLock(const Setup& setup, GameState& state, int waitingRows)
{
    Risen rise = raiseDigRows(setup, state);
    for (int row = 0; row < waitingRows; ++row)
        rise.hadRoom &= state.board.raise(state.garbage.pop());
    rise.rows += waitingRows;
    return rise;
}

int takeTideRow(const Setup& setup, GameState& state)
{
    const Tide& tide = setup.mode.tide;
    state.tideEvery = std::max(tide.shortest, state.tideEvery * tide.percent / 100);
    state.tideAt += state.tideEvery;
    return nextDigHole(setup, state);
}

} // namespace luofang
