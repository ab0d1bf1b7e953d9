#pragma once

#include <QProcess>

namespace luofang {

/// Keeps a program and whatever it starts together, so that they can be held still or ended as
/// one. They also end if a signal ends us, and on Windows however we end. Windows cannot hold them
/// still.
class ProcessGroup {
public:
#ifdef Q_OS_UNIX
    static constexpr bool canSuspend = true;
#else
    static constexpr bool canSuspend = false;
#endif

    /// The process must not have started yet, and must outlive this.
    explicit ProcessGroup(QProcess& process) : m_process(process) {}
    ~ProcessGroup() { kill(); }
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    /// Starts the program, without a shell.
    void start(const QString& program, const QStringList& arguments);
    void setSuspended(bool suspended) const;
    /// Ends them all, without waiting.
    void kill();

private:
    QProcess& m_process;
#ifdef Q_OS_WIN
    Qt::HANDLE m_job = nullptr;
#else
    qint64 m_id = 0;
#endif
};

} // namespace luofang
