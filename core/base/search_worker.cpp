#include "search_worker.h"

#include <utility>

namespace luofang {

void SearchWorker::cancel()
{
    if (const auto cancelled = std::exchange(m_cancelled, nullptr))
        *cancelled = true;
}

void SearchWorker::start(std::function<Delivery(const Cancelled&)> job)
{
    cancel();
    m_cancelled = std::make_shared<Cancelled>(false);
    m_queue.append([this, job = std::move(job), cancelled = m_cancelled] {
        if (*cancelled)
            return;
        m_queue.reply([this, cancelled, deliver = job(*cancelled)] {
            if (*cancelled)
                return;
            m_cancelled.reset();
            deliver();
        });
    });
}

} // namespace luofang
