#pragma once

#include "figures.h"

namespace luofang {

/// What the players of the console's rules, or of the arcade's, watch beyond the score.
struct SchoolFigures {
    Q_DECLARE_TR_FUNCTIONS(SchoolFigures)

public:
    QList<Figure> rows;
    /// How far auto-shift is charged, from 0 to 1.
    std::optional<double> charge;
    /// How many of each piece have come.
    std::optional<std::array<int, pieceTypeCount>> dealt;
    /// Those that are done, and the one in play: its levels and its time.
    QList<Figure> sections;

    /// Empty under other rules, in a match, and where the pieces do not fall.
    static SchoolFigures of(const Game& game);
    /// Those of them that sum up a game.
    static QList<Figure> final(const Game& game);

    friend bool operator==(const SchoolFigures&, const SchoolFigures&) = default;

private:
    static Figure quadRate(const Stats& stats);
    static SchoolFigures ofConsole(const Game& game);
    static SchoolFigures ofArcade(const Game& game);
};

} // namespace luofang
