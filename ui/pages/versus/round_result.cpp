#include "round_result.h"

#include "line_up.h"
#include "ui/kit/seal_words.h"
#include "versus_names.h"

#include <numeric>

namespace luofang {

OverlayCard::Content RoundResult::of(const SeriesController& series)
{
    const GameController& controller = series.controller();
    const bool paused = controller.isInPlay();
    const std::vector<int>& wins = series.series().wins;
    OverlayCard::Content content{.heading = !paused              ? verdict(series)
                                            : series.isUnbegun() ? tr("Your turn")
                                                                 : tr("Paused"),
                                 .subheading =
                                     VersusNames::scoreAndTime(wins, controller.match().now())};
    const std::optional<Seat> winner = controller.match().winner();
    content.seal = paused                                ? seal_words::pause
                   : !winner                             ? seal_words::drawn
                   : series.people() == 1 && winner != 0 ? seal_words::lost
                                                         : seal_words::won;
    if (!series.forfeit().isEmpty())
        content.remark = tr("%1 forfeits. %2").arg(LineUp::shownName(series, 1), series.forfeit());
    if (paused || !series.hasPlacedPieces())
        return content;
    if (wins.size() > 2) {
        content.table = table(series);
    } else {
        content.comparison = {{LineUp::shownName(series, 0), LineUp::shownName(series, 1)},
                              {VersusNames::allFigures(controller.game(0)),
                               VersusNames::allFigures(controller.game(1))}};
    }
    return content;
}

QList<QStringList> RoundResult::table(const SeriesController& series)
{
    const Match& match = series.controller().match();
    std::vector<Seat> seats(match.seatCount());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater{}, [&](Seat seat) {
        return std::pair(match.winner() == seat, match.game(seat).now());
    });

    QList<QStringList> rows{VersusNames::tableTitles()};
    for (const Seat seat : seats) {
        rows.append(VersusNames::tableRow(LineUp::shownName(series, seat),
                                          series.series().wins[seat], match.game(seat)));
    }
    return rows;
}

QString RoundResult::verdict(const SeriesController& series)
{
    const auto champion = series.champion();
    const auto winner = champion ? champion : series.controller().match().winner();
    if (!winner)
        return VersusNames::drawn();
    if (series.people() != 1 || (*winner != 0 && series.entrants().size() > 2))
        return VersusNames::victoryOf(LineUp::shownName(series, *winner), champion.has_value());
    return VersusNames::ownResult(*winner == 0, champion.has_value());
}

} // namespace luofang
