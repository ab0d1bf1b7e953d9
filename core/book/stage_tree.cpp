#include "stage_tree.h"

#include "tilings.h"

#include <algorithm>

namespace luofang {
namespace {

/// Whether a stack is a node's base with some of its pieces, among them `last` if that is given.
/// With `early`, pieces of a node after it may be there too.
bool isPartOfNode(const StageTree& tree, const StageTree::Node& node, const Silhouette& stack,
                  const std::optional<Placement>& last, bool early)
{
    if (!stack.covers(node.base))
        return false;
    for (const OpenerSteps& tiling : node.tilings) {
        Silhouette known = node.base;
        Silhouette ahead = stack;
        bool whole = true;
        std::optional<Placement> unknown = last;
        for (const OpenerStep& step : tiling) {
            const int there = stack.count(step.placement.cells);
            whole = whole && there % 4 == 0;
            if (there != 0)
                known.add(step.placement.cells);
            if (last && step.isMadeBy(*last, stack.fullRows()))
                unknown.reset();
            ahead.add(step.placement.cells);
        }
        if (!whole)
            continue;
        if (known == stack && !unknown)
            return true;
        if (!early || known == stack || ahead.fullRows() != node.clears ||
            (unknown && known.count(unknown->cells) != 0))
            continue;
        if (unknown)
            unknown = lowered(*unknown, node.clears);
        if (std::ranges::any_of(node.next, [&](int next) {
                return isPartOfNode(tree, tree.nodes[next], ahead.cleared(), unknown, false);
            }))
            return true;
    }
    return false;
}

} // namespace

StageTree::StageTree(const Opener& opener) : nodes(1)
{
    for (int index = 0; index < std::ssize(opener.stages); ++index) {
        const OpenerStage& stage = opener.stages[index];
        if (stage.isFirst())
            nodes.front().next.push_back(index + 1);
        std::vector<int> next = opener.stagesAfter(index);
        for (int& later : next)
            ++later;
        nodes.push_back({stage.base, tilingsOf(stage), stage.built().fullRows(), std::move(next),
                         stage.optional, std::ranges::all_of(stage.steps, &OpenerStep::clears)});
    }
}

bool StageTree::makes(const Silhouette& stack, const Placement& placement) const
{
    for (const Node& node : nodes) {
        // Any of the stage's own rows may have cleared already.
        RowSet gone = 0;
        do {
            const Placement last = restored(placement, gone);
            if (std::ranges::all_of(last.cells, Silhouette::contains)) {
                Silhouette after = stack.restored(gone);
                after.add(last.cells);
                if (isPartOfNode(*this, node, after, last, true))
                    return true;
            }
            gone = (gone - node.clears) & node.clears;
        } while (gone != 0);
    }
    return false;
}

} // namespace luofang
