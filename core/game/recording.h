#pragma once

#include "game.h"

namespace luofang {

/// One player's game, whole or unfinished, as what it takes to play it again. An opponent's
/// attacks are among the inputs, so each board of a match replays by itself.
struct Recording {
    Setup setup;
    std::vector<Input> inputs; ///< in order of time
    Time end{};
    std::uint64_t checksum = 0; ///< of the game at `end`

    friend bool operator==(const Recording&, const Recording&) = default;
};

/// The game as it stood at the recording's end.
Game playedOut(const Recording& recording);

} // namespace luofang
