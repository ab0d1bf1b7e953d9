#include "room_result.h"

#include "room_texts.h"
#include "ui/kit/seal_words.h"
#include "ui/pages/versus/versus_names.h"
#include "ui/text/names.h"

namespace luofang {

OverlayCard::Content RoomResult::of(const net::RoomClient& client)
{
    const net::Round& round = *client.round();
    const std::vector<Seat> seats = round.seatsFrom(client.seat().value_or(0));
    const std::vector<int> wins = seriesOf(round, seats.front()).wins;
    const Time length = std::ranges::max_element(round.streams, {}, &net::Stream::until)->until;
    const QString time = Names::time(std::max(length, Time{}), false);
    OverlayCard::Content content{
        .subheading = wins.empty()
                          ? tr("Time %1").arg(time)
                          : tr("Rounds %1 : %2 · Time %3").arg(wins[0]).arg(wins[1]).arg(time)};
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
        content.heading = round.ruling ? tr("The round is drawn") : tr("The round was broken off");
        return;
    }
    const bool hasWon = std::ranges::count(winners, client.self().id, &net::Member::id) > 0;
    content.seal = hasWon || !client.seat() ? seal_words::won : seal_words::lost;
    if (hasWon && !round.hasTeams) {
        content.heading = isFinal ? tr("You win the match") : tr("You win the round");
    } else if (client.seat() && round.seatCount() == 2 && !round.hasTeams) {
        content.heading = isFinal ? tr("You lose the match") : tr("You lose the round");
    } else {
        content.heading = (isFinal ? tr("%1 wins the match") : tr("%1 wins the round"))
                              .arg(RoomTexts::winners(winners, round.hasTeams));
    }
}

QList<QStringList> RoomResult::table(const net::Round& round)
{
    std::vector<Seat> seats = round.seatsFrom(std::nullopt);
    std::ranges::stable_sort(seats, std::greater{}, [&](Seat seat) {
        return std::pair(round.isWonBy(seat), round.streams[seat].until);
    });
    QList<QStringList> rows{{{}, tr("Rounds"), tr("Time"), tr("Attack")}};
    for (const Seat seat : seats) {
        const Game game = playedOut(round.recording(seat));
        rows.append({round.start.players[seat].name, Names::number(round.winsOf(seat)),
                     Names::time(std::max(game.now(), Time{}), false),
                     Names::number(game.stats().attack)});
    }
    return rows;
}

} // namespace luofang
