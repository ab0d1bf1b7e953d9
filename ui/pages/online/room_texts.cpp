#include "room_texts.h"

#include "ui/text/names.h"

namespace luofang {

QString RoomTexts::team(int team)
{
    return team == 0 ? tr("Red team") : tr("Blue team");
}

QString RoomTexts::terms(const net::Terms& terms)
{
    return QStringList{net::plainLine(Names::rules(terms.rules), net::longestRoomName),
                       tr("First to %1").arg(terms.roundsToWin),
                       terms.hasTeams ? tr("Two teams") : tr("Free for all")}
        .join(" · ");
}

QString RoomTexts::winners(const std::vector<net::Member>& winners, bool hasTeams)
{
    if (winners.empty())
        return {};
    return hasTeams ? team(winners.front().team) : winners.front().name;
}

std::vector<net::Member> RoomTexts::winnersOf(const net::Round& round)
{
    std::vector<net::Member> winners;
    for (Seat seat = 0; seat < round.seatCount(); ++seat) {
        if (round.isWonBy(seat))
            winners.push_back(round.start.players[seat]);
    }
    return winners;
}

QString RoomTexts::round(const net::Round& round, std::optional<Seat> own)
{
    const QString winner = winners(winnersOf(round), round.hasTeams);
    const QString result = !round.ruling         ? tr("broken off")
                           : winner.isEmpty()    ? tr("drawn")
                           : !own                ? tr("won by %1").arg(winner)
                           : round.isWonBy(*own) ? tr("won")
                                                 : tr("lost");
    return tr("Round %1").arg(round.start.number + 1LL) + " · " + result;
}

QString RoomTexts::status(const net::RoomVisit& visit)
{
    const net::RoomClient& client = *visit.client();
    if (client.state() == net::RoomClient::State::Ended)
        return visit.lastWord();
    if (client.state() == net::RoomClient::State::Redialling) {
        return client.isInRound() && client.seat()
                   ? tr("The connection has dropped. Play on: nothing is lost if it is back within "
                        "30 seconds.")
                   : tr("The connection has dropped. Trying again…");
    }
    return client.isInRound() ? tr("A round is in play.") : waitingFor(client);
}

QString RoomTexts::waitingFor(const net::RoomClient& client)
{
    QStringList away;
    QStringList unready;
    std::array<int, 2> teams{};
    for (const net::Member& member : client.roster().members) {
        if (!member.isSeated)
            continue;
        ++teams[member.team];
        if (member.isAway)
            away.append(member.name);
        else if (!member.isReady && member.id != client.self().id)
            unready.append(member.name);
    }
    const QString comma = tr(", ", "between names");
    if (!away.isEmpty())
        return tr("Waiting for the connection of %1.").arg(away.join(comma));
    if (client.roster().seatedCount() < 2)
        return tr("A match needs two players. The host can also seat a computer.");
    if (client.terms().hasTeams && std::ranges::min(teams) == 0)
        return tr("Each team needs a player.");
    if (!unready.isEmpty())
        return tr("Not ready yet: %1").arg(unready.join(comma));
    if (client.self().isSeated && !client.self().isReady)
        return tr("The others are ready.");
    // Computers alone play no match, and a club's room starts only once it is full.
    return client.roster().stage == net::Roster::Stage::Lobby &&
                   client.roster().seatedCount() < client.terms().seats
               ? tr("Waiting for more players.")
               : tr("Everyone is ready.");
}

} // namespace luofang
