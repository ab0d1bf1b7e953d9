#pragma once

#include "core/base/job_queue.h"
#include "core/game/setup.h"
#include "core/store/json_store.h"

namespace luofang {

/// What the practice board keeps from one start to the next.
struct PracticeState {
    Setup setup; ///< see `Sandbox::setup`
    bool gravity = false;
    bool suggests = false;

    friend bool operator==(const PracticeState&, const PracticeState&) = default;
};

/// The file of the practice board. It is written on a thread, so that no key waits for the disk.
class PracticeStore : public QObject {
    Q_OBJECT

public:
    explicit PracticeStore(const QString& path);

    /// Nothing if there is no file, or none that can be used.
    std::optional<PracticeState> load();
    /// Returns at once. What is not yet written is written before the store is destroyed.
    void save(const PracticeState& state);

signals:
    /// Comes from the event loop, and once for the same trouble.
    void failed(const QString& message);

private:
    void report(const Status& status);

    JsonStore m_file;
    QString m_told;
    JobQueue m_writer;
};

} // namespace luofang
