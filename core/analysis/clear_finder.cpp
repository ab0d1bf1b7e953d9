#include "clear_finder.h"

namespace luofang {

void ClearFinder::start(const Rules& rules, const ClearProblem& problem)
{
    const auto steps = std::make_shared<ClearSteps>();
    m_job.start(
        1,
        [=](BackgroundJob::Link& link) {
            *steps = findPerfectClear(rules, problem, &link.cancelled()).value_or(ClearSteps{});
        },
        [this, steps] { emit finished(*steps); });
}

} // namespace luofang
