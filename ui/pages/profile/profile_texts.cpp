#include "profile_texts.h"

#include "ui/kit/theme.h"
#include "ui/text/names.h"

namespace luofang {

QString ProfileTexts::name(Profile::Measure measure)
{
    using enum Profile::Measure;
    switch (measure) {
    case Accuracy: return tr("Accuracy");
    case Finesse: return tr("Finesse");
    case AttackPerPiece: return tr("Attack/piece");
    case AttackPerMinute: return tr("Attack/min");
    case Downstacking: return tr("Downstacking");
    case WinRate: return tr("Win rate");
    }
    return {};
}

QString ProfileTexts::meaning(Profile::Measure measure)
{
    using enum Profile::Measure;
    switch (measure) {
    case Accuracy: return tr("How close the moves came to the best ones, out of 100.");
    case Finesse: return tr("The share of pieces placed with the fewest keys.");
    case AttackPerPiece: return tr("Rows of attack for each piece, before cancelling.");
    case AttackPerMinute: return tr("Rows of attack in a minute, before cancelling.");
    case Downstacking: return tr("Garbage rows cleared for each piece placed over garbage.");
    case WinRate: return tr("The share of rounds won.");
    }
    return {};
}

QString ProfileTexts::lack(Profile::Measure measure)
{
    using enum Profile::Measure;
    switch (measure) {
    case Finesse: return tr("Finesse is counted in games played here, not in imported ones.");
    case Downstacking: return tr("None of these games had garbage. Play Versus or Dig.");
    case WinRate: return tr("None of these games was won or lost. Play Versus.");
    default: return tr("The chart begins with the first reviewed game.");
    }
}

QString ProfileTexts::value(Profile::Measure measure, std::optional<double> value)
{
    using enum Profile::Measure;
    if (!value)
        return "–";
    if (measure == Finesse || measure == WinRate)
        return Names::decimal(*value, 0) + '%';
    return Names::decimal(*value, measure == Accuracy || measure == AttackPerMinute ? 1 : 2);
}

QString ProfileTexts::change(Profile::Measure measure, const std::optional<Profile::Trend>& trend)
{
    if (!trend)
        return {};
    if (trend->way == Profile::Trend::Way::Steady)
        return tr("No trend");
    const double by = trend->later - trend->earlier;
    return (by > 0 ? "▲ " : "▼ ") + value(measure, std::abs(by));
}

QString ProfileTexts::habitTrend(const std::optional<Profile::Trend>& trend)
{
    if (!trend)
        return tr("Too few games for a trend");
    const std::array forms{tr("No clear trend: %1 → %2"), tr("Rarer than before: %1 → %2"),
                           tr("More often than before: %1 → %2")};
    return forms[indexOf(trend->way)].arg(Names::decimal(trend->earlier, 1),
                                          Names::decimal(trend->later, 1));
}

QColor ProfileTexts::colorOf(const std::optional<Profile::Trend>& trend)
{
    const Theme& theme = currentTheme();
    return std::array{theme.muted, theme.good, theme.danger}[trend ? indexOf(trend->way) : 0];
}

} // namespace luofang
