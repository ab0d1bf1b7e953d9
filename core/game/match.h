#pragma once

#include "recording.h"

#include <deque>

namespace luofang {

/// A board's place in a match, from 0.
using Seat = int;

struct SeatEvent {
    Seat seat = 0;
    Event event;
};
using SeatEvents = std::vector<SeatEvent>;

/// One or two games on one clock. It records every input, passes attacks to the other seat as
/// garbage, and lets the last one standing win. Solo play is a match with one seat.
class Match {
public:
    /// All setups must have the same countdown.
    explicit Match(const std::vector<Setup>& setups, SeatEvents* events = nullptr);
    /// Goes on from where these recordings end.
    explicit Match(std::vector<Recording> recordings);

    void advanceTo(Time time, SeatEvents* events = nullptr);
    void apply(Seat seat, Input input, SeatEvents* events = nullptr);
    /// Sets inputs to be applied as their times come, in place of any set before. They are dropped,
    /// and the keys that they hold released, as soon as the seat's piece locks.
    void schedule(Seat seat, const std::vector<Input>& inputs);
    [[nodiscard]] Time nextDeadline() const;

    [[nodiscard]] int seatCount() const { return static_cast<int>(m_seats.size()); }
    [[nodiscard]] const Game& game(Seat seat = 0) const { return m_seats[seat].game; }
    /// The seat's game up to now.
    [[nodiscard]] Recording recording(Seat seat = 0) const;
    [[nodiscard]] bool hasSchedule(Seat seat) const { return !m_seats[seat].scheduled.empty(); }
    [[nodiscard]] Time now() const { return m_now; }
    [[nodiscard]] bool isOver() const;
    /// Nobody in solo play, in a draw, or before the end.
    [[nodiscard]] std::optional<Seat> winner() const;

private:
    struct Place {
        Game game;
        std::vector<Input> inputs;
        std::deque<Input> scheduled;
        Events fresh; ///< not yet passed on
    };

    void stepTo(Time time, SeatEvents* events);
    void record(Place& place, Input input);
    void dropSchedule(Place& place);
    void passOnEvents(SeatEvents* events);

    std::vector<Place> m_seats;
    Time m_now{};
};

} // namespace luofang
