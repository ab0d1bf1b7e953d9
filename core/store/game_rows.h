#pragma once

// A `GameRecord` as a row of the table `games`.

#include "game_record.h"

#include <QVariantList>

namespace luofang {

class HistoryDatabase;

GameId insertGame(HistoryDatabase& database, const GameRecord& record);

/// `clauses` follows "SELECT ... FROM games".
GameRecords selectGames(HistoryDatabase& database, const QString& clauses,
                        const QVariantList& values = {});

/// A text that SQL takes for one even when it is empty, which a null QString is not.
QVariant sqlText(const QString& text);

} // namespace luofang
