#pragma once

#include "core/base/job_queue.h"
#include "core/formats/replay_file.h"
#include "folder_lock.h"
#include "user_files.h"

#include <QObject>

#include <deque>

namespace luofang {

/// The game in play, kept on disk so that it outlasts the program. Each running copy writes to a
/// slot of its own; what a copy leaves behind, by quitting or being killed, waits for the next.
class SavedGame : public QObject {
    Q_OBJECT

public:
    /// Games that end go to `waitingFolder`, where the history finds them.
    explicit SavedGame(QString folder = savedGamesFolder(),
                       QString waitingFolder = waitingGamesFolder(historyPath()),
                       QObject* parent = nullptr);
    /// Tries once more to write what the disk refused.
    ~SavedGame() override;

    /// Whether a game was left behind. It reads no file.
    [[nodiscard]] bool hasLeftover() const;
    /// The newest sound leftover, which from now on is the game that `save` and `finish` act on.
    /// Until it is taken, they leave it alone. One that had ended goes on to the history instead.
    std::optional<Replay> takeLeftover();

    /// These return at once; encoding and writing go on in the background.
    void save(Replay replay);
    /// The game has ended or been given up. Its saved file becomes a waiting one by a rename, so it
    /// is never both. Returns the name under which it waits.
    QString finish(Replay replay);
    /// Deletes the saved game, which was given up before there was anything to store.
    void discard();
    /// Waits for them, and tries again with any game that ended on a failing disk. Says whether
    /// everything is on the disk.
    bool flush();

signals:
    /// A game now waits for the history.
    void finished();
    /// The player must be told: a leftover cannot be read, or saving failed. It comes from the
    /// event loop, once for a run of failed saves and once for each game that ends meanwhile.
    void failed(const QString& message);

private:
    struct Slot {
        QString path; ///< of the game's file
        std::unique_ptr<FolderLock> lock;
    };
    struct EndedGame {
        Replay replay;
        QString name;
        Slot slot; ///< stays locked, with the last save in it, until the end is written
    };

    [[nodiscard]] QStringList gamePaths() const;
    [[nodiscard]] Slot emptySlot() const;
    Status writeEndedGames();
    void reportLater(const QString& message);

    QString m_folder;
    QString m_waitingFolder;
    QStringList m_unreadable; ///< leftovers that stay where they are, and are offered no more
    // The writer's own while it has jobs:
    Slot m_slot;
    std::deque<EndedGame> m_ended;
    bool m_failing = false;
    JobQueue m_writer;
};

} // namespace luofang
