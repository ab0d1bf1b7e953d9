#include "room_report.h"

#include "state_json.h"

#include <QDir>

namespace luofang {

void RoomReport::addOptions(Arguments& arguments)
{
    arguments.option("password",
                     tr("The room’s password. LUOFANG_PASSWORD serves too, and other users of this "
                        "computer cannot read that."),
                     "TEXT");
    arguments.option("record", tr("Save each round as a replay in this folder."), "FOLDER");
}

QString RoomReport::password(const Arguments& arguments)
{
    const QString password = arguments.text("password", qEnvironmentVariable("LUOFANG_PASSWORD"));
    if (password.size() > net::longestPassword)
        arguments.badUsage(
            tr("--%1 takes at most %2 characters.").arg("password").arg(net::longestPassword));
    return password;
}

QString RoomReport::line(const Arguments& arguments, const QString& option, int longest)
{
    const QString text = arguments.text(option).simplified();
    if (text.size() > longest)
        arguments.badUsage(tr("--%1 takes at most %2 characters.").arg(option).arg(longest));
    return net::plainLine(text, longest);
}

RoomReport::RoomReport(const Arguments& arguments) : m_folder(arguments.text("record"))
{
    if (!m_folder.isEmpty() && !QDir().mkpath(m_folder))
        arguments.badData(tr("The folder “%1” cannot be made.").arg(m_folder));
}

void RoomReport::add(const net::Round& round)
{
    m_last = round;
    const QString number = QString::number(++m_rounds);
    const QStringList winners = round.winners();
    printErrorLine(!round.ruling ? tr("Round %1 was broken off.").arg(number)
                   : winners.isEmpty()
                       ? tr("Round %1 is drawn.").arg(number)
                       : tr("Round %1 goes to %2.").arg(number, winners.join(", ")));
    if (m_folder.isEmpty())
        return;
    const QString name =
        QStringLiteral("%1-%2.lfr").arg(round.start.seed).arg(round.start.number + 1LL);
    if (const Status saved = saveReplay(QDir(m_folder).filePath(name), round.replay()); !saved) {
        printErrorLine(saved.error().message);
        m_status = saved;
    }
}

void RoomReport::print(const net::MatchEnd& end)
{
    QJsonArray boards;
    for (Seat seat = 0; m_last && seat < m_last->seatCount(); ++seat) {
        const QJsonObject state = stateJson(playedOut(m_last->recording(seat)));
        QJsonObject board{{"name", m_last->start.players[seat].name},
                          {"wins", m_last->winsOf(seat)}};
        for (const char* field : {"pieces", "lines", "attack", "checksum"})
            board.insert(field, state[field]);
        if (m_last->hasTeams)
            board.insert("team", m_last->sideOf(seat));
        boards.append(board);
    }
    const QStringList winners = end.names();
    printJson({{"winner", winners.isEmpty() ? QJsonValue() : winners.join(", ")},
               {"winners", QJsonArray::fromStringList(winners)},
               {"boards", boards}});
    m_last.reset();
    m_rounds = 0;
}

} // namespace luofang
