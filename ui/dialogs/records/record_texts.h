#pragma once

#include "core/store/game_record.h"

#include <QCoreApplication>

namespace luofang {

/// A stored game's facts in the player's language.
class RecordTexts {
    Q_DECLARE_TR_FUNCTIONS(RecordTexts)

public:
    static QString player(const GameRecord& record);
    static QString rules(const GameRecord& record);
    /// The rules and the mode.
    static QString table(const GameRecord& record);
    static QString outcome(const GameRecord& record);
    static QString date(QDate date);
    static QString moment(const QDateTime& moment);
};

} // namespace luofang
