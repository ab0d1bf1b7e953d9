#pragma once

// What the game's things are called in the player's language, and how its figures are written.

#include "core/game/setup.h"
#include "core/store/game_record.h"
#include "core/store/settings.h"

#include <QCoreApplication>

namespace luofang {

struct Replay;

class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    /// A built-in rule set's name; for any other id, the id.
    static QString rules(const QString& id);
    /// The same, but a player's own rules go by their own name.
    static QString rules(const Rules& rules);
    static QString rulesSummary(const QString& id);
    static QString mode(const QString& id);
    static QString modeSummary(const QString& id);
    /// Such as "Modern · Marathon".
    static QString game(const Setup& setup);
    /// "Player 1" for seat 0.
    static QString player(Seat seat);
    /// By seat, and no two alike: those who share a name get their seat's number.
    static QStringList players(const Replay& replay);
    /// Who the computer is at one of its ten levels.
    static QString opponent(int level);
    static QString action(Action action);
    /// Such as "T-spin double" or "Quad"; empty for a piece that did nothing.
    static QString clear(const Clear& clear, PieceType piece = PieceType::T);

    /// `1:02.345`, or `1:02`; hours appear when there are some.
    static QString time(Time time, bool withMillis = true);
    static QString number(qint64 value);
    static QString decimal(double value, int places);
    /// The rounds that each side has won, such as "2 : 1".
    static QString score(const std::vector<int>& wins);
    /// A share from 0 to 1. Only nothing and all are written as 0% and 100%.
    static QString percent(double share, int decimals = 0);
    /// The time or the score, whichever the game ranks by.
    static QString result(const GameRecord& record);
};

} // namespace luofang
