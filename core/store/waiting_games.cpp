#include "waiting_games.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <atomic>

namespace luofang {

QString newWaitingName()
{
    static std::atomic<quint16> serial;
    return QString("%1-%2-%3.lfr")
        .arg(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz"))
        .arg(++serial, 4, 16, QChar('0'))
        .arg(QUuid::createUuid().toString(QUuid::Id128).left(12));
}

QStringList waitingNames(const QString& folder)
{
    return QDir(folder).entryList({"*.lfr"}, QDir::Files, QDir::Name);
}

} // namespace luofang
