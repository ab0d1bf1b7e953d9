#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace luofang::test {

/// The command for mock_bot, and what its runs have logged.
class MockBot {
public:
    explicit MockBot(QString behaviour) : m_behaviour(std::move(behaviour)) {}

    [[nodiscard]] QString command() const
    {
        return QStringLiteral("\"%1/mock_bot\" %2 '%3'")
            .arg(QCoreApplication::applicationDirPath(), m_behaviour, logPath());
    }

    /// The types of the messages that it has received.
    [[nodiscard]] QStringList heard() const
    {
        QStringList types = linesOf(logPath());
        types.removeIf([](const QString& line) { return line.startsWith("pid "); });
        return types;
    }

    [[nodiscard]] QList<int> processes() const
    {
        QList<int> ids;
        for (const QString& line : linesOf(logPath()).filter("pid "))
            ids.append(line.mid(4).toInt());
        return ids;
    }

    /// Whether it ran, and none of its processes runs any more.
    [[nodiscard]] bool isGone() const
    {
        const QList<int> ids = processes();
        return !ids.isEmpty() && std::none_of(ids.begin(), ids.end(), isRunning);
    }

    /// Linux's letter for a process's state: T is stopped, and Z is dead but not yet collected.
    static QChar stateOf(int id)
    {
        const QString stat = linesOf(QStringLiteral("/proc/%1/stat").arg(id)).value(0);
        return stat.isEmpty() ? QChar() : stat[stat.lastIndexOf(')') + 2];
    }

private:
    [[nodiscard]] QString logPath() const { return m_folder.filePath("the 日志"); }

    static bool isRunning(int id)
    {
#ifdef Q_OS_WIN
        const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
        const bool runs = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
        CloseHandle(process);
        return runs;
#else
        return ::kill(id, 0) == 0 && stateOf(id) != 'Z';
#endif
    }

    static QStringList linesOf(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {};
        return QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    }

    QString m_behaviour;
    QTemporaryDir m_folder;
};

} // namespace luofang::test
