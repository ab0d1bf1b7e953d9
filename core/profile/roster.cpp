#include "roster.h"

#include "core/store/game_rows.h"

namespace luofang {
namespace {

/// A board that someone can have played: a game's first, or any of an imported one.
struct NamedSeat {
    StoredSeat seat;
    QString name;
    QString mode;
    bool isOwn = false;
};

bool isOwnName(const Who& who, const QString& name, bool isImported)
{
    if (who.onlineNames.contains(name, Qt::CaseInsensitive))
        return true;
    return !isImported &&
           (name.isEmpty() || name.compare(who.playerName, Qt::CaseInsensitive) == 0);
}

std::vector<NamedSeat> selectSeats(Database& db, const Who& who)
{
    // A history of version 1 has no such table.
    const bool hasImports =
        db.number("SELECT count(*) FROM sqlite_master WHERE name = 'imported'") > 0;
    std::vector<NamedSeat> seats;
    db.run(QString("SELECT id, played_at, mode, name, opponent, pieces, %1 FROM games "
                   "WHERE NOT assisted ORDER BY played_at, id")
               .arg(hasImports ? "id IN (SELECT game FROM imported)" : "0"),
           {}, [&](const QSqlQuery& row) {
               const bool isImported = row.value(6).toBool();
               QStringList names{row.value(3).toString()};
               if (isImported && !row.value(4).isNull())
                   names += row.value(4).toString().split(", ");
               for (int seat = row.value(5).toInt() > 0 ? 0 : 1; seat < names.size(); ++seat) {
                   seats.push_back(
                       {{GameId{row.value(0).toLongLong()}, row.value(1).toLongLong(), seat},
                        names[seat],
                        row.value(2).toString(),
                        isOwnName(who, names[seat], isImported)});
               }
           });
    return seats;
}

std::vector<Roster::Name> namesOf(const std::vector<NamedSeat>& seats)
{
    // A tie goes to the first seat, where an import puts the name that it was given.
    struct Tally {
        Roster::Name name;
        int firstSeats = 0;
    };
    std::map<QString, Tally> byName;
    for (const NamedSeat& seat : seats) {
        Tally& tally = byName[seat.name.toCaseFolded()];
        tally.name = {seat.name, tally.name.games + 1};
        tally.firstSeats += seat.seat.seat == 0 ? 1 : 0;
    }
    std::vector<Tally> tallies;
    std::ranges::transform(byName, std::back_inserter(tallies),
                           [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(tallies, std::greater{}, [](const Tally& tally) {
        return std::pair(tally.name.games, tally.firstSeats);
    });
    std::vector<Roster::Name> names;
    std::ranges::transform(tallies, std::back_inserter(names), &Tally::name);
    return names;
}

} // namespace

Result<Roster> Roster::read(const DatabaseFile& history, const ReviewFile& reviews, const Who& who)
{
    // The sums come first, or a game that another copy adds meanwhile would seem to be deleted.
    // Without them every game waits, and the first write tells what is wrong.
    Result<ReviewFile::AllSums> sums = reviews.sums();
    if (!sums && sums.error().kind == Error::Kind::Busy)
        return sums.error();
    ReviewFile::AllSums unclaimed = sums ? std::move(*sums) : ReviewFile::AllSums();
    std::vector<NamedSeat> seats;
    if (const Status status = history.read([&](Database& db) { seats = selectSeats(db, who); });
        !status)
        return status.error();

    Roster roster{.name = who.name,
                  .names = namesOf(seats),
                  .hasOwnGames = std::ranges::any_of(seats, &NamedSeat::isOwn)};
    if (!roster.name && !roster.hasOwnGames && !seats.empty())
        roster.name = roster.names.front().name;
    for (const NamedSeat& seat : seats) {
        auto stored = unclaimed.extract(seat.seat);
        if (roster.name ? seat.name.compare(*roster.name, Qt::CaseInsensitive) == 0 : seat.isOwn)
            roster.games.push_back(
                {seat.seat, seat.mode, stored ? std::move(stored.mapped()) : std::nullopt});
    }

    std::vector<StoredSeat> deleted;
    std::ranges::transform(unclaimed, std::back_inserter(deleted),
                           [](const auto& entry) { return entry.first; });
    std::ignore = reviews.forget(deleted);
    return roster;
}

int Roster::waiting() const
{
    return static_cast<int>(
        std::ranges::count_if(games, [](const Entry& game) { return !game.sums; }));
}

Result<QByteArray> replayBytes(const DatabaseFile& history, GameId game)
{
    QByteArray bytes;
    const Status status = history.read([&](Database& db) {
        db.run("SELECT content FROM replays WHERE game = ?", {rowKey(game)},
               [&](const QSqlQuery& row) { bytes = row.value(0).toByteArray(); });
    });
    if (!status)
        return status.error();
    return bytes;
}

} // namespace luofang
