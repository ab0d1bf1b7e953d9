#pragma once

// Where the player's files are, and what becomes of a damaged one.

#include "result.h"

namespace luofang {

QString settingsPath();
QString historyPath();
QString savedGamesFolder();

/// Renames a damaged file to a name that is free, and returns the sentence that tells the player.
Result<QString> setAside(const QString& path, const QString& cause);

} // namespace luofang
