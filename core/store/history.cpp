#include "history.h"

#include "files.h"
#include "game_rows.h"
#include "history_database.h"

#include <QFileInfo>

#include <unordered_map>

namespace luofang {
namespace {

qint64 rowKey(GameId id)
{
    return static_cast<qint64>(id);
}

std::unique_ptr<FolderLock> lockFolderOf(const QString& path)
{
    auto lock = lockForChange(path);
    return lock ? std::move(*lock) : nullptr;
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

History::History(QString path, IfDamaged ifDamaged, QObject* parent)
    : QObject(parent), m_path(std::move(path)), m_ifDamaged(ifDamaged)
{
}

History::~History()
{
    flush();
    insertWaiting();
}

template <class T>
Result<T> History::read(const std::function<T(HistoryDatabase&)>& query)
{
    T found{};
    const Status status = pastDamage(
        [&] {
            found = T{};
            return HistoryDatabase::transact(m_path, HistoryDatabase::Use::Read,
                                             [&](HistoryDatabase& db) { found = query(db); });
        },
        nullptr);
    if (!status)
        return status.error();
    return found;
}

Status History::write(const Work& work)
{
    // SQLite's own waiting backs off so far that a busy copy could keep this one out for good.
    return pastDamage(
        [&] { return HistoryDatabase::transact(m_path, HistoryDatabase::Use::Write, work); },
        lockFolderOf(m_path));
}

Status History::pastDamage(const std::function<Status()>& attempt, std::unique_ptr<FolderLock> lock)
{
    const auto isDamage = [](const Status& status) {
        return !status && status.error().kind == Error::Kind::Invalid;
    };
    Status status = attempt();
    if (!isDamage(status))
        return status;

    // Another copy may have met the same damage, and begun a new file since.
    if (!lock)
        lock = lockFolderOf(m_path);
    if (!lock || m_ifDamaged == IfDamaged::Refuse)
        return inFile(m_path, status.error());
    status = attempt();
    if (!isDamage(status))
        return status;

    const Result<QString> kept = setAside(m_path, status.error().message);
    if (!kept)
        return kept.error();
    reportLater(*kept + '\n' + tr("A new history begins."));
    return attempt();
}

void History::reportLater(const QString& message)
{
    m_writer.reply([this, message] { emit failed(message); });
}

Result<GameRecord> History::insert(const Replay& replay)
{
    GameRecord record = GameRecord::of(replay);
    const QByteArray content = encodeReplay(replay);
    const Status status = write([&](HistoryDatabase& db) {
        record.id = insertGame(db, record);
        db.run("INSERT INTO replays (game, content) VALUES (?, ?)", {rowKey(record.id), content});
    });
    if (!status) {
        return Error{tr("This game could not be stored.") + '\n' + status.error().message,
                     status.error().kind};
    }
    return record;
}

Result<GameRecord> History::insertOrKeep(const Replay& replay)
{
    insertWaiting();
    Result<GameRecord> record = insert(replay);
    if (record || record.error().kind != Error::Kind::Access)
        return record;
    m_waiting.push_back(replay);
    return Error{record.error().message + '\n' +
                     tr("Luofang will try again after the next game, and when you quit."),
                 Error::Kind::Access};
}

void History::insertWaiting()
{
    while (!m_waiting.empty() && insert(m_waiting.front()))
        m_waiting.pop_front();
}

Result<GameRecord> History::add(const Replay& replay)
{
    flush();
    Result<GameRecord> record = insertOrKeep(replay);
    if (record)
        emit changed();
    return record;
}

void History::addLater(Replay replay)
{
    m_writer.append([this, replay = std::move(replay)] {
        if (const Result<GameRecord> record = insertOrKeep(replay))
            m_writer.reply([this] { emit changed(); });
        else
            reportLater(record.error().message);
    });
}

Status History::rename(GameId id, const QString& name)
{
    Status status = write([&](HistoryDatabase& db) {
        db.run("UPDATE games SET name = ? WHERE id = ?",
               {sqlText(name.left(Replay::nameLimit)), rowKey(id)});
    });
    if (status)
        emit changed();
    return status;
}

Status History::remove(std::span<const GameId> ids)
{
    Status status = write([&](HistoryDatabase& db) {
        db.run("DELETE FROM games WHERE id IN " + keyList(ids));
        db.run("DELETE FROM replays WHERE game IN " + keyList(ids));
    });
    if (status)
        emit changed();
    return status;
}

Result<int> History::placeOf(GameId id)
{
    return read<int>([&](HistoryDatabase& db) {
        return static_cast<int>(db.number(
            "SELECT count(*) FROM games AS own JOIN games AS rival USING (rules_digest, mode, day) "
            "WHERE own.id = ? AND rival.merit >= own.merit "
            "AND (rival.merit > own.merit OR rival.id <= own.id)",
            {rowKey(id)}));
    });
}

Result<GameRecords> History::top(const Category& category, int count)
{
    return read<GameRecords>([&](HistoryDatabase& db) {
        return selectGames(db,
                           "WHERE rules_digest = ? AND mode = ? AND day = ? AND merit IS NOT NULL "
                           "ORDER BY merit DESC, id LIMIT ?",
                           {category.rulesDigest, category.mode, category.day, count});
    });
}

std::optional<GameRecord> History::best(const Setup& setup)
{
    const Result<GameRecords> records = top(Category::of(setup), 1);
    if (!records || records->empty())
        return std::nullopt;
    return records->front();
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

    const QString direction = query.descending ? " DESC" : " ASC";
    const QStringList keys = sortKeys(query.order) << "played_at" << "id";
    sql += " ORDER BY " + keys.join(direction + ", ") + direction;

    return read<std::vector<GameId>>([&](HistoryDatabase& db) {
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
    return read<GameRecords>([&](HistoryDatabase& db) {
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
        [](HistoryDatabase& db) { return selectGames(db, "ORDER BY played_at DESC, id DESC"); });
}

Result<Replay> History::replay(GameId id)
{
    using Stored = std::optional<std::pair<QString, QByteArray>>;
    const Result<Stored> stored = read<Stored>([&](HistoryDatabase& db) {
        Stored found;
        db.run("SELECT name, content FROM games JOIN replays ON game = id WHERE id = ?",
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
    Result<Replay> replay = decodeReplay(content);
    if (replay)
        replay->players.front().name = name;
    return replay;
}

Result<std::vector<Standing>> History::standings()
{
    return read<std::vector<Standing>>([](HistoryDatabase& db) {
        std::vector<Standing> standings;
        db.run("SELECT rules_digest, mode, count(*), total(time) FROM games NOT INDEXED "
               "GROUP BY rules_digest, mode ORDER BY max(played_at) DESC",
               {}, [&](const QSqlQuery& row) {
                   const GameRecords best = selectGames(
                       db,
                       "WHERE id = (SELECT id FROM games WHERE rules_digest = ? AND mode = ? "
                       "ORDER BY merit DESC, CASE WHEN merit IS NULL THEN -id ELSE id END LIMIT 1)",
                       {row.value(0), row.value(1)});
                   if (!best.empty()) {
                       standings.push_back(
                           {best.front(), row.value(2).toInt(), Time{row.value(3).toLongLong()}});
                   }
               });
        return standings;
    });
}

Result<std::vector<int>> History::days(const QString& rulesDigest, const QString& mode)
{
    return read<std::vector<int>>([&](HistoryDatabase& db) {
        std::vector<int> days;
        db.run("SELECT DISTINCT day FROM games WHERE rules_digest = ? AND mode = ? AND day > 0 "
               "AND merit IS NOT NULL ORDER BY day DESC",
               {rulesDigest, mode},
               [&](const QSqlQuery& row) { days.push_back(row.value(0).toInt()); });
        return days;
    });
}

Result<std::vector<ProgressPoint>> History::progress(const QString& rulesDigest,
                                                     const QString& mode)
{
    return read<std::vector<ProgressPoint>>([&](HistoryDatabase& db) {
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
