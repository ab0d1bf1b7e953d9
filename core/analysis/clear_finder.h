#pragma once

#include "background_job.h"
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
    void cancel() { m_job.cancel(); }
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }

signals:
    /// Empty if there is no solution.
    void finished(const luofang::ClearSteps& steps);

private:
    BackgroundJob m_job;
};

} // namespace luofang
