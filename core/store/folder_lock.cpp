#include "folder_lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QLockFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace luofang {
namespace {

class FileLock : public FolderLock {
public:
    explicit FileLock(const QString& folder) : m_file(folder + "/lock")
    {
        // A kill can leave a file that names no owner, and only its age shows that it is stale.
        // Qt never takes away one that a living process holds, however old.
        m_file.setStaleLockTime(std::chrono::seconds{1});
    }

    bool claim() override
    {
        return m_file.tryLock(0) || m_file.error() != QLockFile::LockFailedError;
    }

private:
    QLockFile m_file;
};

#ifdef Q_OS_UNIX

/// Unlike a lock file, this needs no room on the disk and cannot be left behind.
class BestLock : public FolderLock {
public:
    explicit BestLock(const QString& folder)
        : m_descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC))
    {
    }
    ~BestLock() override
    {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(BestLock)

    bool claim() override
    {
        return ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    }

private:
    int m_descriptor;
};

#else

using BestLock = FileLock;

#endif

} // namespace

std::unique_ptr<FolderLock> FolderLock::acquire(const QString& folder,
                                                std::chrono::milliseconds wait, Means means)
{
    std::unique_ptr<FolderLock> lock;
    if (means == Means::LockFile)
        lock = std::make_unique<FileLock>(folder);
    else
        lock = std::make_unique<BestLock>(folder);
    const QDeadlineTimer deadline(wait);
    while (!lock->claim()) {
        if (deadline.hasExpired())
            return nullptr;
        QThread::msleep(1);
    }
    return lock;
}

} // namespace luofang
