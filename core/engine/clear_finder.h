#pragma once

#include "clear_census.h"
#include "clear_odds.h"
#include "core/base/search_worker.h"

namespace luofang {

/// Looks for perfect clears in the background. Each start drops any search that is running.
class ClearFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// `finished` follows.
    void start(const Rules& rules, const ClearProblem& problem);
    /// `listed` follows.
    void startListing(const Rules& rules, const ClearProblem& problem);
    /// `weighed` follows, again and again until it is no longer running.
    void startWeighing(const Rules& rules, const ClearProblem& seen, const UnseenPieces& unseen);
    /// `counted` follows.
    void startCounting(const Rules& rules, const ClearProblem& problem,
                       const QueuePattern& pattern);
    /// No signal follows.
    void cancel() { m_worker.cancel(); }
    [[nodiscard]] bool isRunning() const { return m_worker.isBusy(); }

signals:
    /// Empty if there is no solution.
    void finished(const luofang::ClearSteps& steps);
    void listed(const luofang::ClearList& list);
    void weighed(const std::vector<luofang::MoveOdds>& moves);
    void counted(const luofang::ClearCount& count);

private:
    void refine(const std::shared_ptr<ClearOdds>& odds);

    SearchWorker m_worker;
};

} // namespace luofang
