#include "referee.h"

#include "core/match/targeting.h"

#include <algorithm>
#include <map>
#include <utility>

namespace luofang::net {
namespace {

bool isPlayersOwn(const Input& input)
{
    using enum InputKind;
    return input.kind == Press || input.kind == Release ||
           (input.kind >= Das && input.kind <= DropGuard) ||
           input == Input::end(input.at, Outcome::Resigned);
}

} // namespace

Referee::Referee(const Setup& setup, const std::vector<Side>& sides)
{
    const Game game(setup);
    for (const Side side : sides) {
        m_boards.push_back({.game = game,
                            .side = side,
                            .stream = {.until = game.now()},
                            .heardAt = game.now(),
                            .excusedAt = game.now()});
    }
}

std::optional<Foul> Referee::take(Seat seat, const Batch& batch, Time now)
{
    if (game(seat).isOver())
        return std::nullopt;
    const std::optional<Foul> foul = play(seat, batch, now);
    m_boards[seat].stream.until = game(seat).now();
    if (foul)
        forfeit(seat);
    return foul;
}

std::optional<Foul> Referee::play(Seat seat, const Batch& batch, Time now)
{
    Replayed& board = m_boards[seat];
    if (batch.until < board.game.now())
        return Foul::Forbidden;
    if (const std::optional<Foul> foul = checkClock(board, batch.until, now))
        return foul;
    board.inputsTaken += std::ssize(batch.inputs);
    const auto seconds = (batch.until + board.game.mode().countdown) / std::chrono::seconds{1};
    if (board.inputsTaken > (seconds + 1) * mostInputsPerSecond)
        return Foul::TooManyInputs;

    for (const Input& input : batch.inputs) {
        const bool takesVolley = input == volleyMark(input.at) && !board.flying.empty();
        if (input.at < board.game.now() || input.at > batch.until || !input.isValid() ||
            !(takesVolley || isPlayersOwn(input)))
            return Foul::Forbidden;
        advance(seat, input.at, now);
        if (!takesVolley) {
            record(seat, input, now);
            continue;
        }
        const Flying volley = board.flying.front();
        board.flying.pop_front();
        for (const Attack& part : attacksOn(board.game, volley.from, volley.rows))
            record(seat, Input::of(input.at, part), now);
    }
    advance(seat, batch.until, now);

    if (static_cast<std::uint32_t>(board.game.checksum()) != batch.checksum)
        return Foul::Checksum;
    if (board.flying.empty())
        return std::nullopt;
    const Time sentAt = board.flying.front().sentAt;
    const Time due = std::min(std::max(sentAt, board.excusedAt) + forbearance,
                              sentAt + longestLag + forbearance);
    return batch.until > due ? std::optional{Foul::IgnoresAttacks} : std::nullopt;
}

/// After a drop the late batches come in a rush and catch up. From a slow clock they keep coming.
std::optional<Foul> Referee::checkClock(Replayed& board, Time until, Time now)
{
    if (until > now + leeway)
        return Foul::Ahead;
    const bool wasSilent = now - std::exchange(board.heardAt, now) > leeway;
    if (until >= now - leeway) {
        board.lateSince.reset();
        return std::nullopt;
    }
    if (wasSilent || !board.lateSince)
        board.lateSince = now;
    board.excusedAt = now;
    return now - *board.lateSince > forbearance ? std::optional{Foul::Behind} : std::nullopt;
}

void Referee::excuse(Seat seat, Time now)
{
    m_boards[seat].excusedAt = now;
    m_boards[seat].lateSince.reset();
}

void Referee::forfeit(Seat seat)
{
    record(seat, Input::end(game(seat).now(), Outcome::Resigned), {});
}

bool Referee::isFarBehind(Seat seat, Time now) const
{
    return !game(seat).isOver() && now - game(seat).now() > longestLag;
}

std::vector<Volley> Referee::takeVolleys(Seat seat)
{
    return std::exchange(m_boards[seat].unsent, {});
}

void Referee::advance(Seat seat, Time time, Time now)
{
    Events events;
    m_boards[seat].game.advanceTo(time, &events);
    attack(seat, events, now);
}

void Referee::record(Seat seat, const Input& input, Time now)
{
    Replayed& board = m_boards[seat];
    if (board.game.isOver())
        return;
    Events events;
    board.stream.inputs.push_back(input);
    board.game.apply(input, &events);
    attack(seat, events, now);
}

void Referee::attack(Seat from, const Events& events, Time now)
{
    Replayed& sender = m_boards[from];
    for (const Event& event : events) {
        if (event.kind != EventKind::Locked || event.lock.sent == 0)
            continue;
        std::vector<Seat> rivals;
        for (Seat seat = 0; seat < seatCount(); ++seat) {
            if (m_boards[seat].side != sender.side && !game(seat).isOver())
                rivals.push_back(seat);
        }
        for (int rows : event.lock.packets) {
            // On one machine these rows would have been waiting already. `OwnBoard` reckons alike.
            for (Flying& crossing : sender.flying) {
                const int cancelled =
                    sender.game.rules().garbage.cancels ? std::min(rows, crossing.rows) : 0;
                crossing.rows -= cancelled;
                rows -= cancelled;
            }
            if (rows == 0)
                continue;
            for (const Seat target : targetsOf(sender.game, from, rivals)) {
                m_boards[target].flying.push_back({from, rows, now});
                m_boards[target].unsent.push_back({from, rows, game(target).stats().sent});
            }
        }
    }
}

/// By the boards' own clocks, so that a slow link neither wins nor loses a close finish.
std::optional<Ruling> Referee::ruling() const
{
    struct Fate {
        Time lasted = Time::min();
        bool isOut = true;
    };
    std::map<Side, Fate> fates;
    for (const Replayed& board : m_boards) {
        const Game& game = board.game;
        if ((game.isOver() && game.state().outcome == Outcome::Finished) ||
            game.now() >= longestRound)
            return rulingAt(std::min(game.now(), longestRound), std::nullopt);
        Fate& fate = fates[board.side];
        fate = {std::max(fate.lasted, game.now()), fate.isOut && game.isOver()};
    }

    const auto best = std::ranges::max_element(fates, {}, [](const auto& entry) {
        return std::pair(!entry.second.isOut, entry.second.lasted);
    });
    Time end = -game(0).mode().countdown;
    for (const auto& [side, fate] : fates) {
        if (side != best->first && !fate.isOut)
            return std::nullopt;
        if (side != best->first)
            end = std::max(end, fate.lasted);
    }
    if (best->second.lasted > end)
        return rulingAt(end, best->first);
    return best->second.isOut ? std::optional{rulingAt(end, std::nullopt)} : std::nullopt;
}

Ruling Referee::rulingAt(Time time, std::optional<Side> winner) const
{
    Ruling ruling{.winner = winner};
    for (const Replayed& board : m_boards) {
        const std::vector<Input>& inputs = board.stream.inputs;
        const Time at = std::min(time, board.game.now());
        const bool wasOut = board.game.isOver() && board.game.now() <= time;
        Ending ending{.inputs = static_cast<int>(
                          std::ranges::upper_bound(inputs, at, {}, &Input::at) - inputs.begin()),
                      .at = at,
                      .outcome = wasOut   ? board.game.state().outcome
                                 : winner ? Outcome::Won
                                          : Outcome::Finished};
        ending.checksum = endedAs(board.game.setup(), board.stream, ending).checksum;
        ruling.endings.push_back(ending);
    }
    return ruling;
}

} // namespace luofang::net
