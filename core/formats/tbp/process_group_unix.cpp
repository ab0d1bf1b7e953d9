#include "process_group.h"

#ifdef Q_OS_UNIX

#include <QDir>
#include <QFile>

#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace luofang {
namespace {

/// For the signal handler. A group of its own no longer hears the terminal's Ctrl+C.
std::array<std::atomic<pid_t>, 16> liveGroups{};

void replaceLiveGroup(pid_t from, pid_t to)
{
    for (auto& slot : liveGroups) {
        pid_t expected = from;
        if (slot.compare_exchange_strong(expected, to))
            return;
    }
}

void killGroupsAndDie(int number)
{
    for (const auto& slot : liveGroups) {
        if (const pid_t group = slot.load(); group > 0)
            ::kill(-group, SIGKILL);
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void watchFatalSignals()
{
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        struct sigaction action{};
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
            continue;
        action.sa_handler = killGroupsAndDie;
        sigaction(number, &action, nullptr);
    }
}

/// Finds even those that left the group. Only Linux lists them; elsewhere there are none.
QList<pid_t> descendantsOf(pid_t root)
{
    QList<pid_t> found{root};
    for (qsizetype i = 0; i < found.size(); ++i) {
        const QDir threads(QStringLiteral("/proc/%1/task").arg(found[i]));
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile file(threads.filePath(thread + "/children"));
            if (!file.open(QIODevice::ReadOnly))
                continue;
            for (const QByteArray& word : file.readAll().split(' ')) {
                if (const pid_t child = word.toInt(); child > 0)
                    found.append(child);
            }
        }
    }
    return found.mid(1);
}

} // namespace

void ProcessGroup::start(const QString& program, const QStringList& arguments)
{
    m_process.setChildProcessModifier([] {
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    m_process.start(program, arguments);
    m_id = m_process.processId();
    watchFatalSignals();
    replaceLiveGroup(0, static_cast<pid_t>(m_id));
}

void ProcessGroup::setSuspended(bool suspended) const
{
    if (m_id > 0)
        ::kill(-static_cast<pid_t>(m_id), suspended ? SIGSTOP : SIGCONT);
}

void ProcessGroup::kill()
{
    if (m_id <= 0)
        return;
    const auto group = static_cast<pid_t>(m_id);
    if (m_process.state() != QProcess::NotRunning) {
        setSuspended(true);
        for (const pid_t descendant : descendantsOf(group))
            ::kill(descendant, SIGKILL);
    }
    ::kill(-group, SIGKILL);
    replaceLiveGroup(group, 0);
    m_process.kill();
    m_id = 0;
}

} // namespace luofang

#endif
