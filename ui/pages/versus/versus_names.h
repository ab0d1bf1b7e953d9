#pragma once

#include "ui/board/figures.h"

#include <QCoreApplication>

namespace luofang {

/// The words of versus play that several of its screens share.
class VersusNames {
    Q_DECLARE_TR_FUNCTIONS(VersusNames)

public:
    /// What kind of player one of the computer's ten levels is like.
    static QString level(int level);
    /// How the computer plays at that level, in a few sentences.
    static QString levelSummary(int level, int pace);
    /// The totals, for the end of a round.
    static QList<Figure> allFigures(const Game& game);
    /// Such as "Woodcutter, level 3".
    static QString computer(int level);

    // For the card after a round, which with `isFinal` has decided the match.
    static QString drawn();
    static QString victoryOf(const QString& winner, bool isFinal);
    static QString ownResult(bool hasWon, bool isFinal);
    /// The round's length, after the score if there are two sides.
    static QString scoreAndTime(const std::vector<int>& wins, Time length);
    /// Of the table of more than two players.
    static QStringList tableTitles();
    static QStringList tableRow(const QString& name, int wins, const Game& game);
};

} // namespace luofang
