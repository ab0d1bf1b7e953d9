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

    /// Goes on from the last result. A game without moves finishes too.
    void start(int threads = QThread::idealThreadCount());
    /// Keeps the results so far.
    void stop();
    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] bool isComplete() const { return reviewed() == total(); }

    [[nodiscard]] const Turns& turns() const { return m_turns; }
    [[nodiscard]] int total() const { return m_turns.count; }
    [[nodiscard]] int reviewed() const { return static_cast<int>(m_moves.size()); }
    [[nodiscard]] const std::vector<ReviewedMove>& moves() const { return m_moves; }
    [[nodiscard]] const ReviewSummary& summary() const { return m_summary; }

signals:
    void progressed();
    void finished();

private:
    void reviewNext(SearchWorker& worker);
    void finishIfComplete();
    void take(int index, const ReviewedMove& move);

    Turns m_turns;
    std::vector<ReviewedMove> m_moves;
    std::map<int, ReviewedMove> m_early; ///< those that wait for a move before them
    ReviewSummary m_summary;
    int m_next = 0;
    bool m_running = false;
    std::array<SearchWorker, 8> m_workers; ///< last, so that their threads end before the rest goes
};

} // namespace luofang
