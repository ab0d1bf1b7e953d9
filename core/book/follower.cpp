#include "follower.h"

#include "construction.h"

#include <algorithm>

namespace luofang {

Follower::Follower(const StageTree& tree, std::span<const TracedMove> moves)
    : m_moves(moves), m_readings{{Reading{&tree}}}
{
    for (const TracedMove& move : moves) {
        std::vector<Reading> readings;
        for (const Reading& reading : m_readings.back())
            reading.follow(move, readings);
        if (readings.empty())
            break;
        m_readings.push_back(std::move(readings));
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
            return !reading.canBeSupplied(stackAfter(length()));
        });
        if (!m_readings.back().empty())
            break;
    }
}

bool Follower::isFinished() const
{
    return std::ranges::any_of(m_readings.back(), [&](const Reading& reading) {
        const Reading rest = reading.withPayOffs().required();
        if (rest.mustGoOn() || !rest.lacksOnlyClears())
            return false;
        // A player who waits for the T has to put the other pieces somewhere.
        return rest.lacks.empty() ||
               (length() < std::ssize(m_moves) && rest.canBeSupplied(stackAfter(length() + 1)));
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
            Reading rest = reading;
            rest.lacks[stage].steps.erase(rest.lacks[stage].steps.begin() + step);
            if (rest.canBeSupplied(construction.stackAfter(1U << step)))
                placements.push_back(*placement);
        }
    };

    for (const Reading& found : m_readings.back()) {
        const Reading reading = found.required();
        for (std::size_t stage = 0; stage < reading.lacks.size(); ++stage)
            collect(reading, stage);
        if (!reading.lacksOnlyClears())
            continue;
        for (const int next : reading.nextNodes()) {
            const StageTree::Node& node = reading.tree->nodes[next];
            if (node.optional)
                continue;
            for (const OpenerSteps& tiling : node.tilings)
                collect(reading.entered(next, tiling), reading.lacks.size());
        }
    }
    return placements;
}

} // namespace luofang
