#pragma once

#include <functional>
#include <memory>

class QThreadPool;

namespace luofang {

/// Runs jobs one after another off the interface thread. Without jobs it has no thread.
class BackgroundWriter {
public:
    BackgroundWriter();
    /// Finishes the jobs first.
    ~BackgroundWriter();

    void append(std::function<void()> job);
    /// The same, in place of any job that has not begun.
    void supersede(std::function<void()> job);
    void wait();

private:
    std::unique_ptr<QThreadPool> m_pool;
};

} // namespace luofang
