#pragma once

#include <QProcess>

namespace luofang {

/// Keeps a program and whatever it starts together, so that they can be held still or ended as
/// one. They also end if a signal ends us. Systems other than Unix have no such groups: there only
/// the program itself is ended.
class ProcessGroup {
public:
#ifdef Q_OS_UNIX
    static constexpr bool canSuspend = true;
#else
    static constexpr bool canSuspend = false;
#endif

    /// The process must not have started yet, and must outlive this.
    explicit ProcessGroup(QProcess& process);
    ~ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    /// Starts the program, without a shell.
    void start(const QString& program, const QStringList& arguments);
    void setSuspended(bool suspended) const;
    /// Ends them all, without waiting.
    void kill();

private:
    QProcess& m_process;
    qint64 m_id = 0;
};

} // namespace luofang
