#pragma once

#include "core/store/history.h"

namespace luofang {

/// One measure of the games of a table, game by game, with its trend.
struct ProgressSeries {
    enum class Measure : std::uint8_t {
        Score,
        Time,
        Endurance,
        Pace,
        // The profile's, for which a best game means nothing.
        Marks, ///< out of 100
        Share, ///< in percent
        Wins,  ///< 100 or 0
        PerPiece,
        PerMinute,
    };

    struct Step {
        qint64 playedAtMs = 0;
        double value = 0;
        double weight = 1;  ///< in the average
        double average = 0; ///< over this game and those just before, `window` in all
        double best = 0;    ///< so far
    };

    Measure measure = Measure::Score;
    int window = 1;
    std::vector<Step> steps;

    static ProgressSeries of(const std::vector<ProgressPoint>& points, Measure measure);
    /// Fills in the averages and the bests.
    static ProgressSeries ofSteps(std::vector<Step> steps, Measure measure);

    [[nodiscard]] bool hasBest() const { return measure <= Measure::Pace; }

    /// Round values at even distances, from under the lowest game to over the highest. There must
    /// be a game.
    [[nodiscard]] std::vector<double> ticks() const;
    [[nodiscard]] QString text(double value, bool precise = true) const;
};

} // namespace luofang
