#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace luofang {

/// Runs jobs one after another off the interface thread. Its thread starts with the first job, and
/// sleeps without a timer between jobs.
class BackgroundWriter {
public:
    using Job = std::function<void()>;

    BackgroundWriter() = default;
    /// Finishes the jobs first.
    ~BackgroundWriter();

    void append(Job job);
    /// The same, in place of any job that has not begun.
    void supersede(Job job);
    void wait();

private:
    void work();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Job> m_jobs;
    bool m_busy = false;
    bool m_closing = false;
    std::thread m_thread;
};

} // namespace luofang
