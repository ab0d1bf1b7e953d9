#include "figures.h"

#include "ui/text/names.h"

namespace luofang {
namespace {

QString ratio(double amount, double per, int places = 2)
{
    return Names::decimal(per > 0 ? amount / per : 0, places);
}

QString outOf(int done, int goal)
{
    return QString("%1/%2").arg(done).arg(goal);
}

/// As of the last whole second while the game runs, so that a rate does not flicker.
double secondsPlayed(const Game& game)
{
    const bool isExact = game.isOver() || Figures::isTimedFinely(game.mode());
    return std::chrono::duration<double>(
               isExact ? game.clock() : std::chrono::floor<std::chrono::seconds>(game.clock()))
        .count();
}

} // namespace

QList<Figure> Figures::of(const Game& game)
{
    const Mode& mode = game.mode();
    QList<Figure> figures;
    if (mode.isRankedByTime())
        figures = {time(game), lines(game)};
    else if (mode.aim == Aim::Attack)
        figures = {attack(game), lines(game), time(game)};
    else if (mode.fixedSpeed)
        figures = {score(game), lines(game), time(game)};
    else
        figures = {score(game), lines(game), level(game), time(game)};

    if (const std::string grade = game.grade(); !grade.empty() && !mode.fixedSpeed)
        figures.insert(1, {tr("Grade"), QString::fromStdString(grade)});
    return figures << piecesPerSecond(game) << keysPerPiece(game);
}

QList<Figure> Figures::ofFight(const Game& game)
{
    const auto count = [](const QString& label, int value, Figure::Tone tone) {
        return value > 0 ? Figure{label, Names::number(value), tone} : Figure{label, "–"};
    };
    QList<Figure> figures{
        attack(game), attackPerMinute(game), piecesPerSecond(game),
        count(tr("Incoming"), game.isOver() ? 0 : game.state().garbage.rows(), Figure::Tone::Bad)};
    if (const AttackRules& rules = game.rules().attack; rules.surgeFrom > 0)
        figures << count(tr("Surge"), surgeOf(rules, game.state().streak.chain),
                         Figure::Tone::Good);
    return figures;
}

Figure Figures::attack(const Game& game)
{
    return {tr("Attack"), Names::number(game.stats().attack)};
}

Figure Figures::attackPerMinute(const Game& game)
{
    return {tr("Attack/min"), ratio(game.stats().attack, secondsPlayed(game) / 60, 1)};
}

Figure Figures::score(const Game& game)
{
    return {tr("Score"), Names::number(game.stats().score)};
}

Figure Figures::time(const Game& game)
{
    const Mode& mode = game.mode();
    if (mode.timeLimit == Time{} || game.isOver())
        return {tr("Time"),
                Names::time(game.clock(), isTimedFinely(mode) || game.isOver()),
                {},
                &ShownFigures::time};
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(mode.timeLimit - std::max(game.now(), Time{}));
    return {tr("Time left"), Names::time(left, false),
            left.count() <= 10 ? Figure::Tone::Bad : Figure::Tone::Plain};
}

Figure Figures::lines(const Game& game)
{
    const Mode& mode = game.mode();
    const Stats& stats = game.result();
    if (mode.garbageRows > 0)
        return {tr("Garbage"), outOf(stats.garbageCleared, mode.garbageRows)};
    return {tr("Lines"),
            mode.goalLines > 0 ? outOf(stats.lines, mode.goalLines) : Names::number(stats.lines),
            {},
            &ShownFigures::lines};
}

Figure Figures::level(const Game& game)
{
    const LevelRules& levels = game.rules().levels;
    const int level = game.stats().level;
    const int target = std::min((level / levels.step + 1) * levels.step, levels.last);
    const bool hasTarget = levels.style == LevelStyle::Pieces && !game.isOver();
    return {tr("Level"),
            hasTarget ? outOf(level, target) : Names::number(level),
            {},
            &ShownFigures::level};
}

Figure Figures::piecesPerSecond(const Game& game)
{
    return {
        tr("Pieces/s"), ratio(game.result().pieces, secondsPlayed(game)), {}, &ShownFigures::pace};
}

Figure Figures::keysPerPiece(const Game& game)
{
    // The piece in play has not been paid for yet.
    const bool isPending = game.piece() && !game.state().roll.hasBegun();
    const int pending = isPending ? game.state().track.presses : 0;
    return {tr("Keys/piece"),
            ratio(game.result().keys - pending, game.result().pieces),
            {},
            &ShownFigures::keys};
}

} // namespace luofang
