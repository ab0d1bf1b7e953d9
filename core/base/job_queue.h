#pragma once

#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace luofang {

/// Runs jobs one after another on a thread of its own, and carries their replies back. The thread
/// starts with the first job, and sleeps without a timer between jobs.
class JobQueue {
public:
    using Job = std::function<void()>;

    JobQueue();
    /// Finishes the jobs first, and drops the replies.
    ~JobQueue() { wait(); }
    Q_DISABLE_COPY_MOVE(JobQueue)

    void append(Job job);
    /// The same, but it is dropped if a later one is given to this function before it begins.
    void supersede(Job job);
    void wait();

    /// For any thread: runs `call` from the event loop of the thread that made the queue.
    void reply(Job call);

private:
    class Inbox : public QObject {
        void customEvent(QEvent* event) override;
    };

    std::atomic<unsigned> m_latest = 0;
    Inbox m_inbox;
    QThreadPool m_pool;
};

} // namespace luofang
