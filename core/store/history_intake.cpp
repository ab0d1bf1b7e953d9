#include "history_intake.h"

#include "game_rows.h"
#include "user_files.h"
#include "waiting_games.h"

#include <QFileInfo>

namespace luofang {

HistoryIntake::Report HistoryIntake::takeIn(const DatabaseFile& history)
{
    Report report;
    const QString folder = waitingGamesFolder(history.path);
    for (const QString& name : waitingNames(folder)) {
        const QString path = folder + '/' + name;
        if (m_unreadable.contains(name))
            continue;
        const Result<Replay> replay = loadReplay(path);
        if (!replay) {
            // Another copy may have taken it in since.
            if (QFileInfo::exists(path)) {
                m_unreadable.insert(name);
                report.notices.append(setAsideIfDamaged(path, replay.error()));
            }
            continue;
        }

        Arrival arrival{name, GameRecord::of(*replay)};
        const QByteArray content = encodeReplay(*replay);
        bool isNew = false;
        const Status status = history.write([&](Database& db) {
            isNew = db.number("SELECT count(*) FROM arrivals WHERE file = ?", {name}) == 0;
            if (!isNew)
                return;
            arrival.record.id = GameId::None;
            arrival.record.id = insertGame(db, arrival.record, content);
            db.run("INSERT INTO arrivals (game, file) VALUES (?, ?)",
                   {rowKey(arrival.record.id), name});
            arrival.place = placeInTable(db, arrival.record.id);
        });
        if (!status) {
            report.fault = status.error();
            break;
        }
        QFile::remove(path);
        if (isNew)
            report.arrivals.push_back(std::move(arrival));
    }
    return report;
}

GameRecords HistoryIntake::waitingFor(const DatabaseFile& history) const
{
    GameRecords records;
    const QString folder = waitingGamesFolder(history.path);
    for (const QString& name : waitingNames(folder)) {
        if (m_unreadable.contains(name))
            continue;
        if (const Result<Replay> replay = loadReplay(folder + '/' + name))
            records.push_back(GameRecord::of(*replay));
    }
    return records;
}

} // namespace luofang
