#pragma once

#include "core/game/game.h"
#include "core/store/settings.h"

#include <QCoreApplication>
#include <QList>

namespace luofang {

/// A named value beside the well.
struct Figure {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    QString label;
    QString value;
    Tone tone = Tone::Plain;
    bool ShownFigures::* choice = nullptr; ///< that can hide it

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// A game's figures, written the same wherever they are shown.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// Those that suit the mode, the one that it is played for first.
    static QList<Figure> of(const Game& game);
    /// For a board of a match.
    static QList<Figure> ofFight(const Game& game);

    static Figure attack(const Game& game);
    static Figure attackPerMinute(const Game& game);
    static Figure score(const Game& game);
    static Figure time(const Game& game);
    static Figure lines(const Game& game);
    static Figure level(const Game& game);
    static Figure piecesPerSecond(const Game& game);
    static Figure keysPerPiece(const Game& game);

    /// Whether the mode's clock shows parts of a second.
    static bool isTimedFinely(const Mode& mode) { return mode.ranking == Ranking::Time; }
};

} // namespace luofang
