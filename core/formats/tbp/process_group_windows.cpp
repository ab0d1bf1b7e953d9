#include "process_group.h"

#ifdef Q_OS_WIN

#include <qt_windows.h>

#include <utility>

namespace luofang {

/// The group is a job, whose members Windows ends when its handle closes.
void ProcessGroup::start(const QString& program, const QStringList& arguments)
{
    m_job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // It waits until it is in the job, so that no child of its gets away.
    const PROCESS_INFORMATION* started = nullptr;
    m_process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* call) {
        call->flags |= CREATE_SUSPENDED;
        started = call->processInformation;
    });
    m_process.start(program, arguments);
    m_process.setCreateProcessArgumentsModifier({});
    if (m_process.processId() > 0) {
        AssignProcessToJobObject(m_job, started->hProcess);
        ResumeThread(started->hThread);
    }
}

void ProcessGroup::setSuspended(bool /*suspended*/) const {}

void ProcessGroup::kill()
{
    if (!m_job)
        return;
    m_process.kill();
    CloseHandle(std::exchange(m_job, nullptr));
}

} // namespace luofang

#endif
