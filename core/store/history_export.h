#pragma once

// The history for other programs. Both forms have the same fields, named in English.

#include "game_record.h"

#include <QJsonObject>

namespace luofang {

QJsonObject recordJson(const GameRecord& record);

/// UTF-8 with a BOM, which spreadsheets need to read Chinese. No text becomes a formula.
QByteArray recordsCsv(const GameRecords& records);
/// The same, line by line.
QByteArray csvHeading();
QByteArray csvRow(const GameRecord& record);

} // namespace luofang
