#include "user_files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace luofang {
namespace {

struct UserFiles {
    Q_DECLARE_TR_FUNCTIONS(UserFiles)
};

QString userPath(QStandardPaths::StandardLocation location, const QString& name)
{
    return QStandardPaths::writableLocation(location) + "/luofang/" + name;
}

} // namespace

QString settingsPath()
{
    return userPath(QStandardPaths::GenericConfigLocation, "settings.json");
}

QString historyPath()
{
    return userPath(QStandardPaths::GenericDataLocation, "history.sqlite");
}

QString savedGamesFolder()
{
    return userPath(QStandardPaths::GenericDataLocation, "saved");
}

Result<QString> setAside(const QString& path, const QString& cause)
{
    const QString stem =
        path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString target = stem;
    for (int number = 2; QFileInfo::exists(target); ++number)
        target = stem + '-' + QString::number(number);

    const QString damaged =
        UserFiles::tr("%1 is damaged.").arg(QDir::toNativeSeparators(path)) + '\n' + cause + '\n';
    if (!QDir().rename(path, target)) {
        return Error{damaged + UserFiles::tr("It could not be moved, and stays as it is."),
                     Error::Kind::Access};
    }
    return QString(damaged +
                   UserFiles::tr("It has been kept as %1.").arg(QFileInfo(target).fileName()));
}

} // namespace luofang
