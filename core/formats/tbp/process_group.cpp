#include "process_group.h"

#include <QDir>
#include <QFile>

#ifdef Q_OS_UNIX
#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace luofang {

#ifdef Q_OS_UNIX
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
#endif

ProcessGroup::ProcessGroup(QProcess& process) : m_process(process)
{
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] {
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
}

ProcessGroup::~ProcessGroup()
{
    kill();
}

void ProcessGroup::start(const QString& program, const QStringList& arguments)
{
    m_process.start(program, arguments);
    m_id = m_process.processId();
#ifdef Q_OS_UNIX
    watchFatalSignals();
    replaceLiveGroup(0, static_cast<pid_t>(m_id));
#endif
}

void ProcessGroup::setSuspended([[maybe_unused]] bool suspended) const
{
#ifdef Q_OS_UNIX
    if (m_id > 0)
        ::kill(-static_cast<pid_t>(m_id), suspended ? SIGSTOP : SIGCONT);
#endif
}

void ProcessGroup::kill()
{
    if (m_id <= 0)
        return;
#ifdef Q_OS_UNIX
    const auto group = static_cast<pid_t>(m_id);
    if (m_process.state() != QProcess::NotRunning) {
        setSuspended(true);
        for (const pid_t descendant : descendantsOf(group))
            ::kill(descendant, SIGKILL);
    }
    ::kill(-group, SIGKILL);
    replaceLiveGroup(group, 0);
#endif
    m_process.kill();
    m_id = 0;
}

} // namespace luofang
