#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace luofang {

/// Runs jobs one after another on a thread of its own, and carries their replies back. The thread
/// starts with the first job, and sleeps without a timer between jobs.
///
/// All data crosses under a standard mutex, which the thread sanitizer can see, unlike Qt's.
class JobQueue : public QObject {
    Q_OBJECT

public:
    using Job = std::function<void()>;

    JobQueue();
    /// Finishes the jobs first, and drops the replies.
    ~JobQueue() override;

    void append(Job job);
    /// The same, in place of any job that has not begun.
    void supersede(Job job);
    void wait();

    /// For any thread: runs `call` from the event loop of the thread that made the queue.
    void reply(Job call);

signals:
    void replied(QPrivateSignal);

private:
    void work();
    void deliverReply();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Job> m_jobs;
    std::deque<Job> m_replies;
    bool m_busy = false;
    bool m_closing = false;
    std::thread m_thread;
};

} // namespace luofang
