#include "round.h"

#include "core/formats/presets.h"

#include <algorithm>
#include <numeric>

namespace luofang::net {

Round::Round(const Terms& terms, RoundStart begun)
    : start(std::move(begun)),
      setup{.rules = terms.rules, .mode = *findMode("versus"), .seed = start.seed},
      roundsToWin(terms.roundsToWin), hasTeams(terms.hasTeams),
      streams(start.players.size(), {.until = -setup.mode.countdown})
{
}

std::optional<Seat> Round::conclude(const Ruling& ruled)
{
    std::optional<Seat> differing;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        Recording ended = endedAs(setup, streams[seat], ruled.endings[seat]);
        if (ended.checksum != ruled.endings[seat].checksum)
            differing = seat;
        streams[seat] = {std::move(ended.inputs), ended.end};
    }
    ruling = ruled;
    return differing;
}

std::optional<Seat> Round::seatOf(MemberId id) const
{
    const auto found = std::ranges::find(start.players, id, &Member::id);
    if (found == start.players.end())
        return std::nullopt;
    return static_cast<Seat>(found - start.players.begin());
}

Side Round::sideOf(Seat seat) const
{
    return hasTeams ? start.players[seat].team : seat;
}

QStringList Round::winners() const
{
    QStringList names;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        if (isWonBy(seat))
            names.append(start.players[seat].name);
    }
    return names;
}

int Round::winsOf(Seat seat) const
{
    return start.players[seat].wins + (isWonBy(seat) ? 1 : 0);
}

std::vector<Seat> Round::seatsFrom(std::optional<Seat> first) const
{
    std::vector<Seat> seats(seatCount());
    std::iota(seats.begin(), seats.end(), 0);
    if (first) {
        std::ranges::stable_sort(seats, {}, [&](Seat seat) {
            return std::pair(seat != *first, sideOf(seat) != sideOf(*first));
        });
    }
    return seats;
}

Recording Round::recording(Seat seat) const
{
    const Stream& stream = streams[seat];
    Recording whole = cutShort({setup, stream.inputs}, stream.inputs.size(), stream.until);
    // A stream that goes on after its game would make a file that cannot be read.
    std::erase_if(whole.inputs, [&](const Input& input) { return input.at > whole.end; });
    return whole;
}

Replay Round::replay(std::optional<Seat> first) const
{
    const std::vector<Seat> seats = seatsFrom(first);
    Replay replay{.playedAt = playedAt,
                  .series = Series{.draws = start.draws, .roundsToWin = roundsToWin}};
    for (const Seat seat : seats) {
        const Member& player = start.players[seat];
        replay.players.push_back({player.name, recording(seat), player.role});
        replay.series->wins.push_back(player.wins);
        for (Input& input : replay.players.back().recording.inputs) {
            if (input.kind != InputKind::Attack)
                continue;
            Attack attack = input.attack();
            attack.from = static_cast<Seat>(std::ranges::find(seats, attack.from) - seats.begin()) %
                          seatCount();
            input = Input::of(input.at, attack);
        }
    }
    return replay;
}

} // namespace luofang::net
