#include "follower.h"

#include "construction.h"
#include "core/engine/placements.h"

#include <algorithm>

namespace luofang {
namespace {

/// A stage may be a lone spin, so a piece that comes early may belong to the next but one.
constexpr int mostStagesAhead = 2;

/// The player's rules are not known, so the book allows what any modern game does.
const Rules& lenientRules()
{
    static const Rules rules = [] {
        Rules result = plainSrsRules();
        result.can.halfTurn = true;
        return result;
    }();
    return rules;
}

/// Whether what these stages lack can be added to the stack, one stage after another.
bool canSupply(std::ranges::input_range auto&& lacks, Silhouette stack)
{
    for (const auto& lack : lacks) {
        Construction construction(lenientRules(), stack, lack.steps);
        if (!construction.canFinish())
            return false;
        stack = construction.stackAfter(construction.all());
    }
    return true;
}

bool areOnlyClears(const auto& lacks)
{
    return std::ranges::all_of(lacks, [](const auto& lack) {
        return std::ranges::all_of(lack.steps, &OpenerStep::clears);
    });
}

/// Strikes a step off, if the move is one of those that are lacking.
bool strikeOff(auto& lacks, const TracedMove& move)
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

} // namespace

Follower::Follower(const StageTree& tree, std::span<const TracedMove> moves)
    : m_tree(&tree), m_moves(moves), m_readings(1, std::vector<Reading>(1))
{
    for (const TracedMove& move : moves) {
        std::vector<Reading> readings;
        for (Reading reading : m_readings.back()) {
            if (strikeOff(reading.lacks, move))
                readings.push_back(std::move(reading));
            else
                read(reading, move, mostStagesAhead, readings);
        }
        if (readings.empty())
            break;
        m_readings.push_back(std::move(readings));
    }
}

Follower::Reading Follower::entered(Reading reading, int node, const OpenerSteps& tiling) const
{
    Reading::Lack& lack = reading.lacks.emplace_back(Reading::Lack{node});
    for (const OpenerStep& step : tiling)
        lack.steps.push_back(step.restored(reading.cleared));
    reading.node = node;
    reading.cleared |= restoredRows(m_tree->nodes[node].clears, reading.cleared);
    return reading;
}

/// Adds the readings in which the move is the first of a stage that has not been begun.
void Follower::read(const Reading& reading, const TracedMove& move, int stagesAhead,
                    std::vector<Reading>& readings) const
{
    const Placement inStage = lowered(move.placement, reading.cleared);
    const auto isMove = [&](const OpenerStep& step) { return step.isAt(inStage); };
    for (const int next : m_tree->nodes[reading.node].next) {
        const StageTree::Node& node = m_tree->nodes[next];
        const bool mayPass = stagesAhead > 1 && (reading.node == 0 || node.payOff);
        for (const OpenerSteps& tiling : node.tilings) {
            if (std::ranges::any_of(tiling, isMove)) {
                Reading begun = entered(reading, next, tiling);
                if (strikeOff(begun.lacks, move))
                    readings.push_back(std::move(begun));
            } else if (mayPass && !node.next.empty()) {
                read(entered(reading, next, tiling), move, stagesAhead - 1, readings);
            }
        }
    }
}

Silhouette Follower::stackAfter(int moves) const
{
    return moves == 0 ? Silhouette{} : m_moves[moves - 1].after;
}

void Follower::settle()
{
    for (; length() > 0; m_readings.pop_back()) {
        std::erase_if(m_readings.back(), [&](const Reading& reading) {
            return !canSupply(reading.lacks, stackAfter(length()));
        });
        if (!m_readings.back().empty())
            break;
    }
}

Follower::Reading Follower::required(Reading reading) const
{
    std::erase_if(reading.lacks,
                  [&](const Reading::Lack& lack) { return m_tree->nodes[lack.node].optional; });
    return reading;
}

Follower::Reading Follower::withPayOffs(Reading reading) const
{
    for (const int next : m_tree->nodes[reading.node].next) {
        if (const StageTree::Node& node = m_tree->nodes[next]; node.payOff)
            return withPayOffs(entered(std::move(reading), next, node.tilings.front()));
    }
    return reading;
}

bool Follower::mustGoOn(const Reading& reading) const
{
    return std::ranges::any_of(m_tree->nodes[reading.node].next,
                               [&](int next) { return !m_tree->nodes[next].optional; });
}

bool Follower::isFinished() const
{
    return std::ranges::any_of(m_readings.back(), [&](const Reading& reading) {
        const Reading rest = required(withPayOffs(reading));
        if (mustGoOn(rest) || !areOnlyClears(rest.lacks))
            return false;
        // A player who waits for the T has to put the other pieces somewhere.
        return rest.lacks.empty() ||
               (length() < std::ssize(m_moves) && canSupply(rest.lacks, stackAfter(length() + 1)));
    });
}

bool Follower::isWhole() const
{
    return std::ranges::any_of(m_readings.back(),
                               [](const Reading& reading) { return reading.lacks.empty(); });
}

std::vector<Placement> Follower::wanted() const
{
    std::vector<Placement> placements;
    const Silhouette stack = stackAfter(length());
    const auto collect = [&](const Reading& reading, std::size_t stage) {
        const OpenerSteps& steps = reading.lacks[stage].steps;
        const Construction construction(lenientRules(), stack, steps);
        for (int step = 0; step < std::ssize(steps); ++step) {
            const auto placement = construction.placementOf(0, step);
            if (!placement || std::ranges::find(placements, *placement) != placements.end())
                continue;
            auto lacks = reading.lacks;
            lacks[stage].steps.erase(lacks[stage].steps.begin() + step);
            if (canSupply(lacks, construction.stackAfter(1U << step)))
                placements.push_back(*placement);
        }
    };

    for (const Reading& found : m_readings.back()) {
        const Reading reading = required(found);
        for (std::size_t stage = 0; stage < reading.lacks.size(); ++stage)
            collect(reading, stage);
        if (!areOnlyClears(reading.lacks))
            continue;
        for (const int next : m_tree->nodes[reading.node].next) {
            if (m_tree->nodes[next].optional)
                continue;
            for (const OpenerSteps& tiling : m_tree->nodes[next].tilings)
                collect(entered(reading, next, tiling), reading.lacks.size());
        }
    }
    return placements;
}

} // namespace luofang
