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

namespace {

QList<Figure> totals(const Game& game)
{
    const Stats& stats = game.stats();
    // As of the last whole second while the round runs, so that the figure does not flicker.
    const Time played =
        game.isOver() ? game.now() : std::chrono::floor<std::chrono::seconds>(game.now());
    const double minutes = std::chrono::duration<double, std::ratio<60>>(played).count();
    return {{VersusNames::tr("Attack"), Names::number(stats.attack)},
            {VersusNames::tr("Attack/min"),
             QString::number(minutes > 0 ? stats.attack / minutes : 0, 'f', 1)},
            Figures::piecesPerSecond(game),
            Figures::lines(game)};
}

} // namespace

QList<Figure> VersusNames::figures(const Game& game)
{
    const Streak& streak = game.state().streak;
    const int waiting = game.isOver() ? 0 : game.state().garbage.rows();
    const auto count = [](const QString& label, int value, Figure::Tone tone) {
        return value > 0 ? Figure{label, Names::number(value), tone} : Figure{label, "–"};
    };
    const bool isCharged = surgeOf(game.rules().attack, streak.chain) > 0;
    return QList<Figure>{count(tr("Incoming"), waiting, Figure::Tone::Bad),
                         count(tr("Back-to-back"), streak.chain,
                               isCharged ? Figure::Tone::Good : Figure::Tone::Plain),
                         count(tr("Combo"), streak.clears - 1, Figure::Tone::Plain)} +
           totals(game).mid(1, 2) + totals(game).mid(0, 1);
}

QList<Figure> VersusNames::allFigures(const Game& game)
{
    const Stats& stats = game.stats();
    return totals(game) +
           QList<Figure>{{tr("Garbage cleared"), Names::number(stats.garbageCleared)},
                         {tr("Quads"), Names::number(stats.quads)},
                         {tr("T-spins"), Names::number(stats.spins)}};
}

} // namespace luofang
