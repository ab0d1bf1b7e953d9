#pragma once

#include "core/rules/rules.h"
#include "opener.h"

#include <unordered_map>

namespace luofang {

/// Some steps that are to be added to a stack, and the orders in which that can be done. It
/// remembers its answers, so ask one object many questions.
class Construction {
public:
    /// The steps that are made: bit i stands for step i.
    using Made = std::uint32_t;

    /// At most 31 steps. The rules say how pieces move, and must outlive this.
    Construction(const Rules& rules, const Silhouette& stack, OpenerSteps steps);

    [[nodiscard]] const OpenerSteps& steps() const { return m_steps; }
    [[nodiscard]] Made all() const { return (Made{1} << m_steps.size()) - 1; }
    [[nodiscard]] Silhouette stackAfter(Made made) const;

    /// The placement that makes this step next, on the board as the clears so far have left it.
    /// Nothing if the piece cannot get there, would not stay there, or would not clear its rows.
    [[nodiscard]] std::optional<Placement> placementOf(Made made, int step) const;
    /// The steps that can come next, such that the others can still follow.
    Made nextSteps(Made made);
    /// Whether the other steps can follow in some order.
    bool canFinish(Made made = 0);

private:
    const Rules* m_rules;
    Silhouette m_stack;
    OpenerSteps m_steps;
    std::unordered_map<Made, bool> m_finishes;
    std::unordered_map<Made, Made> m_next;
};

} // namespace luofang
