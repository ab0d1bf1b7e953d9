#include "history_rescue.h"

#include "database_file.h"
#include "game_rows.h"
#include "user_files.h"

#include <QSqlRecord>

namespace luofang {
namespace {

using Use = Database::Use;

/// Copies each row that can be read, by rising key, stepping over those on bad pages.
void carryOver(Database& from, Database& to, const QString& table)
{
    // More rows than hang from one inner page of a table.
    constexpr int widestGap = 30'000;
    if (!from.run(QString("SELECT * FROM %1 LIMIT 0").arg(table)))
        return;

    qint64 last = 0;
    qint64 lastRead = 0;
    const auto copy = [&](const QSqlQuery& row) {
        QVariantList values;
        for (int column = 0, count = row.record().count(); column < count; ++column)
            values.append(row.value(column));
        to.run(QString("INSERT OR IGNORE INTO %1 VALUES (%2)")
                   .arg(table, QStringList(values.size(), "?").join(',')),
               values);
        // A key out of a bad page may be anything, and must not hide the rows after it.
        if (const qint64 key = values.first().toLongLong(); key > last && key - last < widestGap)
            lastRead = last = key;
    };
    const QString rest = QString("SELECT * FROM %1 WHERE rowid >= ? ORDER BY rowid").arg(table);
    while (!from.run(rest, {last + 1}, copy) && last - lastRead < widestGap)
        ++last;
}

/// A game whose row is lost is made again from its replay.
void restoreFromReplays(Database& db)
{
    std::vector<GameId> orphans;
    db.run("SELECT game FROM replays WHERE game NOT IN (SELECT id FROM games)", {},
           [&](const QSqlQuery& row) { orphans.push_back(GameId{row.value(0).toLongLong()}); });
    for (const GameId id : orphans) {
        const QVariantList key{rowKey(id)};
        QByteArray content;
        db.run("SELECT content FROM replays WHERE game = ?", key,
               [&](const QSqlQuery& row) { content = row.value(0).toByteArray(); });
        if (const Result<Replay> replay = decodeReplay(content)) {
            GameRecord record = GameRecord::of(*replay);
            record.id = id;
            insertGame(db, record);
        } else {
            db.run("DELETE FROM replays WHERE game = ?", key);
        }
    }
    for (const QString table : {"arrivals", "imported"})
        db.run("DELETE FROM " + table + " WHERE game NOT IN (SELECT id FROM games)");
}

} // namespace

Result<QString> rescueHistory(const QString& path, const QString& cause)
{
    Status read = Done{};
    int games = 0;
    const Result<QString> draft = draftDatabase(path, historySchema(), [&](Database& to) {
        read = Database::transact(path, historySchema(), Use::Rescue, {}, [&](Database& from) {
            // Another program's tables may have our names.
            if (!from.run("SELECT rules_digest, content FROM games, replays LIMIT 0"))
                return;
            for (const char* table : {"games", "replays", "arrivals", "originals", "imported"})
                carryOver(from, to, table);
        });
        restoreFromReplays(to);
        games = static_cast<int>(to.number("SELECT count(*) FROM games"));
    });
    if (!draft)
        return draft;
    if (!read && read.error().kind != Error::Kind::Invalid)
        return read.error();

    const Result<QString> kept = setAside(path, cause, *draft);
    if (!kept)
        return kept;
    return QString(
        *kept + '\n' +
        (games > 0 ? QCoreApplication::translate(
                         "HistoryRescue", "%n game(s) could be read, and are in the new history.",
                         nullptr, games)
                   : QCoreApplication::translate("HistoryRescue", "A new history begins.")));
}

} // namespace luofang
