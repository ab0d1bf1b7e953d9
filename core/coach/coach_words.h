#pragma once

#include "finesse.h"
#include "judgement.h"

#include <QCoreApplication>

namespace luofang {

/// What the coach says, in the player's language.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    /// Such as "Blunder".
    static QString verdict(Verdict verdict);
    /// Why the move got its grade, and what the better one leads to.
    static QString reason(const Judgement& judgement);
    /// A flaw as a habit, such as "Covering holes".
    static QString habit(Flaw flaw);
    /// How to be rid of that habit.
    static QString advice(Flaw flaw);
    /// Such as "1.25 s".
    static QString seconds(Time time);
    /// Such as "Left to the wall, Turn clockwise, Drop".
    static QString keys(const Strokes& strokes);

private:
    static QString praise(const Judgement& judgement);
    static QString fault(const Judgement& judgement);
    static QString lesson(const Judgement& judgement);
    static QString prizeName(const Judgement& judgement);
    static QString stroke(Stroke stroke);
};

/// The names in files and on the command line, in the order of the enumerators.
QStringList verdictIds();
QStringList flawIds();

} // namespace luofang
