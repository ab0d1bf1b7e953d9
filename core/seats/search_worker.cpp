#include "search_worker.h"

#include <QThreadPool>

namespace luofang {

SearchWorker::~SearchWorker()
{
    cancel();
    if (m_pool != nullptr)
        m_pool->waitForDone();
}

void SearchWorker::cancel()
{
    if (const auto cancelled = std::exchange(m_cancelled, nullptr))
        *cancelled = true;
}

void SearchWorker::start(std::function<Delivery(const Cancelled&)> job)
{
    if (m_pool == nullptr) {
        m_pool = new QThreadPool(this);
        m_pool->setMaxThreadCount(1);
        m_pool->setExpiryTimeout(-1); // an idle thread then never wakes
    }
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    m_pool->start([this, job = std::move(job), cancelled = m_cancelled] {
        if (*cancelled)
            return;
        const Delivery deliver = job([cancelled] { return cancelled->load(); });
        const auto finish = [this, deliver, cancelled] {
            if (*cancelled)
                return;
            m_cancelled.reset();
            deliver();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace luofang
