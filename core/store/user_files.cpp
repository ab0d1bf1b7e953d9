#include "user_files.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace luofang {
namespace {

struct UserFiles {
    Q_DECLARE_TR_FUNCTIONS(UserFiles)
};

/// One folder for everything, if the player has chosen one.
QString chosenHome()
{
    if (const QString named = qEnvironmentVariable("LUOFANG_HOME"); !named.isEmpty())
        return QDir(named).absolutePath();
#ifdef Q_OS_WIN
    // A copy on a memory stick takes its data along.
    if (const QDir beside(QCoreApplication::applicationDirPath() + "/data"); beside.exists())
        return beside.absolutePath();
#endif
    return {};
}

QString userPath(const QString& name,
                 QStandardPaths::StandardLocation location = QStandardPaths::GenericDataLocation)
{
    const QString home = chosenHome();
    return (home.isEmpty() ? QStandardPaths::writableLocation(location) + "/luofang" : home) + '/' +
           name;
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

QString savedNetworkRoundsFolder()
{
    return userPath("saved-network");
}

QString roomChoicesPath()
{
    return userPath("network.json");
}

QString waitingGamesFolder(const QString& historyPath)
{
    return QFileInfo(historyPath).absolutePath() + "/finished";
}

QString practicePath()
{
    return userPath("practice.json");
}

QString practiceTreePath()
{
    return userPath("branches.json");
}

QString positionsPath()
{
    return userPath("positions.json");
}

QString trainingPath()
{
    return userPath("training.json");
}

QString ownOpenersPath()
{
    return userPath("openers.json");
}

QString lessonsPath()
{
    return userPath("lessons.json");
}

QString drillsPath()
{
    return userPath("drills/deck.json");
}

QString reviewsPath()
{
    return userPath("reviews/reviews.sqlite");
}

QString customRulesPath()
{
    return userPath("custom-rules.json");
}

Result<std::unique_ptr<FolderLock>> lockForChange(const QString& path,
                                                  std::chrono::milliseconds wait)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    if (auto lock = FolderLock::acquire(folder, wait))
        return lock;
    return Error{
        UserFiles::tr("Another program is holding on to %1.").arg(QDir::toNativeSeparators(folder)),
        Error::Kind::Busy};
}

Status copyFile(const QString& path, const QString& target)
{
    const Result<QByteArray> content = readFile(path, QFileInfo(path).size());
    return content ? writeFile(target, *content) : content.error();
}

Status moveFile(const QString& path, const QString& target)
{
    QFileInfo(target).dir().mkpath(".");
    // Qt's own renaming refuses to replace a file.
    std::error_code error;
    std::filesystem::rename(QFileInfo(path).filesystemFilePath(),
                            QFileInfo(target).filesystemFilePath(), error);
    if (error)
        return inFile(target,
                      {QString::fromLocal8Bit(error.message().c_str()), Error::Kind::Access});
    return Done{};
}

Result<QString> setAside(const QString& path, const QString& cause, const QString& replacement)
{
    const QString stem =
        path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString target = stem;
    for (int number = 2; QFileInfo::exists(target); ++number)
        target = stem + '-' + QString::number(number);

    const QString damaged =
        UserFiles::tr("%1 is damaged.").arg(QDir::toNativeSeparators(path)) + '\n' + cause + '\n';
    const bool kept = replacement.isEmpty() ? QDir().rename(path, target)
                                            : copyFile(path, target) && moveFile(replacement, path);
    if (!kept) {
        QFile::remove(target);
        return Error{damaged + UserFiles::tr("It could not be moved, and stays as it is."),
                     Error::Kind::Access};
    }
    return QString(damaged +
                   UserFiles::tr("It has been kept as %1.").arg(QFileInfo(target).fileName()));
}

QString setAsideIfDamaged(const QString& path, const Error& error)
{
    if (error.kind != Error::Kind::Invalid)
        return error.message;
    const Result<QString> kept = setAside(path, error.message);
    return kept ? *kept : kept.error().message;
}

} // namespace luofang
