#pragma once

#include "core/store/game_record.h"
#include "ui/board/figures.h"

namespace luofang {

/// What solo play shows beyond a game's own figures: how it compares with the player's best.
/// That is nothing while it is unknown, and a game that does not rank if there is none.
class PlayFigures {
    Q_DECLARE_TR_FUNCTIONS(PlayFigures)

public:
    static QList<Figure> live(const Game& game, const ShownFigures& shown,
                              const std::optional<GameRecord>& best,
                              std::optional<int> finesseFaults);
    /// For the end screen.
    static QList<Figure> final(const Game& game, int finesseFaults);
    /// For a race to a number of lines: rows of those lines, their times, and the gaps to the best.
    /// For a game in sections: their times.
    static QList<QStringList> splits(const Game& game, const std::optional<GameRecord>& best);
    /// Whether the game is a new best, or while it runs, on its way to one.
    static bool beats(const Game& game, const std::optional<GameRecord>& best);

private:
    static QList<QStringList> sections(const Game& game);
};

} // namespace luofang
