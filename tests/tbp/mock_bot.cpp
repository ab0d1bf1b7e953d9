// mock_bot BEHAVIOUR [LOG]: plays soundly, but for the fault that BEHAVIOUR names. LOG gets the ids
// of its processes, as "pid N", and the type of each message that it receives.

#include "core/formats/tbp/tbp_referee.h"
#include "core/formats/tbp/tbp_responder.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QThread>

#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

using namespace luofang;

[[noreturn]] void hang()
{
    std::signal(SIGTERM, SIG_IGN);
    QThread::sleep(120);
    std::_Exit(0);
}

[[noreturn]] void flood(std::ostream& stream, const std::string& text)
{
    while (stream)
        stream << text << std::flush;
    std::_Exit(0);
}

void crash()
{
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
#else
    std::raise(SIGKILL);
#endif
}

/// Starts a process that hangs, and that may try to leave the family.
qint64 beget([[maybe_unused]] bool leaves)
{
#ifdef Q_OS_WIN
    qint64 id = 0;
    QProcess::startDetached(QCoreApplication::applicationFilePath(), {"mute"}, {}, &id);
#else
    const pid_t id = fork();
    if (id == 0) {
        if (leaves)
            setsid();
        hang();
    }
#endif
    return id;
}

void say(const tbp::Message& message)
{
    std::cout << tbp::formatMessage(message).toStdString() << "\r\n" << std::flush;
}

void breakDown(const QByteArray& behaviour)
{
    if (behaviour == "hang" || behaviour == "family")
        hang();
    if (behaviour == "crash" || behaviour == "orphan")
        crash();
    if (behaviour == "exit") {
        std::cerr << "out of ideas\n";
        std::_Exit(3);
    }
    if (behaviour == "flood-lines")
        flood(std::cout, "{\"type\":\"chatter\"}\n");
    if (behaviour == "flood-line")
        flood(std::cout, std::string(4096, 'x'));
    if (behaviour == "flood-log")
        flood(std::cerr, std::string(4096, 'x'));
    if (behaviour == "babble")
        std::cout << "<b>thinking</b>\x1b[2J\n" << std::flush;
    if (behaviour == "slow")
        QThread::msleep(200);
}

void spoil(const QByteArray& behaviour, tbp::Suggestion& suggestion, int asked)
{
    tbp::Move floating = suggestion.moves.empty() ? tbp::Move{} : suggestion.moves.front();
    floating.centre.y += 8;
    if (behaviour == "illegal")
        suggestion.moves = {floating};
    if (behaviour == "second-choice")
        suggestion.moves.insert(suggestion.moves.begin(), floating);
    if (behaviour == "empty" || (behaviour == "shy" && asked % 2 == 1))
        suggestion.moves.clear();
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const QStringList arguments = QCoreApplication::arguments();
    const QByteArray behaviour = arguments.value(1, "sound").toUtf8();
    QFile log(arguments.value(2, QProcess::nullDevice()));
    if (!log.open(QIODevice::Append | QIODevice::Unbuffered) && arguments.size() > 2)
        return 1;
    const auto notePid = [&](qint64 id) { log.write("pid " + QByteArray::number(id) + '\n'); };
    notePid(QCoreApplication::applicationPid());
    const int children = behaviour == "family" ? 2 : behaviour == "orphan" ? 1 : 0;
    for (int child = 0; child < children; ++child)
        notePid(beget(child == 1));
    if (behaviour == "mute")
        hang();

    std::cout << "\xEF\xBB\xBF\n{\"type\":\"banner\"}\n";
    say(tbp::Info{"Mock", "1", "Nobody"});
    tbp::Responder responder({.limits = {.nodes = 2000}});
    int asked = 0;
    for (std::string text; std::getline(std::cin, text);) {
        const QByteArray line = QByteArray::fromStdString(text);
        log.write(QJsonDocument::fromJson(line)["type"].toString().toUtf8() + '\n');
        const auto message = tbp::parseMessage(line);
        if (!message || std::holds_alternative<tbp::Quit>(*message))
            break;
        auto answer = responder.respond(*message);
        if (!answer)
            return 1;
        if (!*answer)
            continue;
        if (auto* suggestion = std::get_if<tbp::Suggestion>(&**answer)) {
            breakDown(behaviour);
            spoil(behaviour, *suggestion, ++asked);
        }
        say(behaviour == "refuse" ? tbp::Refusal{"unsupported_rules"} : **answer);
    }
    return 0;
}
