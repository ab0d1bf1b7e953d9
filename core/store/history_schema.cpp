#include "history_schema.h"

#include "history_rescue.h"

namespace luofang {
namespace {

// docs/storage.md describes the columns.
void addGames(Database& db)
{
    db.run(R"(CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, played_at INTEGER NOT NULL,
        name TEXT NOT NULL, opponent TEXT,
        rules_digest TEXT NOT NULL, mode TEXT NOT NULL, day INTEGER NOT NULL,
        rules TEXT NOT NULL, rules_name TEXT NOT NULL,
        ranking INTEGER NOT NULL, merit INTEGER, assisted INTEGER NOT NULL, outcome INTEGER,
        score INTEGER NOT NULL, lines INTEGER NOT NULL,
        level INTEGER NOT NULL, lowest_level INTEGER NOT NULL,
        pieces INTEGER NOT NULL, keys INTEGER NOT NULL, attack INTEGER NOT NULL,
        time INTEGER NOT NULL, grade TEXT NOT NULL, splits TEXT NOT NULL))");
    db.run(
        "CREATE INDEX IF NOT EXISTS games_by_merit ON games (rules_digest, mode, day, merit DESC)");
    db.run("CREATE INDEX IF NOT EXISTS games_by_date ON games (played_at)");
    db.run("CREATE TABLE IF NOT EXISTS replays (game INTEGER PRIMARY KEY, content BLOB NOT NULL)");
}

void addOrigins(Database& db)
{
    db.run(
        "CREATE TABLE IF NOT EXISTS arrivals (game INTEGER PRIMARY KEY, file TEXT NOT NULL UNIQUE)");
    db.run(
        "CREATE TABLE IF NOT EXISTS originals (id INTEGER PRIMARY KEY, name TEXT NOT NULL, content BLOB NOT NULL)");
    db.run(
        "CREATE TABLE IF NOT EXISTS imported (game INTEGER PRIMARY KEY, original INTEGER NOT NULL, fingerprint TEXT NOT NULL UNIQUE)");
}

/// The games of Zen that were played before it had a best. 1 is the ranking by score.
void rankZen(Database& db)
{
    db.run("UPDATE games SET ranking = 1, merit = CASE WHEN score > 0 AND NOT assisted "
           "THEN score END WHERE mode = 'zen' AND ranking = 0 AND opponent IS NULL");
}

} // namespace

const Schema& historySchema()
{
    static const Schema schema{
        .applicationId = 0x4C664869,
        .steps = {{1, addGames}, {2, addOrigins}, {3, rankZen}},
        .knownBy = {"games", "replays"},
        .foreignText = [] { return Database::tr("It is not a history of games."); },
        .newerText =
            [] {
                return Database::tr(
                    "A newer version of Luofang wrote this history. It stays as it is, and this version can neither show it nor add to it.");
            },
        .rescue = rescueHistory};
    return schema;
}

} // namespace luofang
