#pragma once

#include "core/base/game_time.h"
#include "core/field/board.h"
#include "core/rules/attack.h"

#include <vector>

namespace luofang {

enum class EventKind : std::uint8_t {
    Spawned, ///< a new turn began; a piece that comes in by a hold is `Held`
    Held,
    Shifted,
    Turned,
    Fell,        ///< by `rows`, through gravity or soft drop
    HardDropped, ///< by `rows`; `Locked` follows
    Locked,
    LevelChanged,
    GarbageQueued, ///< `rows` more are waiting
    GarbageRose,   ///< by `rows`
    Emptied,       ///< an endless game topped out and goes on
    Ended,
};

/// What a lock brought about.
struct Lock {
    Clear clear;
    RowSet clearedRows = 0;
    int attack = 0;
    int sent = 0;      ///< what is left of the attack after cancelling
    Packets packets{}; ///< what that is made of
    int presses = 0;   ///< of shift and turn keys, since the piece came in
    bool softDropped = false;
};

/// Something that happened in a game, for views, sounds and bots to act on.
struct Event {
    EventKind kind = EventKind::Spawned;
    Time at{};
    Piece piece; ///< the piece in play, after the event
    Cells cells{};
    int rows = 0;
    Lock lock; ///< for `Locked`
};

using Events = std::vector<Event>;

} // namespace luofang
