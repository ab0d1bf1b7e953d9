// The part of `History` that keeps other games' replays.

#include "core/formats/import/imported_match.h"
#include "game_rows.h"
#include "history.h"

#include <QCryptographicHash>

namespace luofang {
namespace {

/// The same for the same round, however its file was saved and whichever board comes first.
QString fingerprintOf(const Replay& replay)
{
    QStringList checksums;
    for (const Replay::Player& player : replay.players)
        checksums.append(QString::number(player.recording.checksum, 16) + player.name);
    checksums.sort();
    return QCryptographicHash::hash(checksums.join(' ').toLatin1(), QCryptographicHash::Sha256)
        .left(16)
        .toHex();
}

Result<int> storeMatch(const DatabaseFile& file, const ImportedMatch& match,
                       const QStringList& ownNames)
{
    int added = 0;
    const Status status = file.write([&](Database& db) {
        added = 0;
        qint64 original = 0;
        for (int round = 0; round < std::ssize(match.rounds); ++round) {
            const std::optional<Replay> replay = match.replay(round, ownNames);
            if (!replay || db.number("SELECT count(*) FROM imported WHERE fingerprint = ?",
                                     {fingerprintOf(*replay)}) > 0)
                continue;
            if (added++ == 0) {
                db.run("INSERT INTO originals (name, content) VALUES (?, ?)",
                       {sqlText(match.fileName), match.original});
                original = db.number("SELECT last_insert_rowid()");
            }
            const GameId id = insertGame(db, GameRecord::of(*replay), encodeReplay(*replay));
            db.run("INSERT INTO imported (game, original, fingerprint) VALUES (?, ?, ?)",
                   {rowKey(id), original, fingerprintOf(*replay)});
        }
    });
    if (!status)
        return status.error();
    return added;
}

} // namespace

Result<int> History::addImported(const ImportedMatch& match, const QStringList& ownNames)
{
    Result<int> added = storeMatch(m_file, match, ownNames);
    emit changed();
    return added;
}

void History::addImportedLater(std::vector<ImportedMatch> matches, const QStringList& ownNames)
{
    m_writer.append([this, matches = std::move(matches), ownNames] {
        for (const ImportedMatch& match : matches) {
            if (const Result<int> added = storeMatch(m_backgroundFile, match, ownNames); !added) {
                m_writer.reply([this, cause = added.error().message] {
                    emit failed(
                        cause + '\n' +
                        tr("Not all of the imported games were stored. Import their files again later."));
                });
                break;
            }
        }
        m_writer.reply([this] { emit changed(); });
    });
}

Result<OriginalFile> History::original(GameId id)
{
    Result<OriginalFile> file = read<OriginalFile>([&](Database& db) {
        OriginalFile found;
        db.run("SELECT name, content FROM imported JOIN originals ON original = id WHERE game = ?",
               {rowKey(id)}, [&](const QSqlQuery& row) {
                   found = {row.value(0).toString(), qUncompress(row.value(1).toByteArray())};
               });
        return found;
    });
    if (file && file->content.isEmpty())
        return Error{tr("The file that this game came from is no longer in the history.")};
    return file;
}

} // namespace luofang
