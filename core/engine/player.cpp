#include "player.h"

#include <limits>

namespace luofang {
namespace {

bool isPlainDrop(const Board& board, const Placement& placement)
{
    return placement.spin == Spin::None && board.isOpenAbove(placement.cells);
}

bool isShifted(const Placement& placement, const Placement& from, int columns)
{
    const Point by{columns, placement.cells[0].y - from.cells[0].y};
    return placement.type == from.type &&
           std::equal(placement.cells.begin(), placement.cells.end(), from.cells.begin(),
                      [&](Point cell, Point before) { return cell == before + by; });
}

/// The search's choice as a player of this skill would make it. There must be a candidate.
Placement choose(std::vector<Candidate> candidates, const Board& board, const Skill& skill,
                 Random random)
{
    const auto isPlain = [&](const Candidate& c) { return isPlainDrop(board, c.placement); };
    if (!skill.tucks && std::any_of(candidates.begin(), candidates.end(), isPlain))
        std::erase_if(candidates, std::not_fn(isPlain));

    Placement choice;
    Value best = std::numeric_limits<Value>::min();
    for (const Candidate& candidate : candidates) {
        const Value seen =
            candidate.value + random.below(skill.blur + 1) - random.below(skill.blur + 1);
        if (candidate.line.size() == candidates.front().line.size() && seen > best) {
            best = seen;
            choice = candidate.placement;
        }
    }

    if (random.below(100) < skill.slipPercent) {
        const int columns = random.below(2) == 0 ? -1 : 1;
        for (const Candidate& candidate : candidates) {
            if (isShifted(candidate.placement, choice, columns) && isPlain(candidate))
                return candidate.placement;
        }
    }
    return choice;
}

} // namespace

Skill skillOfLevel(int level)
{
    struct Row {
        int nodes;
        int depth;
        int thinking;
        int gap;
        Value blur;
        int slipPercent;
    };
    static constexpr std::array<Row, highestBotLevel> rows{{
        {100, 1, 2200, 240, 360, 9},
        {100, 1, 1400, 190, 200, 5},
        {2000, 2, 1020, 160, 80, 2},
        {3000, 2, 700, 115, 65, 1},
        {4000, 3, 520, 90, 45, 1},
        {4000, 4, 390, 70, 35, 0},
        {4000, 5, 290, 52, 20, 0},
        {6000, 0, 210, 38, 0, 0},
        {12'000, 0, 150, 26, 0, 0},
        {40'000, 0, 100, 16, 0, 0},
    }};
    constexpr int firstAdept = 4;
    level = std::clamp(level, lowestBotLevel, highestBotLevel);
    const Row& row = rows[level - lowestBotLevel];
    return {.limits = {row.nodes, row.depth},
            .thinking = Millis{row.thinking},
            .gap = Millis{row.gap},
            .holds = level >= firstAdept,
            .tucks = level >= firstAdept,
            .blur = row.blur,
            .slipPercent = row.slipPercent};
}

std::optional<Plan> planMove(const Game& game, const Skill& skill, std::uint64_t seed, Time start)
{
    if (!game.piece())
        return std::nullopt;
    Situation situation = situationOf(game);
    situation.rules.can.hold &= skill.holds;
    const Random random(Random(seed).next() + game.stats().pieces);

    // Nobody sits and thinks while the piece falls past the stack: all speed up as the game does.
    Pace pace{game.state().track.enteredAt + skill.thinking, skill.gap};
    if (game.hasGravity()) {
        const Time row = game.rules().gravityAt(game.stats().level).rowTime();
        const int room = std::max(1, game.rules().field.height - game.board().stackHeight() - 2);
        const Time available = room * row + game.rules().lock.delay / 2;
        pace = {game.state().track.enteredAt + std::min(skill.thinking, available / 2),
                std::min(skill.gap, available / 8)};
    }
    pace.start = std::max(pace.start, start);

    const auto attempt = [&]() -> std::optional<Plan> {
        SearchResult result = search(situation, skill.limits);
        if (result.candidates.empty())
            return std::nullopt;
        const Placement choice = choose(std::move(result.candidates), game.board(), skill, random);
        auto inputs = findPath(game, choice, pace);
        return inputs ? std::optional{Plan{choice, std::move(*inputs)}} : std::nullopt;
    };
    // Finding all that can be reached in time is slow, and mostly the best move can be.
    if (auto plan = attempt())
        return plan;
    situation.allowed = reachablePlacements(game, pace);
    if (!skill.holds)
        std::erase_if(situation.allowed,
                      [&](const Placement& p) { return p.type != game.piece()->type; });
    return situation.allowed.empty() ? std::nullopt : attempt();
}

} // namespace luofang
