#include "shape_evaluator.h"

#include "board_features.h"

namespace luofang {
namespace {

#include "shape_weights.inc"

} // namespace

StackingStyle styleFor(const Situation& situation)
{
    if (situation.gravity == Gravity::Instant)
        return StackingStyle::Grounded;
    if (situation.aim == Aim::Dig)
        return StackingStyle::Dig;

    // A shallow well has no room to wait for an I.
    return situation.bigClearsPay() && situation.rules.field.height >= 16 ? StackingStyle::Quads
                                                                          : StackingStyle::Clean;
}

const ShapeWeights& tunedWeights(StackingStyle style)
{
    static constexpr std::array weights{cleanWeights, quadsWeights, digWeights, groundedWeights};
    return weights[indexOf(style)];
}

Worth ShapeEvaluator::reward(const PlacementGain& gain, const Stack& /*stack*/,
                             const SideState& /*side*/) const
{
    const Clear& clear = gain.clear;
    const Value lines = clear.lines >= 4 ? m_weights.quad : m_weights.line * clear.lines;
    return (lines + m_weights.garbageRow * gain.garbageCleared) * worthPerValue;
}

Worth ShapeEvaluator::prospects(const Stack& stack, const SideState& side) const
{
    const BoardFeatures features = featuresOf(stack);
    const int height = features.height + side.waiting + side.risen;
    const int danger = std::clamp(height * 20 / m_visibleRows - 6, 0, 30);
    const ShapeWeights& w = m_weights;
    const Value value =
        w.holes * features.holes + w.caves * features.caves + w.overhangs * features.overhangs +
        w.holeRows * features.holeRows + w.covering * features.covering +
        w.bumpiness * features.bumpiness + w.rowTransitions * features.rowTransitions +
        w.climbs * features.climbs + w.wellCells * features.wellCells +
        w.sideWellCells * features.sideWellCells + w.deepWells * features.deepWells +
        w.readyRows * std::min(features.readyRows, 4) + w.height * height +
        w.danger * danger * danger;
    return value * worthPerValue;
}

} // namespace luofang
