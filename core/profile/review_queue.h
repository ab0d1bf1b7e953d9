#pragma once

#include "drill_audit.h"
#include "roster.h"
#include "stored_reviews.h"

#include <QTimer>

namespace luofang {

/// Works through the games that wait for a review, newest first, and through the stale drills. It
/// searches on one thread, of the lowest priority unless the player is waiting for the result.
/// Files are left to the store's thread, so that no lock is held by a thread that may starve. With
/// nothing to do it has no timer.
class ReviewQueue : public QObject {
    Q_OBJECT

public:
    enum class Occasion : std::uint8_t {
        None,    ///< something is being played
        Idle,    ///< after a while: the drills, then the player's own games
        Drills,  ///< the same at once
        Profile, ///< at once: the games of whoever was asked for, then the drills
        Command, ///< only those games, on every core
    };

    /// Touches no file.
    explicit ReviewQueue(StoredReviews& reviews,
                         DatabaseFile history = {historyPath(), Millis{250}},
                         QString deckPath = drillsPath());
    ~ReviewQueue() override;

    /// Returns at once. A review that is under way is stored as far as it has got.
    void setOccasion(Occasion occasion);
    /// How long `Idle` waits. With none, it does nothing.
    void setIdleDelay(std::optional<Millis> delay);
    void setOwnNames(const QString& playerName, const QStringList& onlineNames);
    /// Whose games `Profile` and `Command` are about; none for the player's own.
    void setName(const std::optional<QString>& name);
    void noteHistoryChanged();

    /// Null until it has been read for the present name.
    [[nodiscard]] const Roster* roster() const;
    /// Why the history cannot be read; empty if it can.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }
    [[nodiscard]] StoredReviews& reviews() const { return m_reviews; }
    /// Whether a job is under way, or the timer waits to begin one.
    [[nodiscard]] bool isActive() const { return m_busy || m_timer.isActive(); }

    /// See `stockHabitDrills`. It draws on the roster's games of a mode, or with an empty id on
    /// all.
    void stockDrills(Flaw flaw, const QString& mode, std::function<void(const Result<int>&)> done);

signals:
    /// The roster or a trouble.
    void changed();
    /// A move has been reviewed.
    void progressed();
    /// There is nothing more to do on this occasion.
    void finished();
    /// Some drills have been judged again, or could not be saved.
    void drillsRevised(const luofang::Status& status);
    /// The player must be told that a damaged file was set aside.
    void rescued(const QString& message);

private:
    /// A board that is ready to be reviewed.
    struct Task {
        ReviewKey key = ReviewKey::None;
        Turns turns;
        GameSums sums;
        std::map<QString, int> drills;
    };
    using Prepare = std::function<std::optional<Task>(const Replay&)>;
    /// Gets null if there was no task.
    using Conclude = std::function<void(const Task*)>;
    using Step = void (ReviewQueue::*)();

    [[nodiscard]] bool isAsked() const { return m_occasion >= Occasion::Profile; }
    [[nodiscard]] Who wanted() const;
    [[nodiscard]] Step nextStep() const;
    [[nodiscard]] Step nextGameStep() const;
    void restart();
    void halt();
    void goOn();
    void fail(const Error& error);

    void readRoster();
    void reviewNewestGame();
    void readAudit();
    void auditNextGame();
    void auditAlone();
    void revise(const std::vector<SecondOpinion>& opinions);
    void review(GameId game, Prepare prepare, Conclude conclude);
    void review(const Task& task, const Conclude& conclude);

    /// The same, but it is dropped if the queue halts first.
    template <class Done>
    auto unlessHalted(Done done);
    SearchWorker& thinker();
    template <class Job, class Done>
    void think(Job job, Done done);

    StoredReviews& m_reviews;
    DatabaseFile m_history;
    QString m_deckPath;
    Occasion m_occasion = Occasion::None;
    std::optional<Millis> m_idleDelay = Millis{2000};
    Who m_who;

    std::optional<Roster> m_roster;
    Who m_rosterWho;
    bool m_historyChanged = true;
    QString m_trouble;
    std::optional<DrillAudit> m_audit;

    bool m_busy = false;
    std::shared_ptr<bool> m_halted = std::make_shared<bool>(false);
    QTimer m_timer;
    SearchWorker m_idler;
    SearchWorker m_hurrier; ///< a thread cannot be given its priority back
    std::unique_ptr<GameReviewer> m_reviewer;
};

} // namespace luofang
