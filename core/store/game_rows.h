#pragma once

// A `GameRecord` as a row of the table `games`.

#include "game_record.h"

#include <QVariantList>

namespace luofang {

class Database;

inline qint64 rowKey(GameId id)
{
    return static_cast<qint64>(id);
}

/// Under the record's id, or a new one if it has none.
GameId insertGame(Database& database, const GameRecord& record);
/// The same, with the bytes of its replay.
GameId insertGame(Database& database, const GameRecord& record, const QByteArray& replay);

/// From 1; 0 if the game does not rank. The earlier game wins a tie.
int placeInTable(Database& database, GameId id);
/// Whether `record` ranks, and above `rival`, which came first.
bool outranks(const GameRecord& record, const GameRecord& rival);

/// `clauses` follows "SELECT ... FROM games".
GameRecords selectGames(Database& database, const QString& clauses,
                        const QVariantList& values = {});

/// A text that SQL takes for one even when it is empty, which a null QString is not.
QVariant sqlText(const QString& text);

} // namespace luofang
