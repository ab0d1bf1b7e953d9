#pragma once

#include "database_file.h"
#include "game_record.h"

#include <QSet>

namespace luofang {

/// A game that has just entered the history.
struct Arrival {
    QString file; ///< the name under which it waited
    GameRecord record;
    int place = 0; ///< in its table, from 1; 0 if it does not rank
};

/// Moves the waiting games into the history, each exactly once: a game's row and its file's name
/// are stored in one transaction, and only then is the file deleted.
class HistoryIntake {
public:
    struct Report {
        std::vector<Arrival> arrivals;
        QStringList notices;        ///< of files that cannot be read, each told once
        std::optional<Error> fault; ///< of the history, for which the rest go on waiting
    };

    Report takeIn(const DatabaseFile& history);
    /// The games that are still waiting, without ids.
    [[nodiscard]] GameRecords waitingFor(const DatabaseFile& history) const;

private:
    QSet<QString> m_unreadable;
};

} // namespace luofang
