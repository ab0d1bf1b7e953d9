#include "job_queue.h"

namespace luofang {

JobQueue::JobQueue()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

void JobQueue::append(Job job)
{
    auto owned = std::make_shared<Job>(std::move(job));
    mark();
    m_pool.start([this, owned] {
        mark();
        std::exchange(*owned, nullptr)();
        mark();
    });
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
    mark();
}

void JobQueue::reply(Job call)
{
    auto owned = std::make_shared<Job>(std::move(call));
    mark();
    QMetaObject::invokeMethod(
        &m_pool,
        [this, owned] {
            mark();
            (*owned)();
        },
        Qt::QueuedConnection);
}

} // namespace luofang
