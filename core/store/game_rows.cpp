#include "game_rows.h"

#include "database.h"

namespace luofang {
namespace {

/// In the order of `valuesOf` and `recordOf`.
constexpr const char* gameColumns =
    "played_at, name, opponent, rules_digest, mode, day, rules, rules_name, ranking, merit, "
    "assisted, outcome, score, lines, level, lowest_level, pieces, keys, attack, time, grade, "
    "splits";

/// Higher is better; null for a game that does not rank.
QVariant meritOf(const GameRecord& record)
{
    if (!record.ranked)
        return {};
    if (record.ranking == Ranking::Endurance)
        return qint64{record.time.count()};
    return record.ranking == Ranking::Time ? -qint64{record.time.count()} : record.score;
}

QVariantList valuesOf(const GameRecord& record)
{
    QStringList splits;
    for (const Time split : record.splits) {
        if (split != Time{})
            splits.append(QString::number(split.count()));
        else
            break;
    }
    return {record.playedAt.toMSecsSinceEpoch(),
            sqlText(record.name),
            record.opponent ? sqlText(*record.opponent) : QVariant(),
            sqlText(record.category.rulesDigest),
            sqlText(record.category.mode),
            record.category.day,
            sqlText(record.rules),
            sqlText(record.rulesName),
            static_cast<int>(record.ranking),
            meritOf(record),
            record.assisted,
            record.outcome ? QVariant(static_cast<int>(*record.outcome)) : QVariant(),
            record.score,
            record.lines,
            record.level,
            record.lowestLevel,
            record.pieces,
            record.keys,
            record.attack,
            qint64{record.time.count()},
            sqlText(record.grade),
            sqlText(splits.join(' '))};
}

template <class Enum>
Enum enumUpTo(Enum last, const QVariant& value)
{
    return static_cast<Enum>(std::clamp(value.toInt(), 0, static_cast<int>(last)));
}

GameRecord recordOf(const QSqlQuery& row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };

    GameRecord record;
    record.id = GameId{next().toLongLong()};
    record.playedAt = QDateTime::fromMSecsSinceEpoch(next().toLongLong());
    record.name = next().toString();
    if (const QVariant opponent = next(); !opponent.isNull())
        record.opponent = opponent.toString();
    record.category.rulesDigest = next().toString();
    record.category.mode = next().toString();
    record.category.day = next().toInt();
    record.rules = next().toString();
    record.rulesName = next().toString();
    record.ranking = enumUpTo(Ranking::Endurance, next());
    record.ranked = !next().isNull();
    record.assisted = next().toBool();
    if (const QVariant outcome = next(); !outcome.isNull())
        record.outcome = enumUpTo(Outcome::Resigned, outcome);
    record.score = next().toLongLong();
    for (int* count : {&record.lines, &record.level, &record.lowestLevel, &record.pieces,
                       &record.keys, &record.attack})
        *count = next().toInt();
    record.time = Time{next().toLongLong()};
    record.grade = next().toString();
    const QStringList splits = next().toString().split(' ');
    for (std::size_t i = 0; i < record.splits.size(); ++i)
        record.splits[i] = Time{splits.value(static_cast<qsizetype>(i)).toLongLong()};
    return record;
}

} // namespace

GameId insertGame(Database& database, const GameRecord& record)
{
    QVariantList values = valuesOf(record);
    values.prepend(record.id == GameId::None ? QVariant() : rowKey(record.id));
    const QString marks = QStringList(values.size(), "?").join(',');
    database.run(QString("INSERT INTO games (id, %1) VALUES (%2)").arg(gameColumns, marks), values);
    return GameId{database.number("SELECT last_insert_rowid()")};
}

GameId insertGame(Database& database, const GameRecord& record, const QByteArray& replay)
{
    const GameId id = insertGame(database, record);
    database.run("INSERT INTO replays (game, content) VALUES (?, ?)", {rowKey(id), replay});
    return id;
}

int placeInTable(Database& database, GameId id)
{
    return static_cast<int>(database.number(
        "SELECT count(*) FROM games AS own JOIN games AS rival USING (rules_digest, mode, day) "
        "WHERE own.id = ? AND rival.merit >= own.merit "
        "AND (rival.merit > own.merit OR rival.id <= own.id)",
        {rowKey(id)}));
}

bool outranks(const GameRecord& record, const GameRecord& rival)
{
    return record.ranked &&
           (!rival.ranked || meritOf(record).toLongLong() > meritOf(rival).toLongLong());
}

GameRecords selectGames(Database& database, const QString& clauses, const QVariantList& values)
{
    GameRecords records;
    database.run(QString("SELECT id, %1 FROM games ").arg(gameColumns) + clauses, values,
                 [&](const QSqlQuery& row) { records.push_back(recordOf(row)); });
    return records;
}

QVariant sqlText(const QString& text)
{
    return text.isNull() ? QString("") : text;
}

} // namespace luofang
