#include "play_figures.h"

#include "names.h"

namespace luofang {
namespace {

/// How far ahead of the best game or behind it the last ten lines were reached.
std::optional<Time> splitGap(const Stats& stats, const GameRecord& best)
{
    const auto reached =
        std::min<std::size_t>(stats.lines / Stats::linesPerSplit, stats.splits.size());
    if (reached == 0 || best.splits[reached - 1] == Time{})
        return std::nullopt;
    return stats.splits[reached - 1] - best.splits[reached - 1];
}

} // namespace

QList<Figure> PlayFigures::live(const Game& game, const std::optional<GameRecord>& best,
                                std::optional<int> finesseFaults)
{
    const Mode& mode = game.mode();
    const QString none = "–";
    QList<Figure> figures = Figures::of(game);
    if (mode.ranking == Ranking::Score) {
        const bool ahead = best && beats(game, best);
        figures.insert(1, {tr("Best"),
                           Names::number(ahead ? game.stats().score : (best ? best->score : 0)),
                           ahead ? Figure::Tone::Good : Figure::Tone::Plain});
    } else if (mode.ranking == Ranking::Time) {
        figures.insert(2, {tr("Best"), best ? Names::time(best->time) : none});
    }
    if (mode.goalLines > 0 && best) {
        Figure split{tr("Split"), none};
        if (const auto gap = splitGap(game.stats(), *best)) {
            split.value = QString::asprintf("%+.3f", std::chrono::duration<double>(*gap).count());
            split.tone = *gap <= Time{} ? Figure::Tone::Good : Figure::Tone::Bad;
        }
        figures.insert(3, split);
    }
    if (finesseFaults)
        figures.append({tr("Finesse faults"), Names::number(*finesseFaults)});
    return figures;
}

QList<Figure> PlayFigures::final(const Game& game, int finesseFaults)
{
    constexpr qsizetype most = 7;
    QList<Figure> figures = Figures::of(game);
    figures << Figure{tr("Finesse faults"), Names::number(finesseFaults)}
            << Figure{tr("Pieces"), Names::number(game.stats().pieces)}
            << Figure{tr("Quads"), Names::number(game.stats().quads)};
    return figures.mid(0, most);
}

bool PlayFigures::beats(const Game& game, const std::optional<GameRecord>& best)
{
    if (game.stats().assisted)
        return false;
    if (game.mode().ranking == Ranking::Score)
        return game.stats().score > (best ? best->score : 0);
    const bool finished = game.isOver() && game.state().outcome == Outcome::Finished;
    return game.mode().ranking == Ranking::Time && finished && (!best || game.now() < best->time);
}

} // namespace luofang
