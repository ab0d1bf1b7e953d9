#include "shape_evaluator.h"

#include "board_features.h"

namespace luofang {

Style styleFor(const Situation& situation)
{
    if (situation.gravity == Gravity::Instant)
        return Style::Grounded;
    if (situation.aim == Aim::Dig)
        return Style::Dig;

    // A shallow well has no room to wait for an I.
    return situation.bigClearsPay() && situation.rules.field.height >= 16 ? Style::Quads
                                                                          : Style::Clean;
}

const ShapeWeights& tunedWeights(Style style)
{
    static constexpr std::array<ShapeWeights, allStyles.size()> weights{{
        {17, -156, 7, -74, -6, -12, -40, 0, -8, -15, -12, -3, -11, -7, 2, 3, 0},
        {-60, -140, 20, -80, -8, -8, -10, 0, 0, -15, -10, 30, -5, -3, -80, 300, 0},
        {-25, -168, 12, -63, -6, -11, -19, 2, -2, -6, 0, 3, -1, -1, -1, 0, 32},
        {-55, -130, 8, -49, -4, -15, -31, -6, -10, -6, -17, 2, -2, -2, -2, 3, 0},
    }};
    return weights[indexOf(style)];
}

Worth ShapeEvaluator::reward(const Gain& gain, const Stack& /*stack*/,
                             const SideState& /*side*/) const
{
    const Clear& clear = gain.clear;
    return (clear.lines >= 4 ? weigh(Term::Quad, 1) : weigh(Term::Line, clear.lines)) +
           weigh(Term::GarbageRow, gain.garbageCleared);
}

Worth ShapeEvaluator::prospects(const Stack& stack, const SideState& side) const
{
    const BoardFeatures features = featuresOf(stack);
    const int height = features.height + side.waiting + side.risen;
    const int danger = std::clamp(height * 20 / m_visibleRows - 6, 0, 30);
    return weigh(Term::Holes, features.holes) + weigh(Term::Caves, features.caves) +
           weigh(Term::Overhangs, features.overhangs) + weigh(Term::HoleRows, features.holeRows) +
           weigh(Term::Covering, features.covering) + weigh(Term::Bumpiness, features.bumpiness) +
           weigh(Term::RowTransitions, features.rowTransitions) +
           weigh(Term::Climbs, features.climbs) + weigh(Term::WellCells, features.wellCells) +
           weigh(Term::SideWellCells, features.sideWellCells) +
           weigh(Term::DeepWells, features.deepWells) +
           weigh(Term::ReadyRows, std::min(features.readyRows, 4)) + weigh(Term::Height, height) +
           weigh(Term::Danger, danger * danger);
}

} // namespace luofang
