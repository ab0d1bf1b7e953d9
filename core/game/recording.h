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

/// Who or what played a board.
struct Role {
    enum class Kind : std::uint8_t { Person, Engine, Program, Recording };

    Kind kind = Kind::Person;
    int level = 0; ///< the engine's; 0 for its full strength
    int pace = 0;  ///< the engine's, in pieces a minute; 0 for its level's own

    friend bool operator==(const Role&, const Role&) = default;
};

/// The game as it stood at the recording's end.
Game playedOut(const Recording& recording);

/// How many pieces were placed before its last player took the game over.
int piecesInherited(const Recording& recording);

/// The unfinished game that its first `inputs` make by the time `end`.
Recording cutShort(Recording recording, std::size_t inputs, Time end);

} // namespace luofang
