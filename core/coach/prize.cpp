#include "prize.h"

#include <algorithm>

namespace luofang {
namespace {

/// Shorter runs of clears come about by themselves.
constexpr int shortestCombo = 3;

bool combosPay(const Situation& situation)
{
    const Rules& rules = situation.rules;
    if (situation.aim == Aim::Attack)
        return !rules.attack.combo.empty() || rules.attack.comboPercent > 0;
    return situation.aim == Aim::Score && rules.scoring.combo > 0;
}

/// The combo that this step is part of, at its end.
Prize comboThrough(std::span<const Step> line, int step)
{
    while (step + 1 < std::ssize(line) && line[step + 1].ply.clear.lines > 0)
        ++step;
    const int combo = line[step].ply.clear.combo;
    return combo >= shortestCombo ? Prize{Prize::Kind::Combo, step, combo} : Prize{};
}

Prize openingOfHole(std::span<const Step> line)
{
    for (const Point hole : highestHoles(line.front().board)) {
        if (const Fate fate = fateOf(hole, line); fate.kind == Fate::Kind::Opened)
            return {Prize::Kind::OpenHole, fate.step, hole.x + 1};
    }
    return {};
}

} // namespace

bool perfectClearPays(const Situation& situation)
{
    const Rules& rules = situation.rules;
    if (situation.aim == Aim::Attack)
        return rules.attack.perfectClear > 0;
    return situation.aim == Aim::Score &&
           (rules.scoring.style == ScoreStyle::Arcade || rules.scoring.perfectClear[1] > 0);
}

Prize prizeAt(const Situation& situation, std::span<const Step> line, int step)
{
    const Clear& clear = line[step].ply.clear;
    if (clear.lines == 0)
        return {};
    if (clear.perfect && perfectClearPays(situation))
        return {Prize::Kind::PerfectClear, step};
    if (clear.lines >= 4)
        return {Prize::Kind::Quad, step};
    // A mini of one line only keeps a chain alive.
    if (situation.bigClearsPay() && clear.isDifficult() &&
        (clear.spin == Spin::Full || clear.lines > 1))
        return {Prize::Kind::Spin, step, clear.lines};
    return combosPay(situation) ? comboThrough(line, step) : Prize{};
}

Prize prizeOf(const Situation& situation, std::span<const Step> line)
{
    Prize greatest = line.empty() ? Prize{} : openingOfHole(line);
    for (int step = 0; step < std::ssize(line); ++step) {
        if (const Prize prize = prizeAt(situation, line, step);
            weightOf(prize) > weightOf(greatest))
            greatest = prize;
    }
    return greatest;
}

int weightOf(const Prize& prize)
{
    switch (prize.kind) {
    case Prize::Kind::None: return 0;
    case Prize::Kind::OpenHole: return 1;
    case Prize::Kind::Combo: return prize.count;
    case Prize::Kind::Quad: return 4;
    case Prize::Kind::Spin: return 2 * prize.count;
    case Prize::Kind::PerfectClear: return 10;
    }
    return 0;
}

Roof Roof::of(const Situation& situation, std::span<const Step> line)
{
    // Rows that go within so many pieces were burnt on purpose, not dug through. Without a hold,
    // the piece for it takes longer to come.
    const bool holds = situation.rules.can.hold;
    const int longestBurn = holds ? 4 : 8;

    const std::vector<Point> covered = cellsCoveredBy(line.front().board, line.front().ply);
    if (const Prize all = prizeOf(situation, line);
        !covered.empty() && all.kind == Prize::Kind::PerfectClear)
        return {.prize = all, .isMeant = true};

    Roof roof;
    bool isSlot = false;
    int mendedAt = 0;
    for (const Point cell : covered) {
        const Fate fate = fateOf(cell, line);
        const bool filled = fate.kind == Fate::Kind::Filled;
        const Prize prize =
            fate.kind == Fate::Kind::Covered ? Prize{} : prizeAt(situation, line, fate.step);
        isSlot = isSlot || (filled && prize.kind == Prize::Kind::Spin);
        if (weightOf(prize) > weightOf(roof.prize))
            roof.prize = prize;
        if (filled || prize || (fate.kind == Fate::Kind::Opened && fate.step <= longestBurn))
            mendedAt = std::max(mendedAt, fate.step);
        else
            roof.holes.push_back(cell);
    }
    // What else lies under the roof of a slot is the price of the spin, and often the next slot.
    if (isSlot)
        roof.holes.clear();
    else if (!roof.holes.empty())
        roof.prize = {};
    roof.isMeant =
        roof.holes.empty() && (roof.prize.kind >= Prize::Kind::Spin || mendedAt <= (holds ? 0 : 1));
    return roof;
}

} // namespace luofang
