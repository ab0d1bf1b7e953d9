#include "tbp_program.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace luofang::tbp {

Program::Program(QObject* parent) : QObject(parent)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Program::readOutput);
    connect(&m_process, &QProcess::readyReadStandardError, this, &Program::readLog);
    connect(&m_process, &QProcess::finished, this, &Program::onFinished);
    // Queued, since QProcess reports some failures from inside `start`.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                fail(tr("It could not be started: %1").arg(m_process.errorString()));
        },
        Qt::QueuedConnection);
}

Program::~Program()
{
    m_process.disconnect(this);
    kill();
    m_process.waitForFinished(1000); // only collects the killed process
}

QStringList Program::split(const QString& command)
{
    QString line = command.trimmed();
    if (line.startsWith("~/"))
        line.replace(0, 1, QDir::homePath());
    if (QDir::fromNativeSeparators(line).contains('/') && QFileInfo(line).isFile())
        return {line};

    // `QProcess::splitCommand` knows no single quotes and drops empty words, and commands that are
    // in players' settings and scripts may have both.
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    for (const QChar character : std::as_const(line)) {
        if (quote.isNull() && character.isSpace()) {
            if (word)
                words.append(*std::exchange(word, std::nullopt));
            continue;
        }
        if (!word)
            word.emplace();
        if (quote.isNull() && (character == '"' || character == '\''))
            quote = character;
        else if (!quote.isNull() && character == quote)
            quote = {};
        else
            word->append(character);
    }
    if (word)
        words.append(*word);
    return words;
}

Status Program::check(const QString& command)
{
    const QString program = split(command).value(0);
    if (program.isEmpty())
        return Error{tr("No program is named.")};
    const QFileInfo file(program);
    if (file.fileName() == program) {
        if (!QStandardPaths::findExecutable(program).isEmpty())
            return Done{};
        if (file.isFile())
            return Error{tr("Write “./%1” for a program in the current folder.").arg(program)};
    }
    // On Windows this tries ".exe" too.
    if (!QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()}).isEmpty())
        return Done{};
    if (!file.isFile())
        return Error{tr("The program “%1” was not found.").arg(program)};
    return Error{tr("The file “%1” is not executable.").arg(program)};
}

void Program::start(const QString& command)
{
    const QStringList words = split(command);
    m_alive = true;
    m_group.start(words.value(0), words.mid(1));
}

void Program::send(const Message& message)
{
    if (!m_alive || m_process.state() == QProcess::NotRunning)
        return;
    m_outputBytes = m_logBytes = m_lines = 0;
    m_process.write(formatMessage(message) + '\n');
}

void Program::quit(Millis grace)
{
    if (m_alive && m_process.state() == QProcess::Running) {
        setSuspended(false);
        send(Quit{});
        m_alive = false;
        m_process.waitForFinished(static_cast<int>(grace.count()));
    }
    kill();
}

void Program::kill()
{
    m_alive = false;
    m_group.kill();
}

void Program::readOutput()
{
    const QByteArray fresh = m_process.readAllStandardOutput();
    if (!m_alive)
        return;
    m_outputBytes += fresh.size();
    m_lines += static_cast<int>(fresh.count('\n'));
    m_partialLine += fresh;
    if (m_outputBytes > outputLimit || m_lines > lineLimit ||
        m_partialLine.size() - m_partialLine.lastIndexOf('\n') > longestLine) {
        fail(tr("It flooded its output."));
        return;
    }

    QList<QByteArray> lines = m_partialLine.split('\n');
    m_partialLine = lines.takeLast();
    for (const QByteArray& line : std::as_const(lines)) {
        if (const auto message = parseMessage(line); !message)
            fail(tr("It broke the protocol. %1").arg(message.error().message));
        else if (m_alive)
            emit received(*message);
    }
}

void Program::readLog()
{
    constexpr qsizetype kept = 1024;
    const QByteArray fresh = m_process.readAllStandardError();
    m_logTail = (m_logTail + fresh.right(kept)).right(kept);
    m_logBytes += fresh.size();
    if (m_logBytes > logLimit)
        fail(tr("It flooded its output."));
}

void Program::onFinished(int code, QProcess::ExitStatus status)
{
    constexpr qsizetype quoted = 160;
    QString cause = status == QProcess::CrashExit
                        ? tr("It crashed.")
                        : tr("It quit too early, with status %1.").arg(code);
    const QString log = QString::fromUtf8(m_logTail).simplified().right(quoted);
    if (!log.isEmpty())
        cause = tr("%1 Its log ends: “%2”").arg(cause, excerpt(log, quoted));
    fail(cause);
}

void Program::fail(const QString& cause)
{
    const bool wasAlive = m_alive;
    kill();
    if (wasAlive)
        emit failed(cause);
}

} // namespace luofang::tbp
