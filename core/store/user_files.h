#pragma once

// Where the player's files are, and what becomes of a damaged one.

#include "folder_lock.h"
#include "result.h"

namespace luofang {

QString settingsPath();
QString historyPath();
QString savedGamesFolder();
QString savedRoundsFolder();
QString lessonsPath();
QString drillsPath();
/// The custom rules last played, which the start page offers.
QString customRulesPath();

/// Keeps other running copies from changing the file meanwhile, and makes its folder if need be.
Result<std::unique_ptr<FolderLock>> lockForChange(const QString& path);

/// Renames a damaged file to a name that is free, and returns the sentence that tells the player.
Result<QString> setAside(const QString& path, const QString& cause);

} // namespace luofang
