#pragma once

#include "folder_lock.h"
#include "game_record.h"
#include "job_queue.h"
#include "user_files.h"

#include <QObject>

#include <span>

namespace luofang {

class HistoryDatabase;

/// Which games to list, and in what order. An empty text matches all.
struct HistoryQuery {
    enum class Order : std::uint8_t { Date, Name, Rules, Mode, Score, Lines, Time, Pace, Outcome };

    QString rulesDigest;
    QString mode;
    QString namePart;
    Order order = Order::Date;
    bool descending = true;
};

/// The games of one mode under one rule set, all days together.
struct Standing {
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
    enum class IfDamaged : std::uint8_t { SetAside, Refuse };
    /// The places of a high-score table.
    static constexpr int tableSize = 10;

    explicit History(QString path = historyPath(), IfDamaged ifDamaged = IfDamaged::SetAside,
                     QObject* parent = nullptr);
    ~History() override;

    /// Stores a game, finished or abandoned, under its first player's name. One that the disk
    /// refuses is tried again with the next game, and by the destructor.
    Result<GameRecord> add(const Replay& replay);
    /// The same off the interface thread, for a game that the next one follows at once. Ends in
    /// `changed` or `failed`.
    void addLater(Replay replay);
    /// Waits for those, as the destructor does.
    void flush() { m_writer.wait(); }
    Status rename(GameId id, const QString& name);
    Status remove(std::span<const GameId> ids);

    /// The game's place in its table, from 1; 0 if it does not rank. The earlier game wins a tie.
    Result<int> placeOf(GameId id);
    /// Best first.
    Result<GameRecords> top(const Category& category, int count = tableSize);
    /// The game to beat. Nothing if there is none, or if the file cannot be read.
    std::optional<GameRecord> best(const Setup& setup);

    Result<std::vector<GameId>> find(const HistoryQuery& query = {});
    /// In the order given, without those that are gone.
    Result<GameRecords> games(std::span<const GameId> ids);
    /// Every game, newest first.
    Result<GameRecords> all();
    Result<Replay> replay(GameId id);
    /// The most recently played first.
    Result<std::vector<Standing>> standings();
    /// The days on which a daily mode has ranked games, newest first.
    Result<std::vector<int>> days(const QString& rulesDigest, const QString& mode);
    /// Oldest first: the games that rank, or in a mode without a ranking all that were unassisted.
    Result<std::vector<ProgressPoint>> progress(const QString& rulesDigest, const QString& mode);

signals:
    void changed();
    /// The player must be told: a damaged file was set aside, or `addLater` failed.
    void failed(const QString& message);

private:
    using Work = std::function<void(HistoryDatabase&)>;

    template <class T>
    Result<T> read(const std::function<T(HistoryDatabase&)>& query);
    Status write(const Work& work);
    /// `lock` is the folder's, if the caller has it already.
    Status pastDamage(const std::function<Status()>& attempt, std::unique_ptr<FolderLock> lock);
    Result<GameRecord> insert(const Replay& replay);
    Result<GameRecord> insertOrKeep(const Replay& replay);
    void insertWaiting();
    void reportLater(const QString& message);

    QString m_path;
    IfDamaged m_ifDamaged;
    std::deque<Replay> m_waiting; ///< the writer's own while it has jobs
    JobQueue m_writer;
};

} // namespace luofang
