#include "play_figures.h"

#include "ui/board/school_figures.h"
#include "ui/text/names.h"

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

QString gapText(Time gap)
{
    return QString::asprintf("%+.3f", std::chrono::duration<double>(gap).count());
}

} // namespace

QList<Figure> PlayFigures::live(const Game& game, const ShownFigures& shown,
                                const std::optional<GameRecord>& best,
                                std::optional<int> finesseFaults)
{
    const Mode& mode = game.mode();
    const QString none = "–";
    QList<Figure> figures = Figures::of(game);
    const bool hasBest = best && best->ranked;
    const bool ahead = beats(game, best);
    Figure record{tr("Best"), none, ahead && hasBest ? Figure::Tone::Good : Figure::Tone::Plain,
                  &ShownFigures::best};
    if (mode.ranking == Ranking::Score) {
        record.value = Names::number(ahead ? game.stats().score : (hasBest ? best->score : 0));
        figures.insert(1, record);
    } else if (mode.isRankedByTime()) {
        if (ahead || hasBest)
            record.value = Names::time(ahead ? game.now() : best->time,
                                       mode.ranking == Ranking::Time || game.isOver());
        figures.insert(2, record);
    }
    if (mode.goalLines > 0 && hasBest) {
        Figure split{tr("Split"), none, {}, &ShownFigures::best};
        if (const auto gap = splitGap(game.stats(), *best)) {
            split.value = gapText(*gap);
            split.tone = *gap <= Time{} ? Figure::Tone::Good : Figure::Tone::Bad;
        }
        figures.insert(3, split);
    }
    if (finesseFaults)
        figures.append({tr("Finesse faults"), Names::number(*finesseFaults)});
    const auto isHidden = [&](const Figure& figure) {
        return figure.choice != nullptr && !(shown.*figure.choice);
    };
    figures.erase(std::remove_if(figures.begin() + 1, figures.end(), isHidden), figures.end());
    return figures;
}

QList<QStringList> PlayFigures::splits(const Game& game, const std::optional<GameRecord>& best)
{
    constexpr int mostColumns = 5;
    const Stats& stats = game.stats();
    const int goal =
        std::min<int>(game.mode().goalLines / Stats::linesPerSplit, std::ssize(stats.splits));
    const int reached = std::min(stats.lines / Stats::linesPerSplit, goal);
    if (game.mode().ranking != Ranking::Time || reached == 0)
        return sections(game);
    QList<QStringList> rows{{tr("Lines")}, {tr("Time")}, {tr("Against your best")}};
    const int stride = (reached + mostColumns - 1) / mostColumns;
    for (int split = (reached - 1) % stride; split < reached; split += stride) {
        rows[0] << Names::number((split + 1LL) * Stats::linesPerSplit);
        rows[1] << Names::time(stats.splits[split]);
        if (best && best->ranked && best->splits[split] != Time{})
            rows[2] << gapText(stats.splits[split] - best->splits[split]);
    }
    return rows[2].size() == rows[0].size() ? rows : rows.first(2);
}

QList<QStringList> PlayFigures::sections(const Game& game)
{
    constexpr qsizetype mostColumns = 5;
    const QList<Figure> all = SchoolFigures::of(game).sections;
    QList<QStringList> rows;
    for (qsizetype i = 0; all.size() > 1 && i < all.size(); ++i) {
        if (i % mostColumns == 0)
            rows << QStringList{tr("To level")} << QStringList{tr("Time")};
        rows[rows.size() - 2] << all[i].label;
        rows.last() << all[i].value;
    }
    return rows;
}

QList<Figure> PlayFigures::final(const Game& game, int finesseFaults)
{
    constexpr qsizetype most = 7;
    QList<Figure> figures = Figures::of(game);
    const QList<Figure> school = SchoolFigures::final(game);
    figures = figures.mid(0, most - school.size()) + school;
    figures << Figure{tr("Finesse faults"), Names::number(finesseFaults)}
            << Figure{tr("Pieces"), Names::number(game.result().pieces)}
            << Figure{tr("Quads"), Names::number(game.result().quads)};
    return figures.mid(0, most);
}

bool PlayFigures::beats(const Game& game, const std::optional<GameRecord>& best)
{
    if (!best || game.stats().assisted || !mayRank(game.setup()))
        return false;
    const bool finished = game.isOver() && game.state().outcome == Outcome::Finished;
    if (game.mode().ranking == Ranking::Time)
        return finished && (!best->ranked || game.now() < best->time);
    if (game.mode().ranking == Ranking::Endurance)
        return game.stats().pieces > 0 && game.now() > best->time;
    const bool fellShort = game.isOver() && !finished && game.mode().timeLimit > Time{};
    return game.mode().ranking == Ranking::Score && !fellShort && game.stats().score > best->score;
}

} // namespace luofang
