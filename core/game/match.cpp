#include "match.h"

#include <utility>

namespace luofang {

Match::Match(const std::vector<Setup>& setups, SeatEvents* events)
{
    for (const Setup& setup : setups) {
        Events fresh;
        const Game game(setup, &fresh);
        m_seats.push_back({.game = game, .fresh = std::move(fresh)});
    }
    m_now = game().now();
    passOnEvents(events);
}

Match::Match(std::vector<Recording> recordings) : m_now(Time::min())
{
    for (Recording& recording : recordings) {
        m_seats.push_back({.game = playedOut(recording), .inputs = std::move(recording.inputs)});
        m_now = std::max(m_now, m_seats.back().game.now());
    }
}

void Match::advanceTo(Time time, SeatEvents* events)
{
    // One deadline at a time, so that an attack arrives when it was made.
    while (!isOver() && nextDeadline() <= time && nextDeadline() != never)
        stepTo(nextDeadline(), events);
    if (!isOver())
        stepTo(time, events);
}

void Match::stepTo(Time time, SeatEvents* events)
{
    m_now = std::clamp(time, m_now, longestGame);
    for (Place& place : m_seats)
        place.game.advanceTo(m_now, &place.fresh);
    passOnEvents(events);

    for (Place& place : m_seats) {
        while (!place.scheduled.empty() && place.scheduled.front().at <= m_now) {
            const Input input = place.scheduled.front();
            place.scheduled.pop_front();
            record(place, input);
            passOnEvents(events);
        }
    }
}

void Match::apply(Seat seat, Input input, SeatEvents* events)
{
    advanceTo(input.at, events);
    record(m_seats[seat], input);
    passOnEvents(events);
}

void Match::record(Place& place, Input input)
{
    const bool isKey = input.kind == InputKind::Press || input.kind == InputKind::Release;
    if (place.game.isOver() || !input.isValid())
        return;
    if (isKey) {
        const Key key = allKeys[input.value];
        const bool isDown = place.game.state().held.has(key);
        if (!place.game.hasKey(key) || isDown == (input.kind == InputKind::Press))
            return;
    }
    input.at = m_now;
    place.inputs.push_back(input);
    place.game.apply(input, &place.fresh);
}

void Match::schedule(Seat seat, const std::vector<Input>& inputs)
{
    m_seats[seat].scheduled.assign(inputs.begin(), inputs.end());
}

void Match::dropSchedule(Place& place)
{
    for (const Input& input : std::exchange(place.scheduled, {})) {
        if (input.kind == InputKind::Release)
            record(place, input);
    }
}

void Match::passOnEvents(SeatEvents* events)
{
    // Passing events on makes more of them, so go round until all is quiet.
    const auto isQuiet = [](const Place& place) { return place.fresh.empty(); };
    while (!std::all_of(m_seats.begin(), m_seats.end(), isQuiet)) {
        for (Seat seat = 0; seat < seatCount(); ++seat) {
            Place& other = m_seats[(seat + 1) % seatCount()];
            for (const Event& event : std::exchange(m_seats[seat].fresh, {})) {
                if (events != nullptr)
                    events->push_back({seat, event});
                if (event.kind == EventKind::Locked || event.kind == EventKind::Ended)
                    dropSchedule(m_seats[seat]);
                if (seatCount() == 1)
                    continue;
                if (event.kind == EventKind::Locked && event.lock.sent > 0)
                    record(other, {m_now, InputKind::Garbage, event.lock.sent});
                if (event.kind == EventKind::Ended) {
                    const Outcome outcome = game(seat).state().outcome;
                    const bool lost = outcome == Outcome::ToppedOut || outcome == Outcome::Resigned;
                    record(other, Input::end(m_now, lost ? Outcome::Won : Outcome::Finished));
                }
            }
        }
    }
}

Time Match::nextDeadline() const
{
    Time deadline = never;
    for (const Place& place : m_seats) {
        deadline = std::min(deadline, place.game.nextDeadline());
        if (!place.scheduled.empty() && !place.game.isOver())
            deadline = std::min(deadline, place.scheduled.front().at);
    }
    return deadline;
}

Recording Match::recording(Seat seat) const
{
    const Place& place = m_seats[seat];
    return {place.game.setup(), place.inputs, place.game.now(), place.game.checksum()};
}

bool Match::isOver() const
{
    return std::all_of(m_seats.begin(), m_seats.end(),
                       [](const Place& place) { return place.game.isOver(); });
}

std::optional<Seat> Match::winner() const
{
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (game(seat).isOver() && game(seat).state().outcome == Outcome::Won)
            return seat;
    }
    return std::nullopt;
}

} // namespace luofang
