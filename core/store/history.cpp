#include "history.h"

#include "game_rows.h"
#include "waiting_games.h"

#include <QFileInfo>

#include <unordered_map>

namespace luofang {
namespace {

using namespace std::chrono_literals;

/// Less than a player notices.
constexpr auto promptPatience = 15ms;
/// Short too, since quitting waits for it.
constexpr auto backgroundPatience = 250ms;

GameRecords selectTop(Database& db, const Category& category, int count)
{
    return selectGames(db,
                       "WHERE rules_digest = ? AND mode = ? AND day = ? AND merit IS NOT NULL "
                       "ORDER BY merit DESC, id LIMIT ?",
                       {category.rulesDigest, category.mode, category.day, count});
}

QString keyList(std::span<const GameId> ids)
{
    QStringList keys;
    for (const GameId id : ids)
        keys.append(QString::number(rowKey(id)));
    return '(' + keys.join(',') + ')';
}

QStringList sortKeys(HistoryQuery::Order order)
{
    using enum HistoryQuery::Order;
    switch (order) {
    case Date: break;
    case Name: return {"name COLLATE NOCASE"};
    case Rules: return {"rules_name", "rules"};
    case Mode: return {"mode"};
    case Score: return {"score"};
    case Lines: return {"lines"};
    case Time: return {"time"};
    case Pace: return {"pieces * 1.0 / time"};
    case Outcome: return {"outcome", "opponent IS NULL", "assisted"};
    }
    return {};
}

} // namespace

History::History(QString path, Manner manner, QObject* parent)
    : QObject(parent), m_manner(manner),
      m_file{std::move(path), manner == Manner::Prompt ? promptPatience : FolderLock::patience},
      m_backgroundFile{m_file.path,
                       manner == Manner::Prompt ? backgroundPatience : FolderLock::patience}
{
    m_backgroundFile.onRescue = [this](const QString& notice) {
        m_writer.reply([this, notice] {
            emit failed(notice);
            emit changed();
        });
    };
    if (manner == Manner::Patient)
        m_file.onRescue = m_backgroundFile.onRescue;

    m_retryIntake.setSingleShot(true);
    connect(&m_retryIntake, &QTimer::timeout, this, &History::takeInWaiting);
    m_retryReading.setSingleShot(true);
    m_retryReading.setInterval(1s);
    connect(&m_retryReading, &QTimer::timeout, this, &History::changed);
}

Status History::write(const Database::Work& work)
{
    Status status = m_file.write(work);
    if (status)
        emit changed();
    else
        followUp(status.error());
    return status;
}

void History::followUp(const Error& error)
{
    if (m_manner != Manner::Prompt)
        return;
    if (error.kind == Error::Kind::Busy)
        m_retryReading.start();
    else if (error.kind == Error::Kind::Invalid)
        m_writer.supersede([this] { std::ignore = m_backgroundFile.read(&Database::verify); });
}

Result<GameRecord> History::add(const Replay& replay)
{
    const GameRecord unstored = GameRecord::of(replay);
    GameRecord record = unstored;
    const Status status =
        write([&](Database& db) { record.id = insertGame(db, unstored, encodeReplay(replay)); });
    if (!status)
        return status.error();
    return record;
}

int History::waitingCount() const
{
    return static_cast<int>(waitingNames(waitingGamesFolder(m_file.path)).size());
}

void History::takeInWaiting()
{
    // An emptied file is noticed here, without opening a sound one.
    if (const QFileInfo file(m_file.path); file.exists() && file.size() == 0)
        followUp({});
    if (waitingCount() == 0)
        return;
    m_writer.append([this] {
        m_writer.reply([this, report = m_intake.takeIn(m_backgroundFile)] { announce(report); });
    });
}

void History::announce(const HistoryIntake::Report& report)
{
    for (const QString& notice : report.notices)
        emit failed(notice);
    for (const Arrival& arrival : report.arrivals)
        emit arrived(arrival);
    if (!report.arrivals.empty())
        emit changed();

    if (!report.fault) {
        m_lastTrouble.clear();
        return;
    }
    // A lock passes by itself, and is not worth interrupting the next game for.
    const auto& [trouble, kind] = *report.fault;
    if (kind != Error::Kind::Newer)
        m_retryIntake.start(kind == Error::Kind::Busy ? 1s : 30s);
    if (kind != Error::Kind::Busy && std::exchange(m_lastTrouble, trouble) != trouble)
        emit failed(
            trouble + '\n' +
            tr("Your games are safe as files, and go into the history once it can be written."));
}

Status History::rename(GameId id, const QString& name)
{
    return write([&](Database& db) {
        db.run("UPDATE games SET name = ? WHERE id = ?",
               {sqlText(name.left(Replay::nameLimit)), rowKey(id)});
    });
}

Status History::remove(std::span<const GameId> ids)
{
    return write([&](Database& db) {
        db.run("DELETE FROM games WHERE id IN " + keyList(ids));
        db.run("DELETE FROM replays WHERE game IN " + keyList(ids));
        db.run("DELETE FROM imported WHERE game IN " + keyList(ids));
        db.run("DELETE FROM originals WHERE id NOT IN (SELECT original FROM imported)");
    });
}

Result<int> History::placeOf(GameId id)
{
    return read<int>([&](Database& db) { return placeInTable(db, id); });
}

Result<GameRecords> History::top(const Category& category, int count)
{
    return read<GameRecords>([&](Database& db) { return selectTop(db, category, count); });
}

std::optional<GameRecord> History::best(const Setup& setup)
{
    const Result<GameRecords> records = top(Category::of(setup), 1);
    if (!records || records->empty())
        return std::nullopt;
    return records->front();
}

void History::findBest(const Setup& setup,
                       std::function<void(const Result<std::optional<GameRecord>>&)> done)
{
    m_writer.append([this, category = Category::of(setup), done = std::move(done)] {
        // The waiting games are read first, so that none slips into the file unseen.
        const GameRecords waiting = m_intake.waitingFor(m_backgroundFile);
        GameRecords top;
        const Status status =
            m_backgroundFile.read([&](Database& db) { top = selectTop(db, category, 1); });
        for (const GameRecord& record : waiting) {
            if (record.category == category &&
                outranks(record, top.empty() ? GameRecord{} : top.front()))
                top = {record};
        }
        m_writer.reply([done, status, top] {
            if (status)
                done(top.empty() ? std::nullopt : std::optional{top.front()});
            else
                done(status.error());
        });
    });
}

bool History::holds(const Replay& replay)
{
    const GameRecord record = GameRecord::of(replay);
    const Result<qint64> count = read<qint64>([&](Database& db) {
        return db.number(
            "SELECT count(*) FROM games WHERE played_at = ? AND time = ? AND keys = ?",
            {record.playedAt.toMSecsSinceEpoch(), qint64{record.time.count()}, record.keys});
    });
    return count && *count > 0;
}

Result<std::vector<GameId>> History::find(const HistoryQuery& query)
{
    QString sql = "SELECT id FROM games WHERE 1";
    QVariantList values;
    const auto narrow = [&](const char* condition, const QString& value) {
        if (value.isEmpty())
            return;
        sql += QString(" AND ") + condition;
        values.append(value);
    };
    narrow("rules_digest = ?", query.rulesDigest);
    narrow("mode = ?", query.mode);
    narrow("instr(lower(name || char(10) || ifnull(opponent, '')), lower(?))", query.namePart);
    if (query.shortest > Time{}) {
        sql += " AND (time >= ? OR outcome IN (?, ?))";
        values << qint64{query.shortest.count()} << static_cast<int>(Outcome::Finished)
               << static_cast<int>(Outcome::Won);
    }

    const QString direction = query.descending ? " DESC" : " ASC";
    const QStringList keys = sortKeys(query.order) << "played_at" << "id";
    sql += " ORDER BY " + keys.join(direction + ", ") + direction;

    return read<std::vector<GameId>>([&](Database& db) {
        std::vector<GameId> ids;
        db.run(sql, values,
               [&](const QSqlQuery& row) { ids.push_back(GameId{row.value(0).toLongLong()}); });
        return ids;
    });
}

Result<GameRecords> History::games(std::span<const GameId> ids)
{
    std::unordered_map<GameId, std::size_t> places;
    for (const GameId id : ids)
        places.emplace(id, places.size());
    return read<GameRecords>([&](Database& db) {
        GameRecords records = selectGames(db, "WHERE id IN " + keyList(ids));
        std::sort(records.begin(), records.end(), [&](const GameRecord& a, const GameRecord& b) {
            return places[a.id] < places[b.id];
        });
        return records;
    });
}

Result<GameRecords> History::all()
{
    return read<GameRecords>(
        [](Database& db) { return selectGames(db, "ORDER BY played_at DESC, id DESC"); });
}

Result<Replay> History::replay(GameId id)
{
    using Stored = std::optional<std::pair<QString, QByteArray>>;
    const Result<Stored> stored = read<Stored>([&](Database& db) {
        Stored found;
        db.run("SELECT name, content FROM games LEFT JOIN replays ON game = id WHERE id = ?",
               {rowKey(id)}, [&](const QSqlQuery& row) {
                   found.emplace(row.value(0).toString(), row.value(1).toByteArray());
               });
        return found;
    });
    if (!stored)
        return stored.error();
    if (!*stored)
        return Error{tr("This game is no longer in the history.")};

    const auto& [name, content] = **stored;
    if (content.isEmpty())
        return Error{tr("This game's replay was lost when the history was damaged.")};
    Result<Replay> replay = decodeReplay(content);
    if (replay)
        replay->players.front().name = name;
    return replay;
}

Result<std::vector<TableSummary>> History::summaries()
{
    return read<std::vector<TableSummary>>([](Database& db) {
        std::vector<TableSummary> summaries;
        db.run("SELECT rules_digest, mode, count(*), total(time) FROM games NOT INDEXED "
               "GROUP BY rules_digest, mode ORDER BY max(played_at) DESC",
               {}, [&](const QSqlQuery& row) {
                   const GameRecords best = selectGames(
                       db,
                       "WHERE id = (SELECT id FROM games WHERE rules_digest = ? AND mode = ? "
                       "ORDER BY merit DESC, CASE WHEN merit IS NULL THEN -id ELSE id END LIMIT 1)",
                       {row.value(0), row.value(1)});
                   if (!best.empty()) {
                       summaries.push_back(
                           {best.front(), row.value(2).toInt(), Time{row.value(3).toLongLong()}});
                   }
               });
        return summaries;
    });
}

Result<std::vector<int>> History::days(const QString& rulesDigest, const QString& mode)
{
    return read<std::vector<int>>([&](Database& db) {
        std::vector<int> days;
        db.run("SELECT DISTINCT day FROM games WHERE (? OR rules_digest = ?) AND mode = ? "
               "AND day > 0 AND merit IS NOT NULL ORDER BY day DESC",
               {rulesDigest.isEmpty(), rulesDigest, mode},
               [&](const QSqlQuery& row) { days.push_back(row.value(0).toInt()); });
        return days;
    });
}

Result<std::vector<ProgressPoint>> History::progress(const QString& rulesDigest,
                                                     const QString& mode)
{
    return read<std::vector<ProgressPoint>>([&](Database& db) {
        std::vector<ProgressPoint> points;
        db.run("SELECT played_at, score, time, pieces FROM games WHERE rules_digest = ? "
               "AND mode = ? AND (merit IS NOT NULL OR ranking = ? AND NOT assisted AND time > 0) "
               "ORDER BY played_at, id",
               {rulesDigest, mode, static_cast<int>(Ranking::None)}, [&](const QSqlQuery& row) {
                   points.push_back({row.value(0).toLongLong(), row.value(1).toLongLong(),
                                     Time{row.value(2).toLongLong()}, row.value(3).toInt()});
               });
        return points;
    });
}

} // namespace luofang
