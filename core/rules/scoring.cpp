#include "scoring.h"

namespace luofang {
namespace {

std::int64_t arcadePoints(const Clear& clear, const ScoreContext& context)
{
    const std::int64_t base = (context.levelBefore + clear.lines + 3) / 4 + context.softRows;
    const int combo = 1 + 2 * (context.comboLines - (clear.combo + 1));
    return base * clear.lines * combo * (clear.perfect ? 4 : 1);
}

std::int64_t tablePoints(const ScoreRules& rules, const Clear& clear)
{
    const int lines = std::min(clear.lines, 4);
    const std::array tables{&rules.lines, &rules.miniSpin, &rules.fullSpin};
    std::int64_t points = (*tables[indexOf(clear.spin)])[lines];
    if (clear.backToBack)
        points = points * rules.backToBackPercent / 100;
    if (clear.perfect) {
        points += clear.backToBack && lines == 4 ? rules.perfectBackToBackQuad
                                                 : rules.perfectClear[lines];
    }
    return points + std::int64_t{rules.combo} * clear.combo;
}

} // namespace

std::int64_t pointsFor(const ScoreRules& rules, const Clear& clear, const ScoreContext& context)
{
    switch (rules.style) {
    case ScoreStyle::Flat: return tablePoints(rules, clear);
    case ScoreStyle::LevelBefore: return tablePoints(rules, clear) * context.levelBefore;
    case ScoreStyle::LevelAfter: return tablePoints(rules, clear) * (context.levelAfter + 1);
    case ScoreStyle::Arcade: return arcadePoints(clear, context);
    }
    return 0;
}

std::string gradeFor(const GradeRules& rules, std::int64_t score, int checkpointsPassed)
{
    if (!rules.checkpoints.empty() && checkpointsPassed == std::ssize(rules.checkpoints))
        return rules.top;
    std::string name;
    for (const Grade& grade : rules.ladder) {
        if (grade.score <= score)
            name = grade.name;
    }
    return name;
}

} // namespace luofang
