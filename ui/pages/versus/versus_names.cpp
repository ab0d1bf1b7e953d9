#include "versus_names.h"

#include "core/engine/player.h"
#include "ui/text/names.h"

namespace luofang {

QString VersusNames::level(int level)
{
    const QStringList names{tr("First day"), tr("Beginner"),    tr("Casual"), tr("Regular"),
                            tr("Keen"),      tr("Skilled"),     tr("Expert"), tr("Master"),
                            tr("Champion"),  tr("Beyond human")};
    return names.value(level - lowestBotLevel);
}

QString VersusNames::levelSummary(int level, int pace)
{
    const Skill skill = skillOfLevel(level, pace);
    const int pieces = piecesPerMinute(skill);
    const QString craft = !skill.holds   ? tr("Never holds or spins.")
                          : !skill.tucks ? tr("Holds, but does not spin.")
                                         : tr("Holds, tucks and spins.");
    const QString care = skill.slipPercent > 0 ? tr("Misjudges, and sometimes misdrops.")
                         : skill.blur > 0      ? tr("Misjudges now and then.")
                                               : tr("Makes no slips.");
    return tr("About %1 pieces a minute. %2 %3").arg(Names::number(pieces), craft, care);
}

QList<Figure> VersusNames::allFigures(const Game& game)
{
    const Stats& stats = game.stats();
    return {Figures::attack(game),
            Figures::attackPerMinute(game),
            Figures::piecesPerSecond(game),
            Figures::lines(game),
            {tr("Garbage cleared"), Names::number(stats.garbageCleared)},
            {tr("Quads"), Names::number(stats.quads)},
            {tr("T-spins"), Names::number(stats.spins)}};
}

} // namespace luofang
