#include "player.h"

#include <limits>

namespace luofang {
namespace {

constexpr Time minute = std::chrono::minutes{1};
/// Shifts and turns before the drop, for the average piece.
constexpr int keysPerPiece = 3;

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

/// Nobody sits and thinks while the piece falls past the stack: all speed up as the game does.
Pace paceOf(const Game& game, const Skill& skill)
{
    const GameState& state = game.state();
    const Time entered = state.track.enteredAt;
    const bool hasTide = state.tideAt != never;
    if (!game.hasGravity() && !hasTide)
        return {entered + skill.thinking, skill.gap};

    Time row = state.tideEvery;
    if (game.hasGravity()) {
        const Time fall = game.rules().gravityAt(game.stats().level).rowTime();
        row = hasTide ? std::min(fall, row) : fall;
    }
    const int room = std::max(1, game.rules().field.height - game.board().stackHeight() - 2);
    const Time available = room * row + game.rules().lock.delay / 2;
    return {entered + std::min(skill.thinking, available / 2), std::min(skill.gap, available / 8)};
}

/// The game once the rows have risen that a player sees before pressing a key at `start`.
Game afterTide(const Game& game, Time start)
{
    Game seen = game;
    while (seen.state().tideAt <= start) {
        Game next = seen;
        next.advanceTo(seen.state().tideAt);
        if (!next.piece() || next.stats().pieces != game.stats().pieces)
            break;
        seen = std::move(next);
    }
    return seen;
}

/// A plan, and when it lets the next piece enter.
struct TimedPlan {
    Plan plan;
    Time nextEntry{};
};

std::optional<TimedPlan> planFor(Game game, const Placement& target, const Pace& pace)
{
    auto inputs = findPath(game, target, pace);
    if (!inputs)
        return std::nullopt;
    Events events;
    for (const Input& input : *inputs)
        game.apply(input, &events);
    while (!game.piece() && !game.isOver())
        game.advanceTo(game.nextDeadline(), &events);

    TimedPlan timed{{target, std::move(*inputs)}, game.now()};
    if (const auto lock = std::ranges::find(events, EventKind::Locked, &Event::kind);
        lock != events.end())
        timed.plan.placement.cells = lock->cells;
    return timed;
}

Time lastPress(const std::vector<Input>& inputs)
{
    const auto press = std::find_if(inputs.rbegin(), inputs.rend(), [](const Input& input) {
        return input.kind == InputKind::Press;
    });
    return (press == inputs.rend() ? inputs.back() : *press).at;
}

/// When the next piece should enter. A long soft drop can take more than a piece's time, and the
/// pieces after it make up for that. A greater lag has other causes, such as a change of pace.
Time nextEntryDue(const Game& game, Time perPiece)
{
    constexpr Time greatestLag = std::chrono::seconds{2};
    const Time entered = game.state().track.enteredAt;
    const Time lag = entered - game.stats().pieces * perPiece;
    const Time haste = lag > greatestLag ? Time{} : std::clamp(lag, Time{}, perPiece * 2 / 3);
    return entered + perPiece - haste;
}

/// Moves the keys, to no earlier than `earliest`, until the next piece enters when it is due.
/// Soft drops and delays depend on when they begin, so this may take a few tries.
std::optional<TimedPlan> planInTime(const Game& game, const Placement& target, Pace pace,
                                    Time perPiece, Time earliest)
{
    constexpr int mostRetries = 4;
    const Time due = nextEntryDue(game, perPiece);
    const auto miss = [&](const TimedPlan& timed) {
        return std::chrono::abs(timed.nextEntry - due);
    };
    pace.drop = due;
    std::optional<TimedPlan> best = planFor(game, target, pace);
    std::optional<TimedPlan> last = best;
    for (int i = 0; i < mostRetries && last && miss(*best) > perPiece / 100; ++i) {
        const Time late = last->nextEntry - due;
        const Time lacking = earliest - (pace.start - late);
        if (lacking > Time{}) {
            // Each key has a press and a release, and a gap follows all but the last.
            const auto gaps = std::max<std::int64_t>(std::ssize(last->plan.inputs) / 2 - 1, 1);
            pace.gap = std::max(pace.gap - lacking / gaps, Time{});
        }
        pace.start = std::max(pace.start - late, earliest);
        pace.drop = late > Time{} ? lastPress(last->plan.inputs) - late : pace.drop - late;
        last = planFor(game, target, pace);
        if (last && miss(*last) < miss(*best))
            best = last;
    }
    return best;
}

} // namespace

Skill skillOfLevel(int level, int piecesPerMinute)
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
    Skill skill{.limits = {row.nodes, row.depth},
                .thinking = Millis{row.thinking},
                .gap = Millis{row.gap},
                .holds = level >= firstAdept,
                .tucks = level >= firstAdept,
                .blur = row.blur,
                .slipPercent = row.slipPercent};
    if (piecesPerMinute != 0) {
        skill.perPiece = minute / std::clamp(piecesPerMinute, slowestBotPace, fastestBotPace);
        // The hands keep to the pace as well, so that a slow expert does not look hectic.
        skill.gap = std::min<Time>(skill.perPiece / 10, Millis{rows.front().gap});
        skill.thinking = skill.perPiece - (keysPerPiece + 2) * skill.gap;
    }
    return skill;
}

int piecesPerMinute(const Skill& skill)
{
    if (skill.perPiece > Time{})
        return static_cast<int>((minute + skill.perPiece / 2) / skill.perPiece);
    constexpr Millis meanSoftDrop{30};
    const Time tucking = skill.tucks ? skill.gap + meanSoftDrop : Time{};
    const Time perPiece = skill.thinking + keysPerPiece * skill.gap + tucking;
    return static_cast<int>((minute / std::max<Time>(perPiece, Millis{1}) + 2) / 5 * 5);
}

std::optional<Plan> planMove(const Game& game, const Skill& skill, std::uint64_t seed, Time start)
{
    if (!game.piece())
        return std::nullopt;
    Pace pace = paceOf(game, skill);
    pace.start = std::max(pace.start, start);
    const Game turn = afterTide(game, pace.start);
    Situation situation = situationOf(turn);
    situation.rules.can.hold &= skill.holds;
    // Stacking high for a long combo is only for those who make no mistakes.
    situation.leftAlone &= skill.blur == 0 && skill.slipPercent == 0;
    const Random random(Random(seed).next() + turn.stats().pieces);

    const auto attempt = [&]() -> std::optional<Plan> {
        SearchResult result = search(situation, skill.limits);
        if (result.candidates.empty())
            return std::nullopt;
        const Placement choice = choose(std::move(result.candidates), turn.board(), skill, random);
        std::optional<TimedPlan> timed;
        if (skill.perPiece > Time{})
            timed = planInTime(turn, choice, pace, skill.perPiece, std::max(start, turn.now()));
        // Under a tide, waiting for the drop can cost the place.
        if (!timed && (skill.perPiece == Time{} || turn.state().tideAt != never))
            timed = planFor(turn, choice, pace);
        return timed ? std::optional{std::move(timed->plan)} : std::nullopt;
    };
    // Finding all that can be reached in time is slow, and mostly the best move can be.
    if (auto plan = attempt())
        return plan;
    situation.allowed = reachablePlacements(turn, pace);
    if (!skill.holds)
        std::erase_if(situation.allowed,
                      [&](const Placement& p) { return p.type != turn.piece()->type; });
    return situation.allowed.empty() ? std::nullopt : attempt();
}

} // namespace luofang
