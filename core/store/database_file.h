#pragma once

#include "history_schema.h"

namespace luofang {

/// The way to an SQLite file for one thread: it takes turns with other programs, makes the file
/// at the first write, and gets past damage.
struct DatabaseFile {
    QString path;
    /// How long to wait for another program, before an error of the kind `Busy`.
    std::chrono::milliseconds patience;
    /// Hears what the player must be told after a rescue. Without it, damage is an error of the
    /// kind `Invalid`, and the file stays as it is.
    std::function<void(const QString&)> onRescue;
    const Schema* schema = &historySchema();

    /// Skips the work if there is no file. The work may be done twice.
    [[nodiscard]] Status read(const Database::Work& work) const;
    [[nodiscard]] Status write(const Database::Work& work) const;
};

// For these the caller holds the folder's lock. A file appears in one step, so a kill leaves what
// was there before.

/// Makes a new file beside `path`, and returns its path.
Result<QString> draftDatabase(const QString& path, const Schema& schema,
                              const Database::Work& fill);
Status createDatabase(const QString& path, const Schema& schema);

} // namespace luofang
