#pragma once

#include "core/base/job_queue.h"
#include "core/game/setup.h"
#include "practice_files.h"

namespace luofang {

/// What the practice board keeps from one start to the next.
struct PracticeState {
    Setup setup; ///< see `Sandbox::setup`
    bool gravity = false;
    bool suggests = false;

    friend bool operator==(const PracticeState&, const PracticeState&) = default;
};

/// The files of the practice board. They are written on a thread, so that no key waits for the
/// disk.
class PracticeStore : public QObject {
    Q_OBJECT

public:
    PracticeStore(const QString& path, const QString& treePath);

    /// Nothing if there is no file, or none that can be used.
    std::optional<PracticeState> load();
    /// Returns at once. What is not yet written is written before the store is destroyed.
    void save(const PracticeState& state);
    /// The branches have a file of their own, which is larger and is written less often. Without
    /// one, the tree has none.
    PracticeTree loadTree();
    void saveTree(const PracticeTree& tree);

signals:
    /// Comes from the event loop, and once for the same trouble.
    void failed(const QString& message);

private:
    void report(const Status& status, const QString& notice);

    JsonStore m_file;
    KeptJson<StoredTree> m_treeFile;
    QString m_told;
    JobQueue m_writer;
    JobQueue m_treeWriter; ///< after the other, through which it reports
};

} // namespace luofang
