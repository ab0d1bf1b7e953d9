#pragma once

#include "core/game/recording.h"

#include <deque>

namespace luofang {

struct SeatEvent {
    Seat seat = 0;
    Event event;
};
using SeatEvents = std::vector<SeatEvent>;

/// One to eight boards. It records every input, turns attacks into inputs of their receivers, and
/// lets the last one standing win. Solo play is a match with one seat.
///
/// Each board has its own clock. It keeps up with the match's, unless it is fed.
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
    /// Makes the seat a recording that is still arriving: it takes these inputs at their times, and
    /// its clock stops at `knownUntil` until more are fed. What it receives is among them, so the
    /// match sends it no attacks.
    void feed(Seat seat, const std::vector<Input>& inputs, Time knownUntil = never);
    /// Lets the seat receive these attacks at their times, in place of those that the fed seats
    /// send up to `until`: a recording shows what really arrived, and with which holes.
    void foretell(Seat seat, const std::vector<Input>& attacks, Time until);
    /// Gives the seat a packet of rows now, also from a board that is not in this match.
    void receive(Seat seat, Seat from, int rows, SeatEvents* events = nullptr);
    [[nodiscard]] Time nextDeadline() const;

    [[nodiscard]] int seatCount() const { return static_cast<int>(m_seats.size()); }
    [[nodiscard]] const Game& game(Seat seat = 0) const { return m_seats[seat].game; }
    /// The seat's game up to now.
    [[nodiscard]] Recording recording(Seat seat = 0) const;
    [[nodiscard]] const std::vector<Input>& inputs(Seat seat = 0) const
    {
        return m_seats[seat].inputs;
    }
    [[nodiscard]] bool hasSchedule(Seat seat) const { return !m_seats[seat].scheduled.empty(); }
    [[nodiscard]] bool isFed(Seat seat) const { return m_seats[seat].isFed; }
    /// The time that the board's clock shows when the match's shows `time`.
    [[nodiscard]] Time clockOf(Seat seat, Time time) const
    {
        return std::min(time, m_seats[seat].knownUntil);
    }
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
        bool isFed = false;
        Time knownUntil = never;
        std::deque<Input> foretold;
        Time foretoldUntil = Time::min();
    };

    void stepTo(Time time, SeatEvents* events);
    void record(Place& place, Input input);
    void dropSchedule(Place& place);
    void passOnEvents(SeatEvents* events);
    [[nodiscard]] std::vector<Seat> rivalsOf(Seat seat) const;
    void sendAttacks(Seat from, const Lock& lock);
    void deliver(Seat seat, Seat from, int rows);
    void settleEndOf(Seat seat);

    std::vector<Place> m_seats;
    Time m_now{};
};

} // namespace luofang
