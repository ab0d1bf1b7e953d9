#pragma once

#include "core/base/search_worker.h"
#include "perfect_clear.h"

namespace luofang {

/// Looks for a perfect clear in the background.
class ClearFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Drops any search that is running.
    void start(const Rules& rules, const ClearProblem& problem);
    /// No signal follows.
    void cancel() { m_worker.cancel(); }
    [[nodiscard]] bool isRunning() const { return m_worker.isBusy(); }

signals:
    /// Empty if there is no solution.
    void finished(const luofang::ClearSteps& steps);

private:
    SearchWorker m_worker;
};

} // namespace luofang
