#pragma once

#include "job_queue.h"

#include <atomic>
#include <memory>

namespace luofang {

/// Runs one search at a time in the background. Only the latest is ever heard of.
class SearchWorker {
public:
    /// True once the job's result is no longer wanted.
    using Cancelled = std::atomic<bool>;

    /// Cancels the job and waits for it to notice.
    ~SearchWorker() { cancel(); }

    /// Cancels the last job and runs `job(cancelled)`. What it reads must be its own, or stay as it
    /// is for the worker's life. Its result goes to `done` from the event loop, unless it is
    /// cancelled first.
    template <class Job, class Done>
    void run(Job job, Done done)
    {
        start([job = std::move(job), done = std::move(done)](const Cancelled& cancelled) {
            return Delivery([done, result = job(cancelled)] { done(result); });
        });
    }

    /// Returns at once.
    void cancel();
    /// Whether a result is still to come.
    [[nodiscard]] bool isBusy() const { return m_cancelled != nullptr; }

private:
    using Delivery = std::function<void()>;

    void start(std::function<Delivery(const Cancelled&)> job);

    std::shared_ptr<Cancelled> m_cancelled;
    JobQueue m_queue;
};

} // namespace luofang
