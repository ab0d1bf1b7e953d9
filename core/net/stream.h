#pragma once

// A board as it crosses the network: what its player sends, and what the host says of it.

#include "core/game/recording.h"

namespace luofang::net {

/// A round that lasts this long is drawn.
inline constexpr Time longestRound = std::chrono::hours{1};
/// On average over the round so far. A bot that presses a key every 5 ms makes 400.
inline constexpr int mostInputsPerSecond = 500;

/// A board's inputs, as far as they are known.
struct Stream {
    std::vector<Input> inputs;
    Time until{};
};

/// Rows on their way to a board.
struct Volley {
    Seat from = 0;
    int rows = 0;
    /// The rows that the receiver had sent, as far as the host knew. Any more cross this volley.
    int seen = 0;

    friend bool operator==(const Volley&, const Volley&) = default;
};

/// Stands among a player's inputs where the next volley reached the board.
constexpr Input volleyMark(Time at)
{
    return {at, InputKind::Attack, 0};
}

/// What a player did since the batch before.
struct Batch {
    int round = 0;
    std::vector<Input> inputs;
    Time until{};
    std::uint32_t checksum = 0; ///< the low half of the game's, at `until`

    friend bool operator==(const Batch&, const Batch&) = default;
};

/// Where a board's stream ends. Its player may have gone on a little before hearing of that.
struct Ending {
    int inputs = 0;
    Time at{};
    Outcome outcome = Outcome::ToppedOut;
    std::uint64_t checksum = 0;

    friend bool operator==(const Ending&, const Ending&) = default;
};

/// Boards of one side do not attack each other. Without teams each seat is a side.
using Side = int;

/// How a round came out.
struct Ruling {
    std::vector<Ending> endings; ///< by seat
    std::optional<Side> winner;

    friend bool operator==(const Ruling&, const Ruling&) = default;
};

/// The stream up to that ending, with the checksum that it really plays out to.
Recording endedAs(const Setup& setup, const Stream& stream, const Ending& ending);

} // namespace luofang::net
