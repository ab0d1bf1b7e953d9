#pragma once

#include "folder_lock.h"
#include "job_queue.h"
#include "replay_file.h"
#include "user_files.h"

#include <QObject>

namespace luofang {

/// The game in play, kept on disk so that it outlasts the program. Each running copy writes to a
/// slot of its own; what a copy leaves behind, by quitting or being killed, waits for the next.
class SavedGame : public QObject {
    Q_OBJECT

public:
    explicit SavedGame(QString folder = savedGamesFolder(), QObject* parent = nullptr);

    /// Whether a game was left behind. It reads no file.
    [[nodiscard]] bool hasLeftover() const;
    /// The newest sound leftover, which from now on is the game that `save` and `discard` act on.
    /// Until it is taken, they leave it alone.
    std::optional<Replay> takeLeftover();

    /// These return at once; encoding and writing go on in the background.
    void save(Replay replay);
    void discard();
    /// Waits for them, as the destructor does.
    void flush() { m_writer.wait(); }

signals:
    /// The player must be told: a leftover cannot be read, or saving failed. It comes from the
    /// event loop, and once for a run of failed saves.
    void failed(const QString& message);

private:
    struct Slot {
        QString path; ///< of the game's file
        std::unique_ptr<FolderLock> lock;
    };

    [[nodiscard]] QStringList gamePaths() const;
    [[nodiscard]] Slot emptySlot() const;
    void reportLater(const QString& message);

    QString m_folder;
    QStringList m_unreadable; ///< leftovers that stay where they are, and are offered no more
    // The writer's own while it has jobs:
    Slot m_slot;
    bool m_failing = false;
    JobQueue m_writer;
};

} // namespace luofang
