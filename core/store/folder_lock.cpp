#include "folder_lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#else
#include <QLockFile>
#endif

namespace luofang {

#ifdef Q_OS_UNIX

// Unlike a lock file, this needs no room on the disk and cannot be left behind.
class FolderLock::Handle {
public:
    explicit Handle(const QString& folder)
        : m_descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC))
    {
    }
    ~Handle()
    {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(Handle)

    [[nodiscard]] bool claim() const
    {
        return ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    }

private:
    int m_descriptor;
};

#else

class FolderLock::Handle {
public:
    explicit Handle(const QString& folder) : m_file(folder + "/lock")
    {
        m_file.setStaleLockTime(0);
    }

    bool claim() { return m_file.tryLock() || m_file.error() != QLockFile::LockFailedError; }

private:
    QLockFile m_file;
};

#endif

FolderLock::FolderLock(const QString& folder) : m_handle(std::make_unique<Handle>(folder)) {}

FolderLock::~FolderLock() = default;

std::unique_ptr<FolderLock> FolderLock::acquire(const QString& folder,
                                                std::chrono::milliseconds wait)
{
    std::unique_ptr<FolderLock> lock(new FolderLock(folder));
    const QDeadlineTimer deadline(wait);
    while (!lock->m_handle->claim()) {
        if (deadline.hasExpired())
            return nullptr;
        QThread::msleep(1);
    }
    return lock;
}

} // namespace luofang
