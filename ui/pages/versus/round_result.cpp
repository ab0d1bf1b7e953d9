#include "round_result.h"

#include "ui/text/names.h"
#include "versus_names.h"
#include "versus_series.h"

namespace luofang {

OverlayCard::Content RoundResult::of(const VersusSeries& series)
{
    const GameController& controller = series.controller();
    const bool paused = controller.isInPlay();
    const auto [left, right] = series.terms().wins;
    OverlayCard::Content content{.heading = paused ? tr("Paused") : verdict(series),
                                 .subheading =
                                     tr("Rounds %1 : %2 · Time %3")
                                         .arg(left)
                                         .arg(right)
                                         .arg(Names::time(controller.game().now(), false))};
    if (!series.forfeit().isEmpty())
        content.remark =
            tr("%1 forfeits. %2").arg(series.name(VersusSeries::opponentSeat), series.forfeit());
    if (!paused && series.round()) {
        content.comparison = {{series.name(0), series.name(1)},
                              {VersusNames::allFigures(controller.game(0)),
                               VersusNames::allFigures(controller.game(1))}};
    }
    return content;
}

QString RoundResult::verdict(const VersusSeries& series)
{
    const auto champion = series.champion();
    const auto winner = champion ? champion : series.controller().match().winner();
    if (!winner)
        return tr("The round is drawn");
    if (series.isDuel())
        return (champion ? tr("%1 wins the match") : tr("%1 wins the round"))
            .arg(series.name(*winner));
    if (*winner == VersusSeries::opponentSeat)
        return champion ? tr("You lose the match") : tr("You lose the round");
    return champion ? tr("You win the match") : tr("You win the round");
}

} // namespace luofang
