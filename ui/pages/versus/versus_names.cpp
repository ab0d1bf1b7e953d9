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

QString VersusNames::levelSummary(int level)
{
    constexpr int keysPerPiece = 3;
    constexpr Millis meanSoftDrop{30};
    constexpr Time minute = std::chrono::minutes{1};
    const Skill skill = skillOfLevel(level);
    const Time tucking = skill.tucks ? skill.gap + meanSoftDrop : Time{};
    const Time perPiece = skill.thinking + keysPerPiece * skill.gap + tucking;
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
    // As of the last whole second while the round runs, so that the figure does not flicker.
    const Time played =
        game.isOver() ? game.now() : std::chrono::floor<std::chrono::seconds>(game.now());
    const double minutes = std::chrono::duration<double, std::ratio<60>>(played).count();
    return {{tr("Attack"), Names::number(stats.attack)},
            {tr("Attack/min"), QString::number(minutes > 0 ? stats.attack / minutes : 0, 'f', 1)},
            Figures::piecesPerSecond(game),
            Figures::lines(game)};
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
