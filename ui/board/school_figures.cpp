#include "school_figures.h"

#include "ui/text/names.h"

namespace luofang {
namespace {

/// From this many pieces without an I, the console's players speak of a drought.
constexpr int longDrought = 13;

bool isSolo(const Game& game)
{
    return game.hasGravity() && game.mode().aim != Aim::Attack;
}

bool isConsole(const Rules& rules)
{
    return rules.frames && rules.levels.style == LevelStyle::Lines;
}

QList<Figure> sectionsOf(const Game& game)
{
    const LevelRules& levels = game.rules().levels;
    const Stats& stats = game.result();
    QList<Figure> sections;
    Time begun{};
    for (int i = stats.lowestLevel / levels.step; i < std::ssize(stats.sections); ++i) {
        const bool isDone = stats.sections[i] != Time{};
        const bool isInPlay = i == stats.level / levels.step && stats.level < levels.last;
        if (!isDone && !isInPlay)
            continue;
        const Time ended = isDone ? stats.sections[i] : std::max(game.clock(), Time{});
        sections.append({QString::number(std::min((i + 1) * levels.step, levels.last)),
                         Names::time(std::max(ended - begun, Time{}), isDone || game.isOver())});
        begun = ended;
    }
    return sections;
}

} // namespace

SchoolFigures SchoolFigures::of(const Game& game)
{
    if (isSolo(game) && isConsole(game.rules()))
        return ofConsole(game);
    const bool hasSections =
        game.rules().levels.style == LevelStyle::Pieces && !game.mode().fixedSpeed;
    return isSolo(game) && hasSections ? ofArcade(game) : SchoolFigures{};
}

QList<Figure> SchoolFigures::final(const Game& game)
{
    if (!isConsole(game.rules()))
        return {};
    return {quadRate(game.stats()),
            {tr("Longest drought"), Names::number(game.stats().longestDrought)}};
}

Figure SchoolFigures::quadRate(const Stats& stats)
{
    return {tr("Quad rate"), stats.lines > 0
                                 ? QString("%1%").arg(qRound(400.0 * stats.quads / stats.lines))
                                 : QString("–")};
}

SchoolFigures SchoolFigures::ofConsole(const Game& game)
{
    const Stats& stats = game.stats();
    const int full = std::max(1, game.rules().frames->das);
    return {.rows = {quadRate(stats),
                     {tr("Drought"), Names::number(stats.drought),
                      stats.drought >= longDrought ? Figure::Tone::Bad : Figure::Tone::Plain},
                     {tr("Burn"), Names::number(stats.burn)}},
            .charge = std::clamp(1.0 * game.state().frameCounters.das / full, 0.0, 1.0),
            .dealt = stats.dealt};
}

SchoolFigures SchoolFigures::ofArcade(const Game& game)
{
    SchoolFigures figures{.sections = sectionsOf(game)};
    const std::vector<Grade>& ladder = game.rules().grades.ladder;
    const auto next = std::ranges::upper_bound(ladder, game.stats().score, {}, &Grade::score);
    if (const ClosingRoll& roll = game.state().roll; roll.hasBegun()) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(roll.until - game.now());
        figures.rows.append({tr("Closing roll"), Names::time(left, false), Figure::Tone::Good});
    } else if (next != ladder.end()) {
        figures.rows.append({tr("Grade %1 at").arg(QString::fromStdString(next->name)),
                             Names::number(next->score)});
    }
    return figures;
}

} // namespace luofang
