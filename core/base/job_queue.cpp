#include "job_queue.h"

#include <QCoreApplication>
#include <QEvent>

namespace luofang {

namespace {

#ifdef __MINGW32__
// MinGW frees a thread's `thread_local` objects before it destroys them (GCC's bug 83562), so we
// have none. Qt has one for compiled regular expressions, with which a worker would crash as it
// ends. Interpreted ones do without it.
[[maybe_unused]] const bool regexesAreInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

/// The thread sanitizer cannot see Qt's locks, so each handing over is marked on an atomic too:
/// by the giver after its last write, and by the taker before its first read.
void markHandover()
{
    static std::atomic<unsigned> handovers = 0;
    ++handovers;
}

struct ReplyEvent : QEvent {
    explicit ReplyEvent(JobQueue::Job job) : QEvent(User), call(std::move(job)) {}

    JobQueue::Job call;
};

} // namespace

JobQueue::JobQueue()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

void JobQueue::append(Job job)
{
    Job marked = [job = std::move(job)]() mutable {
        markHandover();
        std::exchange(job, nullptr)();
        markHandover();
    };
    markHandover();
    m_pool.start(std::move(marked));
}

void JobQueue::supersede(Job job)
{
    append([this, number = ++m_latest, job = std::move(job)] {
        if (number == m_latest)
            job();
    });
}

void JobQueue::wait()
{
    m_pool.waitForDone();
    markHandover();
}

void JobQueue::reply(Job call)
{
    auto event = std::make_unique<ReplyEvent>(std::move(call));
    markHandover();
    QCoreApplication::postEvent(&m_inbox, event.release());
}

void JobQueue::Inbox::customEvent(QEvent* event)
{
    markHandover();
    if (const auto* reply = dynamic_cast<ReplyEvent*>(event))
        reply->call();
}

} // namespace luofang
