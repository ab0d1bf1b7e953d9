#pragma once

// A real X desktop, and the real program on it.

#include "tests/support/test_paths.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace luofang::test {

/// Long enough for a busy machine; a passing test never waits it out.
inline constexpr int patience = 30'000;

/// A process that ends with its owner.
struct Child : QProcess {
    ~Child() override
    {
        terminate();
        if (state() != NotRunning && !waitForFinished(5000)) {
            kill();
            waitForFinished();
        }
    }
};

/// An X server of our own with a window manager, and a home folder for what runs there.
class Desktop {
public:
    /// Empty if all are installed.
    static QString missingTool()
    {
        for (const char* tool : {"Xvfb", "openbox", "xdotool", "setxkbmap"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                return tool;
        }
        return {};
    }

    Desktop()
    {
        for (const char* name : {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
            if (qEnvironmentVariableIsSet(name))
                m_environment.insert(name, qEnvironmentVariable(name));
        }
        m_environment.insert("HOME", m_home.path());
        m_environment.insert("XDG_RUNTIME_DIR", m_home.path());
        m_environment.insert("PULSE_SERVER", "unix:" + m_home.filePath("no-sound"));
        m_environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("no-bus"));
        m_environment.insert("LC_ALL", "C.UTF-8");
        m_environment.insert("LUOFANG_NETWORK", "loopback");
        m_environment.insert("QT_QPA_PLATFORM", "xcb");

        start(m_server, "Xvfb",
              {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x768x24"});
        if (!QTest::qWaitFor([this] { return m_server.canReadLine(); }, patience))
            return;
        m_environment.insert("DISPLAY", ':' + QString::fromLatin1(m_server.readLine().trimmed()));
        start(m_manager, "openbox", {"--startup", "touch " + m_home.filePath("ready")});
        m_ready =
            QTest::qWaitFor([this] { return QFile::exists(m_home.filePath("ready")); }, patience);
    }

    [[nodiscard]] bool isReady() const { return m_ready; }
    [[nodiscard]] QString homePath(const QString& file) const { return m_home.filePath(file); }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        process.setProcessEnvironment(m_environment);
        process.start(program, arguments);
    }

    /// Runs a program to its end, and returns its output.
    QString run(const QString& program, const QStringList& arguments) const
    {
        Child process;
        start(process, program, arguments);
        // With the event loop running, so that the game's log keeps being read.
        static_cast<void>(
            QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patience));
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    QString xdotool(const QString& command) const { return run("xdotool", command.split(' ')); }

    [[nodiscard]] QString activeTitle() const { return xdotool("getwindowfocus getwindowname"); }

    [[nodiscard]] bool waitForWindow(const QString& title) const
    {
        return QTest::qWaitFor([&] { return activeTitle() == title; }, patience);
    }

private:
    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    Child m_server;
    Child m_manager;
    bool m_ready = false;
};

/// The program, watched through its `--debug` log.
class RunningGame : public Child {
public:
    explicit RunningGame(const Desktop& desktop)
    {
        desktop.start(*this, programPath("luofang"), {"--debug"});
        connect(this, &QProcess::readyReadStandardError,
                [this] { m_log += readAllStandardError(); });
    }

    ~RunningGame() override { disconnect(); }

    void send(int signal) { ::kill(static_cast<pid_t>(processId()), signal); }

    /// A number from the last step's first line, such as "pieces"; -1 before any step.
    [[nodiscard]] int figure(const QString& name) const
    {
        const auto match = QRegularExpression(name + "=(-?\\d+)").match(lastStep().value(0));
        return match.hasMatch() ? match.captured(1).toInt() : -1;
    }

    [[nodiscard]] bool isOver() const { return lastStep().value(0).endsWith("over=true"); }

    /// The rows that hold the piece in play, and nothing else of them.
    [[nodiscard]] QStringList piece() const
    {
        QStringList rows = lastStep().mid(1).filter(QRegularExpression("[a-z]"));
        return rows.replaceInStrings(QRegularExpression("[A-Z]"), "_");
    }

    /// Of the piece's leftmost cell; -1 without a piece.
    [[nodiscard]] int column() const
    {
        QList<int> starts;
        for (const QString& row : piece())
            starts << static_cast<int>(row.indexOf(QRegularExpression("[a-z]")));
        return starts.isEmpty() ? -1 : std::ranges::min(starts);
    }

    /// The rows of locked cells.
    [[nodiscard]] QStringList stack() const
    {
        return lastStep().mid(1).filter(QRegularExpression("[A-Z]"));
    }

private:
    [[nodiscard]] QStringList lastStep() const
    {
        const auto end = m_log.lastIndexOf("\n\n");
        const auto start = end < 0 ? -1 : m_log.lastIndexOf("time_ms=", end);
        return start < 0 ? QStringList()
                         : QString::fromUtf8(m_log.mid(start, end - start)).split('\n');
    }

    QByteArray m_log;
};

} // namespace luofang::test
