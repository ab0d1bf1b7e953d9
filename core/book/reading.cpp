#include "reading.h"

#include "construction.h"
#include "core/engine/placements.h"

#include <algorithm>

namespace luofang {
namespace {

/// A stage may be a lone spin, so a piece that comes early may belong to the next but one.
constexpr int mostStagesAhead = 2;

/// Adds the readings in which the move is the first of a stage that has not been begun.
void readAhead(const Reading& reading, const TracedMove& move, int stagesAhead,
               std::vector<Reading>& readings)
{
    const Placement inStage = lowered(move.placement, reading.cleared);
    const auto isMove = [&](const OpenerStep& step) { return step.isAt(inStage); };
    for (const int next : reading.nextNodes()) {
        const StageTree::Node& node = reading.tree->nodes[next];
        const bool mayPass = stagesAhead > 1 && (reading.node == 0 || node.payOff);
        for (const OpenerSteps& tiling : node.tilings) {
            if (std::ranges::any_of(tiling, isMove)) {
                Reading begun = reading.entered(next, tiling);
                if (begun.strikeOff(move))
                    readings.push_back(std::move(begun));
            } else if (mayPass && !node.next.empty()) {
                readAhead(reading.entered(next, tiling), move, stagesAhead - 1, readings);
            }
        }
    }
}

} // namespace

const Rules& lenientRules()
{
    static const Rules rules = [] {
        Rules result = plainSrsRules();
        result.can.halfTurn = true;
        return result;
    }();
    return rules;
}

void Reading::follow(const TracedMove& move, std::vector<Reading>& readings) const
{
    if (Reading same = *this; same.strikeOff(move))
        readings.push_back(std::move(same));
    else
        readAhead(*this, move, mostStagesAhead, readings);
}

bool Reading::strikeOff(const TracedMove& move)
{
    const RowSet full = move.after.fullRows();
    const auto isMade = [&](const OpenerStep& step) { return step.isMadeBy(move.placement, full); };
    for (auto lack = lacks.begin(); lack != lacks.end(); ++lack) {
        if (std::erase_if(lack->steps, isMade) != 0) {
            if (lack->steps.empty())
                lacks.erase(lack);
            return true;
        }
    }
    return false;
}

Reading Reading::entered(int next, const OpenerSteps& tiling) const
{
    Reading reading = *this;
    Lack& lack = reading.lacks.emplace_back(Lack{next});
    for (const OpenerStep& step : tiling)
        lack.steps.push_back(step.restored(cleared));
    reading.node = next;
    reading.cleared |= restoredRows(tree->nodes[next].clears, cleared);
    return reading;
}

Reading Reading::required() const
{
    Reading reading = *this;
    std::erase_if(reading.lacks, [&](const Lack& lack) { return tree->nodes[lack.node].optional; });
    return reading;
}

Reading Reading::withPayOffs() const
{
    for (const int next : nextNodes()) {
        if (const StageTree::Node& stage = tree->nodes[next]; stage.payOff)
            return entered(next, stage.tilings.front()).withPayOffs();
    }
    return *this;
}

bool Reading::mustGoOn() const
{
    return std::ranges::any_of(nextNodes(), [&](int next) { return !tree->nodes[next].optional; });
}

bool Reading::lacksOnlyClears() const
{
    return std::ranges::all_of(lacks, [](const Lack& lack) {
        return std::ranges::all_of(lack.steps, &OpenerStep::clears);
    });
}

bool Reading::canBeSupplied(Silhouette stack) const
{
    for (const Lack& lack : lacks) {
        Construction construction(lenientRules(), stack, lack.steps);
        if (!construction.canFinish())
            return false;
        stack = construction.stackAfter(construction.all());
    }
    return true;
}

} // namespace luofang
