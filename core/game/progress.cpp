#include "progress.h"

#include <utility>

namespace luofang {
namespace {

/// In place of the number of checkpoints passed, once the top grade is out of reach.
constexpr int checkpointsForfeited = -1;

LevelStyle levelStyle(const Setup& setup)
{
    const LevelStyle style = setup.rules.levels.style;
    const bool endsAFight = style == LevelStyle::Seconds && setup.mode.aim == Aim::Attack;
    return setup.mode.fixedSpeed && !endsAFight ? LevelStyle::Fixed : style;
}

int clampedStart(const LevelRules& levels, int level)
{
    return std::clamp(level, levels.lowest, levels.highestStart);
}

void raiseLevel(const Setup& setup, GameState& state, int lines)
{
    const LevelRules& levels = setup.rules.levels;
    Stats& stats = state.stats;
    if (levelStyle(setup) == LevelStyle::Pieces) {
        const int before = std::exchange(stats.level, std::min(stats.level + lines, levels.last));
        const int section = before / levels.step;
        const bool isLeft = stats.level / levels.step > section ||
                            (stats.level == levels.last && before < levels.last);
        if (isLeft && section < std::ssize(stats.sections))
            stats.sections[section] = state.now;
    }
    if (levelStyle(setup) != LevelStyle::Lines)
        return;
    for (; stats.lines >= state.nextRiseAt; state.nextRiseAt += levels.step)
        stats.level = std::min(stats.level + 1, levels.last);
}

void checkCheckpoint(const GradeRules& grades, GameState& state)
{
    Stats& stats = state.stats;
    if (stats.checkpointsPassed < 0 || stats.checkpointsPassed >= std::ssize(grades.checkpoints))
        return;
    const Checkpoint& next = grades.checkpoints[stats.checkpointsPassed];
    if (stats.level < next.level)
        return;
    const bool passed = stats.score >= next.score && state.now <= next.time;
    stats.checkpointsPassed = passed ? stats.checkpointsPassed + 1 : checkpointsForfeited;
}

void countLines(GameState& state, const Clear& clear)
{
    Stats& stats = state.stats;
    const int splitsBefore = stats.lines / Stats::linesPerSplit;
    stats.lines += clear.lines;
    const auto splits = std::min<int>(stats.lines / Stats::linesPerSplit, std::ssize(stats.splits));
    for (int i = splitsBefore; i < splits; ++i)
        stats.splits[i] = state.now;

    stats.quads += clear.lines >= 4 ? 1 : 0;
    stats.burn = clear.lines >= 4 ? 0 : stats.burn + clear.lines;
    stats.spins += clear.lines > 0 && clear.spin != Spin::None ? 1 : 0;
    stats.perfectClears += clear.perfect ? 1 : 0;
    stats.longestCombo = std::max(stats.longestCombo, clear.combo);
    state.comboLines = clear.lines > 0 ? state.comboLines + clear.lines : 0;
}

} // namespace

void startProgress(const Setup& setup, GameState& state)
{
    const LevelRules& levels = setup.rules.levels;
    const int level = setup.mode.fixedSpeed
                          ? levels.start
                          : clampedStart(levels, setup.startLevel.value_or(levels.start));
    state.stats.level = level;
    state.stats.lowestLevel = level;
    if (level != levels.start)
        state.stats.checkpointsPassed = checkpointsForfeited;

    const int index = level - levels.lowest;
    state.nextRiseAt = index < std::ssize(levels.firstRise) ? levels.firstRise[index] : levels.step;
    state.streak = setup.position.streak;
    state.comboLines = state.streak.clears;
}

void addScore(const Setup& setup, GameState& state, std::int64_t points)
{
    if (state.roll.hasBegun())
        return;
    // Whole numbers are exact in JSON up to here.
    constexpr std::int64_t highest = std::int64_t{1} << 53;
    const int limit = setup.rules.scoring.limit;
    state.stats.score = std::min(state.stats.score + points, limit > 0 ? limit : highest);
}

void countDeal(Stats& stats, PieceType type)
{
    ++stats.dealt[indexOf(type)];
    stats.drought = type == PieceType::I ? 0 : stats.drought + 1;
    stats.longestDrought = std::max(stats.longestDrought, stats.drought);
}

void countEntry(const Setup& setup, GameState& state)
{
    const LevelRules& levels = setup.rules.levels;
    const int next = state.stats.level + 1;
    if (levelStyle(setup) == LevelStyle::Pieces && next % levels.step != 0 && next < levels.last)
        state.stats.level = next;
    if (levelStyle(setup) != LevelStyle::Seconds)
        return;
    for (; state.now >= std::chrono::seconds{state.nextRiseAt}; state.nextRiseAt += levels.step)
        state.stats.level = std::min(state.stats.level + 1, levels.last);
}

void countLock(const Setup& setup, GameState& state, const Lock& lock)
{
    const Clear& clear = lock.clear;
    const ScoreRules& scoring = setup.rules.scoring;
    const int levelBefore = state.stats.level;
    const int softRows = state.track.softRows;
    ++state.stats.pieces;
    // Players' own attack tables could otherwise overflow the counts.
    constexpr int mostRows = 1'000'000'000;
    state.stats.attack = std::min(state.stats.attack + lock.attack, mostRows);
    state.stats.sent = std::min(state.stats.sent + lock.sent, mostRows);
    countLines(state, clear);
    raiseLevel(setup, state, clear.lines);

    if (scoring.softDropPaysAtLock)
        addScore(setup, state, std::int64_t{softRows} * scoring.softDropRow);
    addScore(
        setup, state,
        pointsFor(scoring, clear, {levelBefore, state.stats.level, softRows, state.comboLines}));
    checkCheckpoint(setup.rules.grades, state);
}

void chooseLevel(const Setup& setup, GameState& state, int level)
{
    const LevelRules& levels = setup.rules.levels;
    Stats& stats = state.stats;
    level = clampedStart(levels, level);
    if (setup.mode.fixedSpeed || level == stats.level || state.roll.hasBegun())
        return;
    stats.level = level;
    stats.lowestLevel = std::min(stats.lowestLevel, level);
    stats.checkpointsPassed = checkpointsForfeited;
    // The long first stretch of a high start level is not for the level that replaces it.
    if (levels.style != LevelStyle::Seconds)
        state.nextRiseAt =
            std::min(state.nextRiseAt, (stats.lines / levels.step + 1) * levels.step);
}

} // namespace luofang
