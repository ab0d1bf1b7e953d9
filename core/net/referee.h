#pragma once

#include "stream.h"

#include <deque>

namespace luofang::net {

/// Why the referee puts a board out of the round.
enum class Foul : std::uint8_t {
    Checksum,  ///< it plays out differently here
    Forbidden, ///< an input that is not a player's to make
    Ahead,
    Behind,
    IgnoresAttacks,
    TooManyInputs,
};

/// Plays every board of a round again from its player's batches. It alone works out the attacks and
/// the winner. Each `now` is the host's own clock, in the round's time.
class Referee {
public:
    /// A batch that is older than this when it comes is late, and one that is as far ahead a foul.
    static constexpr Time leeway = std::chrono::seconds{3};
    /// For this long a player who is in touch may stay late, or leave a volley untaken.
    static constexpr Time forbearance = std::chrono::seconds{8};
    /// Nothing excuses more than this: a little over the longest drop.
    static constexpr Time longestLag = std::chrono::seconds{40};

    /// One board for each entry of `sides`.
    Referee(const Setup& setup, const std::vector<Side>& sides);

    /// After a foul the board has resigned.
    std::optional<Foul> take(Seat seat, const Batch& batch, Time now);
    /// The seat's connection is back, so what is late was not its player's doing.
    void excuse(Seat seat, Time now);
    /// Resigns for the seat, where its stream ends.
    void forfeit(Seat seat);
    [[nodiscard]] bool isFarBehind(Seat seat, Time now) const;
    /// Those that are yet to be sent to the seat.
    std::vector<Volley> takeVolleys(Seat seat);

    /// Nothing while the streams so far leave it open.
    [[nodiscard]] std::optional<Ruling> ruling() const;
    [[nodiscard]] int seatCount() const { return static_cast<int>(m_boards.size()); }
    [[nodiscard]] const Game& game(Seat seat) const { return m_boards[seat].game; }
    [[nodiscard]] const Stream& stream(Seat seat) const { return m_boards[seat].stream; }

private:
    struct Flying {
        Seat from = 0;
        int rows = 0; ///< less those that were cancelled on the way
        Time sentAt{};
    };
    struct Replayed {
        Game game;
        Side side = 0;
        Stream stream;
        std::deque<Flying> flying; ///< sent to it, and not yet marked in its stream
        std::vector<Volley> unsent;
        std::int64_t inputsTaken = 0;
        Time heardAt{};
        Time excusedAt{};
        std::optional<Time> lateSince;
    };

    std::optional<Foul> play(Seat seat, const Batch& batch, Time now);
    static std::optional<Foul> checkClock(Replayed& board, Time until, Time now);
    void advance(Seat seat, Time time, Time now);
    void record(Seat seat, const Input& input, Time now);
    void attack(Seat from, const Events& events, Time now);
    [[nodiscard]] Ruling rulingAt(Time time, std::optional<Side> winner) const;

    std::vector<Replayed> m_boards;
};

} // namespace luofang::net
