#include "construction.h"

#include "core/engine/placements.h"

#include <algorithm>

namespace luofang {

Construction::Construction(const Rules& rules, const Silhouette& stack, OpenerSteps steps)
    : m_rules(&rules), m_stack(stack), m_steps(std::move(steps))
{
}

Silhouette Construction::stackAfter(Made made) const
{
    Silhouette stack = m_stack;
    for (; made != 0; made &= made - 1)
        stack.add(m_steps[std::countr_zero(made)].placement.cells);
    return stack;
}

std::optional<Placement> Construction::placementOf(Made made, int step) const
{
    const OpenerStep& wanted = m_steps[step];
    const Silhouette before = stackAfter(made);
    Silhouette after = before;
    after.add(wanted.placement.cells);
    if (before.count(wanted.placement.cells) != 0 ||
        !wanted.isMadeBy(wanted.placement, after.fullRows()))
        return std::nullopt;

    const OpenerStep target{lowered(wanted.placement, before.fullRows())};
    const Silhouette stack = before.cleared();
    const auto rests = [&](Point cell) { return cell.y == 0 || stack.has(cell + Point{0, -1}); };
    if (std::ranges::none_of(target.placement.cells, rests))
        return std::nullopt;

    // Placements without a spin come first, so a piece is spun only where it has to be.
    const Piece spawned = m_rules->spawned(target.placement.type);
    for (const Placement& placement : placementsOf(stack.board(), *m_rules, spawned)) {
        if (target.isMadeBy(placement, 0))
            return placement;
    }
    return std::nullopt;
}

Construction::Made Construction::nextSteps(Made made)
{
    if (const auto known = m_next.find(made); known != m_next.end())
        return known->second;
    Made next = 0;
    for (Made open = all() & ~made; open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        if (placementOf(made, step) && canFinish(made | Made{1} << step))
            next |= Made{1} << step;
    }
    return m_next[made] = next;
}

bool Construction::canFinish(Made made)
{
    if (const auto known = m_finishes.find(made); known != m_finishes.end())
        return known->second;
    bool finishes = made == all();
    for (Made open = all() & ~made; open != 0 && !finishes; open &= open - 1) {
        const int step = std::countr_zero(open);
        finishes = placementOf(made, step) && canFinish(made | Made{1} << step);
    }
    return m_finishes[made] = finishes;
}

} // namespace luofang
