#include "yield.h"

#include "construction.h"
#include "core/engine/placements.h"
#include "core/rules/attack.h"

namespace luofang {
namespace {

Spin bestSpinOf(const Placement& placement, const Silhouette& stack, const Rules& rules)
{
    Spin best = Spin::None;
    for (const Placement& each :
         placementsOf(stack.cleared().board(), rules, rules.spawned(placement.type))) {
        if (each.cells == placement.cells)
            best = std::max(best, each.spin);
    }
    return best;
}

void addClears(const OpenerStage& stage, const Rules& rules, Streak& streak, OpenerYield& yield)
{
    Construction construction(rules, stage.base, stage.steps);
    Construction::Made made = 0;
    while (const Construction::Made next = construction.nextSteps(made)) {
        const int step = std::countr_zero(next);
        const Silhouette before = construction.stackAfter(made);
        const Placement placement = *construction.placementOf(made, step);
        made |= 1U << step;
        const Silhouette after = construction.stackAfter(made);
        const int lines = std::popcount(after.fullRows() & ~before.fullRows());
        if (lines == 0)
            continue;
        streak.clears = 0;
        const Spin spin =
            placement.spin == Spin::None ? Spin::None : bestSpinOf(placement, before, rules);
        yield.clears.push_back(streak.add(rules, lines, spin, !after.cleared().firstCell()));
        yield.attack += exchangeOf(rules, yield.clears.back(), {}).attack;
    }
}

} // namespace

OpenerYield yieldOf(const Opener& opener, const Rules& rules)
{
    OpenerYield yield;
    Streak streak;
    for (std::vector next{0}; !next.empty(); next = opener.stagesAfter(next.front())) {
        const OpenerStage& stage = opener.stages[next.front()];
        // There the optional stages are what is left when the pieces allow no perfect clear.
        if (stage.optional && opener.endsInClear)
            break;
        yield.stages.push_back(next.front());
        addClears(stage, rules, streak, yield);
    }
    if (opener.endsInClear)
        yield.clearAttack = exchangeOf(rules, {.lines = 1, .perfect = true}, {}).attack;
    return yield;
}

} // namespace luofang
