#pragma once

#include "core/base/job_queue.h"
#include "history_intake.h"
#include "user_files.h"

#include <QTimer>

#include <span>

namespace luofang {

struct ImportedMatch;

/// The file that an imported game came from.
struct OriginalFile {
    QString name; ///< empty for pasted text
    QByteArray content;
};

/// Which games to list, and in what order. An empty text matches all.
struct HistoryQuery {
    enum class Order : std::uint8_t { Date, Name, Rules, Mode, Score, Lines, Time, Pace, Outcome };

    QString rulesDigest;
    QString mode;
    QString namePart;
    Order order = Order::Date;
    bool descending = true;
    Time shortest{}; ///< leaves out the games that took less, unless they were finished or won
};

/// The games of one mode under one rule set, all days together.
struct TableSummary {
    GameRecord best; ///< the latest, if none ranks
    int games = 0;
    Time played{};
};

/// One game on the chart of progress.
struct ProgressPoint {
    qint64 playedAtMs = 0;
    qint64 score = 0;
    Time time{};
    int pieces = 0;
};

/// Every game played, with its replay. The file is open only during a call, and is made by the
/// first game stored.
class History : public QObject {
    Q_OBJECT

public:
    /// What a call does when the file is locked or damaged.
    enum class Manner : std::uint8_t {
        Patient, ///< waits for a lock, and rescues a damaged file
        Listing, ///< waits for a lock, and only reports damage
        Prompt,  ///< for the interface: fails at once, and `changed` follows when it may work
    };
    /// The places of a high-score table.
    static constexpr int tableSize = 10;

    explicit History(QString path = historyPath(), Manner manner = Manner::Patient,
                     QObject* parent = nullptr);

    /// Stores a game, finished or abandoned, under its first player's name.
    Result<GameRecord> add(const Replay& replay);
    /// Stores those of its rounds that are not stored yet, with the boards of `ownNames` first, and
    /// says how many that was.
    Result<int> addImported(const ImportedMatch& match, const QStringList& ownNames);
    /// The same in the background. It ends in `changed` or `failed`.
    void addImportedLater(std::vector<ImportedMatch> matches, const QStringList& ownNames);
    /// Stores the games that wait as files (see `SavedGame::finish`), in the background. What the
    /// history cannot take now is tried again until it can.
    void takeInWaiting();
    [[nodiscard]] int waitingCount() const;
    /// Waits for the background's work, as the destructor does.
    void flush() { m_writer.wait(); }
    Status rename(GameId id, const QString& name);
    Status remove(std::span<const GameId> ids);

    /// The game's place in its table, from 1; 0 if it does not rank. The earlier game wins a tie.
    Result<int> placeOf(GameId id);
    /// Best first.
    Result<GameRecords> top(const Category& category, int count = tableSize);
    /// The game to beat. Nothing if there is none, or if the file cannot be read.
    std::optional<GameRecord> best(const Setup& setup);
    /// The same from the background, counting the games that still wait.
    void findBest(const Setup& setup,
                  std::function<void(const Result<std::optional<GameRecord>>&)> done);
    /// Whether this very game is stored.
    bool holds(const Replay& replay);

    Result<std::vector<GameId>> find(const HistoryQuery& query = {});
    /// In the order given, without those that are gone.
    Result<GameRecords> games(std::span<const GameId> ids);
    /// Every game, newest first.
    Result<GameRecords> all();
    Result<Replay> replay(GameId id);
    /// For an imported game.
    Result<OriginalFile> original(GameId id);
    /// The most recently played first.
    Result<std::vector<TableSummary>> summaries();
    /// The days on which a daily mode has ranked games, newest first. An empty digest matches all.
    Result<std::vector<int>> days(const QString& rulesDigest, const QString& mode);
    /// Oldest first: the games that rank, or in a mode without a ranking all that were unassisted.
    Result<std::vector<ProgressPoint>> progress(const QString& rulesDigest, const QString& mode);

signals:
    void changed();
    void arrived(const luofang::Arrival& arrival);
    /// The player must be told: a damaged file was set aside, or games have to wait.
    void failed(const QString& message);

private:
    template <class T>
    Result<T> read(const std::function<T(Database&)>& query);
    Status write(const Database::Work& work);
    /// Sees to what a prompt call could not wait for.
    void followUp(const Error& error);
    void announce(const HistoryIntake::Report& report);

    Manner m_manner;
    DatabaseFile m_file;
    DatabaseFile m_backgroundFile;
    QTimer m_retryIntake;
    QTimer m_retryReading;
    QString m_lastTrouble;
    HistoryIntake m_intake; ///< the writer's own
    JobQueue m_writer;
};

template <class T>
Result<T> History::read(const std::function<T(Database&)>& query)
{
    T found{};
    const Status status = m_file.read([&](Database& db) { found = query(db); });
    if (status)
        return found;
    followUp(status.error());
    return status.error();
}

} // namespace luofang
