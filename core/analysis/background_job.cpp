#include "background_job.h"

#include <utility>

namespace luofang {

void BackgroundJob::Link::post(std::function<void()> report)
{
    const auto deliver = [this, report = std::move(report)] {
        if (!m_cancelled)
            report();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

void BackgroundJob::start(int threads, const Work& work, const std::function<void()>& done)
{
    cancel();
    m_link = new Link;
    m_working = threads;
    const auto leave = [this, done] {
        if (--m_working > 0)
            return;
        cancel();
        done();
    };
    for (int i = 0; i < threads; ++i) {
        m_threads.emplace_back(QThread::create([link = m_link, work, leave] {
            work(*link);
            link->post(leave);
        }));
        m_threads.back()->start(QThread::LowPriority);
    }
}

void BackgroundJob::cancel()
{
    if (m_link == nullptr)
        return;
    m_link->m_cancelled = true;
    for (const auto& thread : m_threads)
        thread->wait();
    m_threads.clear();
    // This may be called from within one of the link's own reports.
    std::exchange(m_link, nullptr)->deleteLater();
}

} // namespace luofang
