#include "progress_series.h"

#include "ui/text/names.h"

#include <cmath>

namespace luofang {
namespace {

double measured(const ProgressPoint& point, ProgressSeries::Measure measure)
{
    const double seconds = std::chrono::duration<double>(point.time).count();
    switch (measure) {
    case ProgressSeries::Measure::Score: return static_cast<double>(point.score);
    case ProgressSeries::Measure::Endurance:
    case ProgressSeries::Measure::Time: return seconds;
    case ProgressSeries::Measure::Pace: return seconds > 0 ? point.pieces / seconds : 0;
    default: return 0;
    }
}

/// The first of 1, 2, 5, 10, 20... times `unit` that is at least `wanted`; for times, of the steps
/// that a clock has.
double roundStep(double wanted, ProgressSeries::Measure measure)
{
    double unit =
        measure == ProgressSeries::Measure::Pace || measure == ProgressSeries::Measure::PerPiece
            ? 0.01
            : 1;
    if ((measure == ProgressSeries::Measure::Time ||
         measure == ProgressSeries::Measure::Endurance) &&
        wanted > 10) {
        if (wanted <= 30)
            return wanted <= 15 ? 15 : 30;
        unit = 60;
    }
    while (wanted > 5 * unit)
        unit *= 10;
    return wanted <= unit ? unit : unit * (wanted <= 2 * unit ? 2 : 5);
}

} // namespace

ProgressSeries ProgressSeries::of(const std::vector<ProgressPoint>& points, Measure measure)
{
    std::vector<Step> steps;
    steps.reserve(points.size());
    for (const ProgressPoint& point : points)
        steps.push_back({point.playedAtMs, measured(point, measure)});
    return ofSteps(std::move(steps), measure);
}

ProgressSeries ProgressSeries::ofSteps(std::vector<Step> steps, Measure measure)
{
    // It takes more games to tell a win rate than anything else.
    const int fewest = measure == Measure::Wins ? 10 : 5;
    const int window = std::clamp(static_cast<int>(steps.size()) / 100 * 5, fewest, 100);
    double sum = 0;
    double weight = 0;
    for (int game = 0; game < std::ssize(steps); ++game) {
        Step& step = steps[game];
        const Step dropped = game >= window ? steps[game - window] : Step{.weight = 0};
        sum += step.value * step.weight - dropped.value * dropped.weight;
        weight += step.weight - dropped.weight;
        step.average = std::max(0.0, sum / weight);
        const double best = game > 0 ? steps[game - 1].best : step.value;
        step.best =
            measure == Measure::Time ? std::min(best, step.value) : std::max(best, step.value);
    }
    return {measure, window, std::move(steps)};
}

std::vector<double> ProgressSeries::ticks() const
{
    if (measure == Measure::Wins)
        return {0, 25, 50, 75, 100};
    const auto [lowest, highest] = std::ranges::minmax(steps, {}, &Step::value);
    const double span = highest.value - lowest.value;
    const double step = roundStep((span > 0 ? span : highest.value) / 5, measure);
    const bool endsAt100 = measure == Measure::Marks || measure == Measure::Share;
    const double first =
        std::floor((endsAt100 ? std::min(lowest.value, 99.0) : lowest.value) / step);
    const int count = std::max(1, static_cast<int>(std::ceil(highest.value / step) - first));
    std::vector<double> ticks;
    for (int i = 0; i <= count; ++i)
        ticks.push_back((first + i) * step);
    return ticks;
}

QString ProgressSeries::text(double value, bool precise) const
{
    switch (measure) {
    case Measure::Score: return Names::number(std::llround(value));
    case Measure::Endurance:
    case Measure::Time:
        return Names::time(std::chrono::round<Time>(std::chrono::duration<double>(value)), precise);
    case Measure::Pace:
    case Measure::PerPiece: return Names::decimal(value, 2);
    case Measure::Marks:
    case Measure::PerMinute: return Names::decimal(value, precise ? 1 : 0);
    case Measure::Share:
    case Measure::Wins: return Names::number(std::llround(value)) + '%';
    }
    return {};
}

} // namespace luofang
