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

void ClearFinder::startListing(const Rules& rules, const ClearProblem& problem)
{
    m_worker.run([=](const auto& cancelled) { return listClears(rules, problem, &cancelled); },
                 [this](const ClearList& list) { emit listed(list); });
}

void ClearFinder::startWeighing(const Rules& rules, const ClearProblem& seen,
                                const UnseenPieces& unseen)
{
    refine(std::make_shared<ClearOdds>(rules, seen, unseen));
}

void ClearFinder::refine(const std::shared_ptr<ClearOdds>& odds)
{
    m_worker.run([odds](const auto& cancelled) { return odds->refine(&cancelled); },
                 [this, odds](bool goesOn) {
                     const std::vector<MoveOdds> moves = odds->moves();
                     if (goesOn)
                         refine(odds);
                     emit weighed(moves);
                 });
}

void ClearFinder::startCounting(const Rules& rules, const ClearProblem& problem,
                                const QueuePattern& pattern)
{
    m_worker.run(
        [=](const auto& cancelled) { return countClears(rules, problem, pattern, &cancelled); },
        [this](const ClearCount& count) { emit counted(count); });
}

} // namespace luofang
