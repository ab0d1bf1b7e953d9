#pragma once

#include "core/base/search_worker.h"
#include "game_review.h"

#include <QThread>

#include <map>

namespace luofang {

/// Reviews a game on every core. Its results grow from the first move on, and are the same however
/// many threads there are and however often it is stopped.
class GameReviewer : public QObject {
    Q_OBJECT

public:
    explicit GameReviewer(Turns turns, QObject* parent = nullptr);
    /// With the results of an earlier review, whole or not.
    GameReviewer(Turns turns, std::vector<ReviewedMove> known, QObject* parent = nullptr);
    ~GameReviewer() override;

    /// Goes on from the last result. One with nothing left to review finishes too.
    void start(int threads = QThread::idealThreadCount());
    /// The same on a thread of the caller's, which must outlive the reviewer and do nothing else
    /// until it stops. The reviewer can then be destroyed without waiting for a search.
    void start(SearchWorker& worker);
    /// Keeps the results so far.
    void stop();
    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] bool isComplete() const { return reviewed() == total(); }

    [[nodiscard]] const Turns& turns() const { return *m_turns; }
    [[nodiscard]] int total() const { return m_turns->count; }
    [[nodiscard]] int reviewed() const { return static_cast<int>(m_moves.size()); }
    [[nodiscard]] const std::vector<ReviewedMove>& moves() const { return m_moves; }
    [[nodiscard]] const ReviewSummary& summary() const { return m_summary; }

signals:
    void progressed();
    void finished();
    /// Before it had finished.
    void stopped();

private:
    void startOn(std::span<SearchWorker> workers);
    void reviewNext(SearchWorker& worker);
    void finishIfComplete();
    void take(int index, const ReviewedMove& move);

    std::shared_ptr<const Turns> m_turns;
    std::vector<ReviewedMove> m_moves;
    std::map<int, ReviewedMove> m_early; ///< those that wait for a move before them
    ReviewSummary m_summary;
    int m_next = 0;
    bool m_running = false;
    std::array<SearchWorker, 8> m_workers;
    std::span<SearchWorker> m_working; ///< some of those, or the caller's
};

} // namespace luofang
