#pragma once

#include "process_group.h"
#include "tbp_message.h"

#include <QObject>

namespace luofang::tbp {

/// A running program as a channel of messages. Nothing here waits for the program, and what it may
/// write is bounded. After `failed` it is dead, children included, and nothing more is emitted.
class Program : public QObject {
    Q_OBJECT

public:
    /// What a program may write between two messages from us.
    static constexpr qsizetype outputLimit = 1024 * 1024;
    static constexpr int lineLimit = 1000;
    static constexpr qsizetype logLimit = 8 * 1024 * 1024;

    explicit Program(QObject* parent = nullptr);
    ~Program() override;

    /// Splits a command line at spaces outside quotes. The path of a file is taken whole.
    static QStringList split(const QString& command);
    /// Whether the command names a program that exists.
    static Status check(const QString& command);

    void start(const QString& command);
    void send(const Message& message);
    void setSuspended(bool suspended) { m_group.setSuspended(suspended); }
    /// Sends `quit`, and gives the program this long to go before it is ended.
    void quit(Millis grace);
    void kill();

signals:
    void received(const luofang::tbp::Message& message);
    void failed(const QString& cause);

private:
    void readOutput();
    void readLog();
    void onFinished(int code, QProcess::ExitStatus status);
    void fail(const QString& cause);

    QProcess m_process;
    ProcessGroup m_group{m_process};
    bool m_alive = false;
    QByteArray m_partialLine;
    QByteArray m_logTail;
    qsizetype m_outputBytes = 0;
    qsizetype m_logBytes = 0;
    int m_lines = 0;
};

} // namespace luofang::tbp
