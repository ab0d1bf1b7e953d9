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

QString VersusNames::computer(int level)
{
    return tr("%2, level %1").arg(level).arg(Names::opponent(level));
}

QString VersusNames::drawn()
{
    return tr("The round is drawn");
}

QString VersusNames::victoryOf(const QString& winner, bool isFinal)
{
    return (isFinal ? tr("%1 wins the match") : tr("%1 wins the round")).arg(winner);
}

QString VersusNames::ownResult(bool hasWon, bool isFinal)
{
    if (hasWon)
        return isFinal ? tr("You win the match") : tr("You win the round");
    return isFinal ? tr("You lose the match") : tr("You lose the round");
}

QString VersusNames::scoreAndTime(const std::vector<int>& wins, Time length)
{
    const QString time = Names::time(length, false);
    return wins.size() == 2 ? tr("Rounds %1 : %2 · Time %3").arg(wins[0]).arg(wins[1]).arg(time)
                            : tr("Time %1").arg(time);
}

QStringList VersusNames::tableTitles()
{
    return {{}, tr("Rounds"), tr("Time"), tr("Attack")};
}

QStringList VersusNames::tableRow(const QString& name, int wins, const Game& game)
{
    return {name, Names::number(wins), Names::time(game.now(), false),
            Names::number(game.stats().attack)};
}

} // namespace luofang
