#include "versus_names.h"

#include "names.h"
#include "player.h"

#include <QLocale>

namespace luofang {
namespace {

QString rateOf(int count, Time over, Time unit, int decimals)
{
    // The first second would make any rate leap about.
    const Time span = std::max(over, Time{std::chrono::seconds{1}});
    const double rate = count * (std::chrono::duration<double>(unit) / span);
    return QLocale().toString(rate, 'f', decimals);
}

} // namespace

QString VersusNames::level(int level)
{
    const QStringList names{tr("First day"), tr("Beginner"),    tr("Casual"), tr("Regular"),
                            tr("Keen"),      tr("Skilled"),     tr("Expert"), tr("Master"),
                            tr("Champion"),  tr("Beyond human")};
    return names.value(level - lowestBotLevel);
}

QString VersusNames::levelSummary(int level)
{
    constexpr int keysPerPiece = 3;
    constexpr Time minute = std::chrono::minutes{1};
    const Skill skill = skillOfLevel(level);
    const Time perPiece = std::max(skill.thinking + keysPerPiece * skill.gap, Time{Millis{1}});
    const auto pieces = (minute / perPiece + 2) / 5 * 5;

    const QString craft = !skill.holds   ? tr("Never holds or spins.")
                          : !skill.tucks ? tr("Holds, but does not spin.")
                                         : tr("Holds, tucks and spins.");
    const QString care = skill.slipPercent > 0 ? tr("Misjudges, and sometimes misdrops.")
                         : skill.blur > 0      ? tr("Misjudges now and then.")
                                               : tr("Makes no slips.");
    return tr("About %1 pieces a minute. %2 %3").arg(Names::number(pieces), craft, care);
}

QString VersusNames::player(int seat)
{
    return tr("Player %1").arg(seat + 1);
}

QList<Figure> VersusNames::figures(const Game& game)
{
    const Stats& stats = game.stats();
    return {{tr("Attack"), Names::number(stats.attack)},
            {tr("Attack/min"), rateOf(stats.attack, game.now(), std::chrono::minutes{1}, 1)},
            {tr("Pieces/s"), rateOf(stats.pieces, game.now(), std::chrono::seconds{1}, 2)},
            {tr("Lines"), Names::number(stats.lines)}};
}

QList<Figure> VersusNames::allFigures(const Game& game)
{
    const Stats& stats = game.stats();
    return figures(game) +
           QList<Figure>{{tr("Garbage cleared"), Names::number(stats.garbageCleared)},
                         {tr("Quads"), Names::number(stats.quads)},
                         {tr("T-spins"), Names::number(stats.spins)}};
}

} // namespace luofang
