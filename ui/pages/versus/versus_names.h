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
};

} // namespace luofang
