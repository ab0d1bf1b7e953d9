#pragma once

// The format of the drill deck's file.

#include "drill_deck.h"

namespace luofang {

inline constexpr qint64 drillFileLimit = 16LL * 1024 * 1024;

Migrations<QJsonObject> drillMigrations();
Result<std::vector<DrillCard>> parseDrills(const QByteArray& bytes);
QByteArray formatDrills(std::vector<DrillCard> cards);

} // namespace luofang
