#include "hint_finder.h"

#include "path_finder.h"

namespace luofang {
namespace {

std::vector<Candidate> bestPlacements(const Game& game, std::size_t count,
                                      const SearchWorker::Cancelled& cancelled)
{
    constexpr std::int64_t nodes = 200'000;
    Situation situation = situationOf(game);
    situation.allowed = reachablePlacements(game);
    if (situation.allowed.empty())
        return {};

    const auto stop = [&] { return cancelled.load(); };
    auto best = search(situation, {.nodes = nodes, .stop = stop}).candidates;
    if (count > 1) {
        // The search gives up weaker moves early, so a few more than are asked for are appraised.
        best.resize(std::min(best.size(), count + 2));
        const Limits each{.nodes = nodes / static_cast<std::int64_t>(count + 2), .stop = stop};
        for (Candidate& candidate : best)
            candidate = appraise(situation, candidate.placement, each);
        std::stable_sort(best.begin(), best.end(),
                         [](const Candidate& a, const Candidate& b) { return a.value > b.value; });
    }
    best.resize(std::min(best.size(), count));
    return best;
}

} // namespace

void HintFinder::find(const Game& game, int count)
{
    m_worker.run(
        [game, count](const SearchWorker::Cancelled& cancelled) {
            return bestPlacements(game, count, cancelled);
        },
        [this](const std::vector<Candidate>& candidates) { emit found(candidates); });
}

} // namespace luofang
