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
    const Rules& rules = situation.rules;
    if (rules.field.height < 16)
        return StackingStyle::Clean;
    if (situation.bigClearsPay())
        return StackingStyle::Quads;
    // Waiting for the I is only quick where it can be kept, and is sure to come.
    const bool canPlan =
        rules.can.hold && rules.can.previews >= 2 && rules.randomizer == RandomizerKind::Bag;
    return situation.aim == Aim::Speed && canPlan ? StackingStyle::Sprint : StackingStyle::Clean;
}

const ShapeWeights& tunedWeights(StackingStyle style)
{
    static constexpr std::array weights{cleanWeights, quadsWeights, digWeights, groundedWeights,
                                        sprintWeights};
    return weights[indexOf(style)];
}

Worth ShapeEvaluator::reward(const PlacementGain& gain, const Stack& /*stack*/,
                             const SideState& side) const
{
    const Clear& clear = gain.clear;
    Value lines = clear.lines >= 4 ? m_weights.quad : m_weights.line * clear.lines;
    if (m_linesLeft > 0) {
        const int left = m_linesLeft - (side.lines - clear.lines);
        // Each piece that is not needed counts as one that does not lie spare.
        if (left <= 0)
            return -4 * m_weights.spareCells * worthPerValue;
        // The last lines are worth the same however they go, since no quad is left to wait for.
        if (left <= 4)
            lines = m_weights.quad * std::min(clear.lines, left) / 4;
    }
    return (lines + m_weights.garbageRow * gain.garbageCleared) * worthPerValue;
}

void ShapeEvaluator::foresee(std::span<const Standing> positions, std::span<Worth> prospects)
{
    for (std::size_t i = 0; i < positions.size(); ++i)
        prospects[i] = prospectsOf(positions[i].stack, positions[i].side);
}

Worth ShapeEvaluator::prospectsOf(const Stack& stack, const SideState& side) const
{
    const int left = m_linesLeft - side.lines;
    if (m_linesLeft > 0 && left <= 0)
        return 0;
    int spareCells = 0;
    for (int x = 0; m_linesLeft > 0 && left < stack.height && x < stack.width; ++x)
        spareCells += std::popcount(stack.columns[x] >> left);

    const BoardFeatures features = featuresOf(stack);
    const bool innerWell = std::min(features.heights[0], features.heights[stack.width - 1]) >
                           features.heights[features.wellColumn];
    const int height = features.height + side.waiting + side.risen;
    const int danger = std::clamp(height * 20 / m_visibleRows - 6, 0, 30);
    const ShapeWeights& w = m_weights;
    const Value value =
        w.holes * features.holes + w.caves * features.caves + w.overhangs * features.overhangs +
        w.holeRows * features.holeRows + w.covering * features.covering +
        w.bumpiness * features.bumpiness + w.rowTransitions * features.rowTransitions +
        w.climbs * features.climbs + w.wellCells * features.wellCells +
        w.sideWellCells * features.sideWellCells + w.deepWells * features.deepWells +
        w.readyRows * std::min(features.readyRows, 4) + w.innerWell * (innerWell ? 1 : 0) +
        w.spareCells * spareCells + w.height * height + w.danger * danger * danger;
    return value * worthPerValue;
}

} // namespace luofang
