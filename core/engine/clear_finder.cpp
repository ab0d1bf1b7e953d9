#include "clear_finder.h"

namespace luofang {

void ClearFinder::start(const Rules& rules, const ClearProblem& problem)
{
    m_worker.run(
        [rules, problem](const SearchWorker::Cancelled& cancelled) {
            return findPerfectClear(rules, problem, &cancelled).value_or(ClearSteps{});
        },
        [this](const ClearSteps& steps) { emit finished(steps); });
}

} // namespace luofang
