#pragma once

// Where the player's files are, and what becomes of a damaged one.

#include "core/base/result.h"
#include "folder_lock.h"

namespace luofang {

QString settingsPath();
QString historyPath();
QString savedGamesFolder();
QString savedRoundsFolder();
QString savedNetworkRoundsFolder();
QString roomChoicesPath();
/// Games that have ended and are not in the history at `historyPath` yet.
QString waitingGamesFolder(const QString& historyPath);
QString practicePath();
QString practiceTreePath();
QString positionsPath();
QString trainingPath();
QString ownOpenersPath();
QString lessonsPath();
QString drillsPath();
QString reviewsPath();
QString customRulesPath();

/// Keeps other running copies from changing the file meanwhile, and makes its folder if need be.
Result<std::unique_ptr<FolderLock>>
lockForChange(const QString& path, std::chrono::milliseconds wait = FolderLock::patience);

/// Writes `target` in one step, as `writeFile` does.
Status copyFile(const QString& path, const QString& target);
/// Renames in one step, over whatever is at `target`.
Status moveFile(const QString& path, const QString& target);

/// Gives a damaged file a name that is free, and returns the sentence that tells the player. A
/// `replacement` takes its place, so that at no moment there is none.
Result<QString> setAside(const QString& path, const QString& cause,
                         const QString& replacement = {});
/// For a file that could not be read: sets it aside if the error says that it is damaged. Returns
/// what the player must be told in any case.
QString setAsideIfDamaged(const QString& path, const Error& error);

} // namespace luofang
