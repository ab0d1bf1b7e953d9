#include "job_queue.h"

namespace luofang {

JobQueue::JobQueue()
{
    connect(this, &JobQueue::replied, this, &JobQueue::deliverReply, Qt::QueuedConnection);
}

JobQueue::~JobQueue()
{
    if (!m_thread.joinable())
        return;
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void JobQueue::append(Job job)
{
    {
        const std::lock_guard lock(m_mutex);
        m_jobs.push_back(std::move(job));
    }
    if (!m_thread.joinable())
        m_thread = std::thread(&JobQueue::work, this);
    m_changed.notify_all();
}

void JobQueue::supersede(Job job)
{
    {
        const std::lock_guard lock(m_mutex);
        m_jobs.clear();
    }
    append(std::move(job));
}

void JobQueue::wait()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_jobs.empty() && !m_busy; });
}

void JobQueue::reply(Job call)
{
    {
        const std::lock_guard lock(m_mutex);
        m_replies.push_back(std::move(call));
    }
    emit replied(QPrivateSignal());
}

void JobQueue::deliverReply()
{
    std::unique_lock lock(m_mutex);
    const Job call = std::move(m_replies.front());
    m_replies.pop_front();
    lock.unlock();
    call();
}

void JobQueue::work()
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [this] { return !m_jobs.empty() || m_closing; });
        if (m_jobs.empty())
            return;
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        m_busy = true;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        m_busy = false;
        m_changed.notify_all();
    }
}

} // namespace luofang
