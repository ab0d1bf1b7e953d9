#include "search.h"

#include "beam.h"
#include "network_evaluator.h"
#include "shape_evaluator.h"

namespace luofang {
namespace {

SearchResult searchAlong(const Situation& situation, std::span<const Placement> plan,
                         const Limits& limits)
{
    if (NetworkEvaluator::knows(situation)) {
        NetworkEvaluator evaluator(situation);
        return Beam(evaluator, situation, limits, plan).run();
    }
    ShapeEvaluator evaluator(tunedWeights(styleFor(situation)), situation);
    return Beam(evaluator, situation, limits, plan).run();
}

} // namespace

SearchResult searchWith(Evaluator& evaluator, const Situation& situation, const Limits& limits)
{
    return Beam(evaluator, situation, limits).run();
}

SearchResult search(const Situation& situation, const Limits& limits)
{
    return searchAlong(situation, {}, limits);
}

Candidate appraise(const Situation& situation, const Placement& placement, const Limits& limits)
{
    return appraise(situation, std::span(&placement, 1), limits);
}

Candidate appraise(const Situation& situation, std::span<const Placement> plan,
                   const Limits& limits)
{
    Situation forced = situation;
    forced.allowed = {plan.front()};
    SearchResult result = searchAlong(forced, plan, limits);
    if (result.candidates.empty())
        return {plan.front(), lostValue - 1, {plan.front()}};
    return std::move(result.candidates.front());
}

} // namespace luofang
