#pragma once

#include "roster.h"

namespace luofang {

/// What a person's reviewed games add up to.
struct Profile {
    enum class Measure : std::uint8_t {
        Accuracy, ///< 0 to 100
        Finesse,  ///< the percentage of pieces placed with the fewest keys
        AttackPerPiece,
        AttackPerMinute,
        Downstacking, ///< garbage rows cleared for each piece placed while there were some
        WinRate,      ///< a percentage
    };
    static constexpr std::array allMeasures{Measure::Accuracy,       Measure::Finesse,
                                            Measure::AttackPerPiece, Measure::AttackPerMinute,
                                            Measure::Downstacking,   Measure::WinRate};
    /// A figure or a habit covers no more than this many games, the latest that have it.
    static constexpr int recentGames = 100;
    static constexpr int mostHabits = 3;

    /// One game's part in a figure, whose value is `amount / base`.
    struct Sample {
        qint64 playedAtMs = 0;
        double amount = 0;
        double base = 1;
    };

    /// The later half of the recent games against the earlier.
    struct Trend {
        enum class Way : std::uint8_t { Steady, Better, Worse };

        Way way = Way::Steady; ///< unless the halves differ by more than chance would make them
        double earlier = 0;
        double later = 0;
    };

    struct Figure {
        std::optional<double> value;
        std::optional<Trend> trend;  ///< none for a few games
        std::vector<Sample> samples; ///< of every game that has it, oldest first
    };

    struct Habit {
        Flaw flaw = Flaw::None;
        int moves = 0;
        double cost = 0;            ///< the loss in 100 pieces
        double rate = 0;            ///< moves in 100 pieces
        std::optional<Trend> trend; ///< of the rate
    };

    struct OpenerUse {
        std::string id;
        int games = 0;
        int completed = 0;
        int won = 0;
        int lost = 0;
        std::optional<double> attack; ///< the mean of the first `GameSums::openingPieces`
    };

    int games = 0;
    int waiting = 0;
    qint64 pieces = 0;
    std::array<Figure, allMeasures.size()> figures;
    std::vector<Habit> habits;      ///< the costliest first
    std::vector<OpenerUse> openers; ///< the most used first

    /// Of one mode, or with an empty id of all.
    static Profile of(const Roster& roster, const QString& mode = {});

    [[nodiscard]] const Figure& figure(Measure measure) const { return figures[indexOf(measure)]; }
};

} // namespace luofang
