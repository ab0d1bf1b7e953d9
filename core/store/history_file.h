#pragma once

#include "history_database.h"

namespace luofang {

/// The way to the history's file for one thread: it takes turns with other programs, makes the file
/// when the first game comes, and gets past damage.
struct HistoryFile {
    QString path;
    /// How long to wait for another program, before an error of the kind `Busy`.
    std::chrono::milliseconds patience;
    /// Hears what the player must be told after a rescue. Without it, damage is an error of the
    /// kind `Invalid`, and the file stays as it is.
    std::function<void(const QString&)> onRescue;

    /// Skips the work if there is no file. The work may be done twice.
    [[nodiscard]] Status read(const HistoryDatabase::Work& work) const;
    [[nodiscard]] Status write(const HistoryDatabase::Work& work) const;
};

} // namespace luofang
