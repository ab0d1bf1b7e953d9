#include "progress_series.h"

#include "record_texts.h"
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
    }
    return 0;
}

/// The first of 1, 2, 5, 10, 20... times `unit` that is at least `wanted`; for times, of the steps
/// that a clock has.
double roundStep(double wanted, ProgressSeries::Measure measure)
{
    double unit = measure == ProgressSeries::Measure::Pace ? 0.01 : 1;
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
    ProgressSeries series{.measure = measure,
                          .window = std::clamp(static_cast<int>(points.size()) / 100 * 5, 5, 100)};
    double sum = 0;
    for (const ProgressPoint& point : points) {
        const double value = measured(point, measure);
        const int before = static_cast<int>(series.steps.size());
        sum += value - (before >= series.window ? series.steps[before - series.window].value : 0);
        const double best = before > 0 ? series.steps.back().best : value;
        series.steps.push_back(
            {point.playedAtMs, value, sum / std::min(before + 1, series.window),
             measure == Measure::Time ? std::min(best, value) : std::max(best, value)});
    }
    return series;
}

std::vector<double> ProgressSeries::ticks() const
{
    const auto [lowest, highest] = std::ranges::minmax(steps, {}, &Step::value);
    const double span = highest.value - lowest.value;
    const double step = roundStep((span > 0 ? span : highest.value) / 5, measure);
    const double first = std::floor(lowest.value / step);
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
    case Measure::Pace: return RecordTexts::pace(value);
    }
    return {};
}

} // namespace luofang
