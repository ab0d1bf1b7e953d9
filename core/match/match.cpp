#include "match.h"

#include "targeting.h"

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
    const auto reach = [this](const Place& place) { return std::min(m_now, place.knownUntil); };
    const auto hasDue = [&](const Place& place) {
        return !place.scheduled.empty() && place.scheduled.front().at <= reach(place);
    };
    // A fed board's inputs may lie behind the match's clock, and keep their own times.
    for (Place& place : m_seats) {
        if (!place.isFed || !hasDue(place))
            place.game.advanceTo(reach(place), &place.fresh);
    }
    passOnEvents(events);

    for (Place& place : m_seats) {
        for (; !place.foretold.empty() && place.foretold.front().at <= reach(place);
             place.foretold.pop_front()) {
            record(place, place.foretold.front());
            passOnEvents(events);
        }
        while (hasDue(place)) {
            const Input input = place.scheduled.front();
            place.scheduled.pop_front();
            if (place.isFed)
                place.game.advanceTo(input.at, &place.fresh);
            record(place, input);
            passOnEvents(events);
        }
        if (place.isFed) {
            place.game.advanceTo(reach(place), &place.fresh);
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
    input.at = place.game.now();
    place.inputs.push_back(input);
    place.game.apply(input, &place.fresh);
}

void Match::schedule(Seat seat, const std::vector<Input>& inputs)
{
    if (!isFed(seat))
        m_seats[seat].scheduled.assign(inputs.begin(), inputs.end());
}

void Match::feed(Seat seat, const std::vector<Input>& inputs, Time knownUntil)
{
    Place& place = m_seats[seat];
    place.isFed = true;
    place.knownUntil = knownUntil;
    place.scheduled.insert(place.scheduled.end(), inputs.begin(), inputs.end());
}

void Match::foretell(Seat seat, const std::vector<Input>& attacks, Time until)
{
    m_seats[seat].foretold.assign(attacks.begin(), attacks.end());
    m_seats[seat].foretoldUntil = until;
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
            for (const Event& event : std::exchange(m_seats[seat].fresh, {})) {
                if (events != nullptr)
                    events->push_back({seat, event});
                if (event.kind == EventKind::Ended ||
                    (event.kind == EventKind::Locked && !isFed(seat)))
                    dropSchedule(m_seats[seat]);
                if (event.kind == EventKind::Locked && event.lock.sent > 0)
                    sendAttacks(seat, event.lock);
                if (event.kind == EventKind::Ended)
                    settleEndOf(seat);
            }
        }
    }
}

std::vector<Seat> Match::rivalsOf(Seat seat) const
{
    std::vector<Seat> rivals;
    for (Seat other = 0; other < seatCount(); ++other) {
        if (other != seat && !game(other).isOver())
            rivals.push_back(other);
    }
    return rivals;
}

void Match::sendAttacks(Seat from, const Lock& lock)
{
    for (const Seat target : targetsOf(game(from), from, rivalsOf(from))) {
        if (isFed(target) || (isFed(from) && m_now <= m_seats[target].foretoldUntil))
            continue;
        for (const int rows : lock.packets)
            deliver(target, from, rows);
    }
}

void Match::deliver(Seat seat, Seat from, int rows)
{
    for (const Attack& attack : attacksOn(game(seat), from, rows))
        record(m_seats[seat], Input::of(m_now, attack));
}

void Match::receive(Seat seat, Seat from, int rows, SeatEvents* events)
{
    deliver(seat, from, rows);
    passOnEvents(events);
}

void Match::settleEndOf(Seat seat)
{
    const Outcome outcome = game(seat).state().outcome;
    const bool lost = outcome == Outcome::ToppedOut || outcome == Outcome::Resigned;
    const std::vector<Seat> rivals = rivalsOf(seat);
    if (lost && rivals.size() > 1)
        return;
    for (const Seat rival : rivals)
        record(m_seats[rival], Input::end(m_now, lost ? Outcome::Won : Outcome::Finished));
}

Time Match::nextDeadline() const
{
    Time deadline = never;
    for (const Place& place : m_seats) {
        Time next = place.game.nextDeadline();
        if (!place.scheduled.empty() && !place.game.isOver())
            next = std::min(next, place.scheduled.front().at);
        if (!place.foretold.empty() && !place.game.isOver())
            next = std::min(next, place.foretold.front().at);
        if (next <= place.knownUntil)
            deadline = std::min(deadline, next);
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
