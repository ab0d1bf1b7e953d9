#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

class QThreadPool;

namespace luofang {

/// Runs one job at a time on a thread of its own, which starts with the first job. All of the
/// seats' threading is here.
class SearchWorker : public QObject {
public:
    /// Says whether the job's result is no longer wanted.
    using Cancelled = std::function<bool()>;

    using QObject::QObject;
    /// Cancels the job and waits for it to notice.
    ~SearchWorker() override;

    /// Cancels the last job and runs `job(cancelled)`, which must own all that it reads. Its result
    /// is passed to `done` from this object's event loop, unless it is cancelled first.
    template <class Job, class Done>
    void run(Job job, Done done)
    {
        start([job = std::move(job), done = std::move(done)](const Cancelled& cancelled) {
            return Delivery([done, result = job(cancelled)] { done(result); });
        });
    }
    void cancel();
    /// Whether a result is still to come.
    [[nodiscard]] bool isBusy() const { return m_cancelled != nullptr; }

private:
    using Delivery = std::function<void()>;

    void start(std::function<Delivery(const Cancelled&)> job);

    QThreadPool* m_pool = nullptr;
    std::shared_ptr<std::atomic<bool>> m_cancelled;
};

} // namespace luofang
