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

QString userPath(const QString& name,
                 QStandardPaths::StandardLocation location = QStandardPaths::GenericDataLocation)
{
    return QStandardPaths::writableLocation(location) + "/luofang/" + name;
}

} // namespace

QString settingsPath()
{
    return userPath("settings.json", QStandardPaths::GenericConfigLocation);
}

QString historyPath()
{
    return userPath("history.sqlite");
}

QString savedGamesFolder()
{
    return userPath("saved");
}

QString savedRoundsFolder()
{
    return userPath("saved-versus");
}

QString lessonsPath()
{
    return userPath("lessons.json");
}

QString drillsPath()
{
    return userPath("drills/deck.json");
}

QString customRulesPath()
{
    return userPath("custom-rules.json");
}

Result<std::unique_ptr<FolderLock>> lockForChange(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    if (auto lock = FolderLock::acquire(folder, FolderLock::patience))
        return lock;
    return Error{
        UserFiles::tr("Another program is holding on to %1.").arg(QDir::toNativeSeparators(folder)),
        Error::Kind::Access};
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
