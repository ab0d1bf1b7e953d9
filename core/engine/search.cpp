#include "search.h"

#include "beam.h"
#include "network_evaluator.h"
#include "shape_evaluator.h"

namespace luofang {

SearchResult searchWith(Evaluator& evaluator, const Situation& situation, const Limits& limits)
{
    return Beam(evaluator, situation, limits).run();
}

SearchResult search(const Situation& situation, const Limits& limits)
{
    if (NetworkEvaluator::knows(situation)) {
        NetworkEvaluator evaluator;
        return searchWith(evaluator, situation, limits);
    }
    ShapeEvaluator evaluator(tunedWeights(styleFor(situation)), situation.rules.field);
    return searchWith(evaluator, situation, limits);
}

Candidate appraise(const Situation& situation, const Placement& placement, const Limits& limits)
{
    Situation forced = situation;
    forced.allowed = {placement};
    SearchResult result = search(forced, limits);
    if (result.candidates.empty())
        return {placement, lostValue - 1, {placement}};
    return std::move(result.candidates.front());
}

} // namespace luofang
