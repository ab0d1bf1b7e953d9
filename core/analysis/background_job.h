#pragma once

#include <QObject>
#include <QThread>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace luofang {

/// Work on threads of its own, which reports to the thread that started it. Once it is cancelled,
/// started again or destroyed, nothing more is heard of the old work.
class BackgroundJob {
public:
    /// The work's line to its owner.
    class Link : public QObject {
    public:
        [[nodiscard]] const std::atomic<bool>& cancelled() const { return m_cancelled; }
        /// Runs `report` on the owner's thread.
        void post(std::function<void()> report);

    private:
        friend class BackgroundJob;
        std::atomic<bool> m_cancelled = false;
    };
    using Work = std::function<void(Link&)>;

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Runs `work` on each of `threads` threads, then `done` on this one.
    void start(int threads, const Work& work, const std::function<void()>& done);
    /// Waits for the work to notice, which it must do promptly.
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_link != nullptr; }

private:
    Link* m_link = nullptr;
    std::vector<std::unique_ptr<QThread>> m_threads;
    int m_working = 0;
};

} // namespace luofang
