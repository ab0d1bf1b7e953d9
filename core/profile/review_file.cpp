#include "review_file.h"

#include "core/engine/engine_version.h"
#include "core/store/game_rows.h"
#include "core/store/user_files.h"
#include "review_bytes.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace luofang {
namespace {

struct ReviewFileTexts {
    Q_DECLARE_TR_FUNCTIONS(ReviewFileTexts)
};

// docs/storage.md describes the columns.
void addReviewTables(Database& db)
{
    db.run(R"(CREATE TABLE IF NOT EXISTS parts (
        review INTEGER NOT NULL, first INTEGER NOT NULL, count INTEGER NOT NULL,
        engine INTEGER NOT NULL, content BLOB NOT NULL, PRIMARY KEY (review, first)))");
    db.run(R"(CREATE TABLE IF NOT EXISTS sums (
        game INTEGER NOT NULL, played_at INTEGER NOT NULL, seat INTEGER NOT NULL,
        review INTEGER NOT NULL, engine INTEGER NOT NULL, content BLOB NOT NULL,
        PRIMARY KEY (game, played_at, seat)))");
    db.run("CREATE INDEX IF NOT EXISTS sums_by_review ON sums (review)");
}

const Schema& reviewSchema()
{
    static const Schema schema{
        .applicationId = 0x4C665276,
        .steps = {{1, addReviewTables}},
        .knownBy = {"parts", "sums"},
        .foreignText = [] { return ReviewFileTexts::tr("It is not a file of reviews."); },
        .newerText =
            [] {
                return ReviewFileTexts::tr(
                    "A newer version of Luofang wrote these reviews. They stay as they are.");
            },
        .rescue = [](const QString& path, const QString& cause) -> Result<QString> {
            Result<QString> kept = setAside(path, cause);
            if (!kept)
                return kept;
            if (const Status created = createDatabase(path, reviewSchema()); !created)
                return created.error();
            return QString(*kept + '\n' +
                           ReviewFileTexts::tr("Your games will be reviewed again."));
        }};
    return schema;
}

void dropOldLooseReviews(Database& db)
{
    db.run("DELETE FROM parts WHERE review IN (SELECT review FROM parts "
           "WHERE review NOT IN (SELECT review FROM sums) "
           "GROUP BY review ORDER BY max(rowid) DESC LIMIT -1 OFFSET ?)",
           {ReviewFile::mostLooseReviews});
}

} // namespace

ReviewKey reviewKeyOf(const Recording& recording)
{
    // The checksum would not do: two orders of the same placements may share it.
    const QByteArray hash = QCryptographicHash::hash(
        encodeReplay({.players = {{.recording = recording}}}), QCryptographicHash::Sha256);
    return ReviewKey{qFromBigEndian<qint64>(hash.constData())};
}

ReviewFile::ReviewFile(QString path, std::chrono::milliseconds patience,
                       std::function<void(const QString&)> onRescue)
    : m_file{std::move(path), patience, std::move(onRescue), &reviewSchema()}
{
}

std::vector<ReviewedMove> ReviewFile::moves(ReviewKey key) const
{
    std::vector<ReviewedMove> moves;
    std::ignore = m_file.read([&](Database& db) {
        db.run("SELECT first, content FROM parts WHERE review = ? AND engine = ? ORDER BY first",
               {static_cast<qint64>(key), engineVersion}, [&](const QSqlQuery& row) {
                   if (row.value(0).toLongLong() != std::ssize(moves))
                       return;
                   if (auto part = unpackMoves(row.value(1).toByteArray()))
                       std::ranges::move(*part, std::back_inserter(moves));
               });
    });
    return moves;
}

Status ReviewFile::keepMoves(ReviewKey key, int first, std::span<const ReviewedMove> moves) const
{
    const auto review = static_cast<qint64>(key);
    return m_file.write([&](Database& db) {
        for (int done = 0; done < std::ssize(moves); done += movesPerPart) {
            const int count = std::min<int>(movesPerPart, std::ssize(moves) - done);
            // Another running copy may have got further.
            if (db.number("SELECT count FROM parts WHERE review = ? AND first = ? AND engine = ?",
                          {review, first + done, engineVersion}) > count)
                continue;
            db.run("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?, ?)",
                   {review, first + done, count, engineVersion,
                    packMoves(moves.subspan(done, count))});
        }
        if (first == 0)
            dropOldLooseReviews(db);
    });
}

Result<ReviewFile::AllSums> ReviewFile::sums() const
{
    AllSums found;
    const Status status = m_file.read([&](Database& db) {
        found.clear();
        db.run("SELECT game, played_at, seat, engine, content FROM sums", {},
               [&](const QSqlQuery& row) {
                   const StoredSeat seat{GameId{row.value(0).toLongLong()},
                                         row.value(1).toLongLong(), row.value(2).toInt()};
                   found.emplace(seat, row.value(3).toInt() == engineVersion
                                           ? unpackSums(row.value(4).toByteArray())
                                           : std::nullopt);
               });
    });
    if (!status)
        return status.error();
    return found;
}

Status ReviewFile::keepSums(const StoredSeat& seat, ReviewKey key, const GameSums& sums) const
{
    return m_file.write([&](Database& db) {
        db.run("INSERT OR REPLACE INTO sums VALUES (?, ?, ?, ?, ?, ?)",
               {rowKey(seat.game), seat.playedAtMs, seat.seat, static_cast<qint64>(key),
                engineVersion, packSums(sums)});
    });
}

Status ReviewFile::forget(std::span<const StoredSeat> seats) const
{
    if (seats.empty())
        return Done{};
    return m_file.write([&](Database& db) {
        const QString where = " FROM sums WHERE game = ? AND played_at = ? AND seat = ?";
        for (const StoredSeat& seat : seats) {
            const QVariantList values{rowKey(seat.game), seat.playedAtMs, seat.seat};
            const qint64 review = db.number("SELECT review" + where, values);
            db.run("DELETE" + where, values);
            db.run(
                "DELETE FROM parts WHERE review = ? AND NOT EXISTS (SELECT 1 FROM sums WHERE review = ?)",
                {review, review});
        }
    });
}

} // namespace luofang
