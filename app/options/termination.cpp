#include "termination.h"

#include <QObject>

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <QCoreApplication>
#include <QPointer>
#include <qt_windows.h>

#include <atomic>
#endif

namespace luofang {

#ifdef Q_OS_UNIX

namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> signalPipe{};

extern "C" void noteSignal(int /*signal*/)
{
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "", 1);
}

} // namespace

void onTermination(QObject& context, const std::function<void()>& end)
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int descriptor : signalPipe)
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [end, notifier] {
        notifier->setEnabled(false);
        end();
    });

    // A second signal ends the program the usual way.
    struct sigaction action{};
    action.sa_handler = noteSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        ::sigaction(signal, &action, nullptr);
    // A file that grows past the user's limit is then an error to report, like a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

#elif defined(Q_OS_WIN)

namespace {

std::function<void()> onConsoleEvent;
std::atomic<bool> wasToldToStop = false;

/// Runs on a thread of its own. A second Ctrl+C ends the program the usual way.
BOOL WINAPI noteConsoleEvent(DWORD event)
{
    if (wasToldToStop.exchange(true))
        return FALSE;
    QMetaObject::invokeMethod(QCoreApplication::instance(), onConsoleEvent, Qt::QueuedConnection);
    // When the console closes, Windows ends the program as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void onTermination(QObject& context, const std::function<void()>& end)
{
    onConsoleEvent = [alive = QPointer(&context), end] {
        if (alive)
            end();
    };
    SetConsoleCtrlHandler(noteConsoleEvent, TRUE);
}

#else

void onTermination(QObject& /*context*/, const std::function<void()>& /*end*/) {}

#endif

} // namespace luofang
