#include "room_result.h"

#include "room_texts.h"
#include "ui/kit/seal_words.h"
#include "ui/pages/versus/versus_names.h"

namespace luofang {

OverlayCard::Content RoomResult::of(const net::RoomClient& client)
{
    const net::Round& round = *client.round();
    const std::vector<Seat> seats = round.seatsFrom(client.seat().value_or(0));
    const std::vector<int> wins = seriesOf(round, seats.front()).wins;
    const Time length = std::ranges::max_element(round.streams, {}, &net::Stream::until)->until;
    OverlayCard::Content content{.subheading = VersusNames::scoreAndTime(wins, length)};
    addVerdict(content, client);
    if (seats.size() > 2) {
        content.table = table(round);
        return content;
    }
    content.comparison.emplace();
    for (const int side : {0, 1}) {
        content.comparison->names[side] = round.start.players[seats[side]].name;
        content.comparison->figures[side] =
            VersusNames::allFigures(playedOut(round.recording(seats[side])));
    }
    return content;
}

Series RoomResult::seriesOf(const net::Round& round, Seat first)
{
    Series series{.roundsToWin = round.roundsToWin};
    if (round.hasTeams || round.seatCount() == 2)
        series.wins = {round.winsOf(first), round.winsOf(round.seatsFrom(first).back())};
    return series;
}

void RoomResult::addVerdict(OverlayCard::Content& content, const net::RoomClient& client)
{
    const net::Round& round = *client.round();
    const bool isFinal = client.matchEnd() && !client.matchEnd()->winners.empty();
    const std::vector<net::Member> winners =
        isFinal ? client.matchEnd()->winners : RoomTexts::winnersOf(round);
    if (winners.empty()) {
        content.seal = round.ruling ? seal_words::drawn : seal_words::pause;
        content.heading = round.ruling ? VersusNames::drawn() : tr("The round was broken off");
        return;
    }
    const bool hasWon = std::ranges::count(winners, client.self().id, &net::Member::id) > 0;
    content.seal = hasWon || !client.seat() ? seal_words::won : seal_words::lost;
    const bool isOwn = !round.hasTeams && (hasWon || (client.seat() && round.seatCount() == 2));
    content.heading =
        isOwn ? VersusNames::ownResult(hasWon, isFinal)
              : VersusNames::victoryOf(RoomTexts::winners(winners, round.hasTeams), isFinal);
}

QList<QStringList> RoomResult::table(const net::Round& round)
{
    std::vector<Seat> seats = round.seatsFrom(std::nullopt);
    std::ranges::stable_sort(seats, std::greater{}, [&](Seat seat) {
        return std::pair(round.isWonBy(seat), round.streams[seat].until);
    });
    QList<QStringList> rows{VersusNames::tableTitles()};
    for (const Seat seat : seats) {
        rows.append(VersusNames::tableRow(round.start.players[seat].name, round.winsOf(seat),
                                          playedOut(round.recording(seat))));
    }
    return rows;
}

} // namespace luofang
