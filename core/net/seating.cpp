#include "seating.h"

#include "room_words.h"

#include <algorithm>
#include <set>

namespace luofang::net {

const Member& Seating::add(Member member, bool wantsSeat)
{
    member.id = MemberId{++m_lastId};
    member.name = freeName(member.name);
    m_roster.members.push_back(member);
    if (wantsSeat)
        m_queue.append(member.id);
    fillSeats();
    return m_roster.members.back();
}

void Seating::remove(MemberId id)
{
    std::erase_if(m_roster.members, [id](const Member& member) { return member.id == id; });
    m_queue.removeAll(id);
    fillSeats();
}

void Seating::grant(MemberId id, Wish::Kind wish)
{
    Member& who = member(id);
    const bool inLobby = m_roster.stage == Roster::Stage::Lobby;
    switch (wish) {
    case Wish::Kind::Ready: who.isReady = who.isSeated; break;
    case Wish::Kind::NotReady: who.isReady = false; break;
    case Wish::Kind::Play:
        if (!who.isSeated && !m_queue.contains(id))
            m_queue.append(id);
        break;
    case Wish::Kind::Watch:
        m_queue.removeAll(id);
        if (inLobby && hasRoomToWatch())
            who.isSeated = who.isReady = false;
        break;
    case Wish::Kind::OtherTeam: who.team = inLobby ? 1 - who.team : who.team; break;
    }
    fillSeats();
}

void Seating::setAway(MemberId id, bool away)
{
    member(id).isAway = away;
}

void Seating::setTerms(Terms terms)
{
    m_terms = std::move(terms);
    m_terms.seats = std::max(m_terms.seats, m_roster.seatedCount());
    for (Member& each : m_roster.members)
        each.isReady = false;
    fillSeats();
}

std::vector<Member> Seating::beginRound()
{
    const bool isFirst =
        std::exchange(m_roster.stage, Roster::Stage::Round) == Roster::Stage::Lobby;
    m_draws = isFirst ? 0 : m_draws;
    std::vector<Member> players;
    for (Member& each : m_roster.members) {
        each.wins = isFirst ? 0 : each.wins;
        each.isReady = false;
        if (each.isSeated)
            players.push_back(each);
    }
    return players;
}

void Seating::endRound(const Round& round)
{
    m_roster.stage = Roster::Stage::Break;
    m_draws += round.ruling->winner ? 0 : 1;
    for (Member& each : m_roster.members) {
        each.isReady = false;
        if (const std::optional<Seat> seat = round.seatOf(each.id))
            each.wins = round.winsOf(*seat);
    }
}

std::optional<MatchEnd> Seating::endMatch()
{
    const bool byDefault = !hasRivals();
    MatchEnd end;
    for (const Member& each : m_roster.members) {
        if (each.isSeated && (byDefault || each.wins >= m_terms.roundsToWin))
            end.winners.push_back(each);
    }
    if (!byDefault && end.winners.empty())
        return std::nullopt;
    m_roster.stage = Roster::Stage::Lobby;
    for (Member& each : m_roster.members)
        each.isReady = false;
    fillSeats();
    return end;
}

bool Seating::hasFreeSeat() const
{
    return m_roster.stage == Roster::Stage::Lobby && m_roster.seatedCount() < m_terms.seats;
}

bool Seating::hasRoomToWatch() const
{
    return std::ssize(m_roster.members) - m_roster.seatedCount() < mostWatchers;
}

bool Seating::hasRivals() const
{
    std::set<int> sides;
    for (const Member& each : m_roster.members) {
        if (each.isSeated)
            sides.insert(m_terms.hasTeams ? each.team : static_cast<int>(each.id));
    }
    return sides.size() > 1;
}

bool Seating::arePlayers(const std::function<bool(const Member&)>& so) const
{
    return std::ranges::all_of(m_roster.members,
                               [&](const Member& each) { return !each.isSeated || so(each); });
}

Member& Seating::member(MemberId id)
{
    return *std::ranges::find(m_roster.members, id, &Member::id);
}

QString Seating::freeName(const QString& wanted) const
{
    const QString base = wanted.isEmpty() ? RoomWords::nameless() : wanted;
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(m_roster.members, [&](const Member& each) {
            return each.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    QString name = plainLine(base, longestName);
    for (int number = 2; isTaken(name); ++number)
        name = plainLine(base, longestName - 5) + QString(" (%1)").arg(number);
    return name;
}

void Seating::fillSeats()
{
    while (!m_queue.isEmpty() && hasFreeSeat()) {
        const auto onSecond = std::ranges::count_if(
            m_roster.members, [](const Member& each) { return each.isSeated && each.team == 1; });
        Member& next = member(m_queue.takeFirst());
        next.team = 2 * onSecond < m_roster.seatedCount() ? 1 : 0;
        next.isSeated = true;
    }
}

} // namespace luofang::net
