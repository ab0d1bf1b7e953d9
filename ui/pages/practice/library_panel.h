#pragma once

#include "album.h"
#include "core/base/job_queue.h"
#include "core/training/practice_files.h"
#include "practice_stage.h"

class QLabel;

namespace luofang {

/// The positions that the player has saved, each with a picture and a note.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    LibraryPanel(PracticeStage& stage, QWidget* scope);

signals:
    /// The player asks to save the position, which is read after this.
    void saveRequested();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Entries = std::vector<PositionLibrary::Entry>;
    using Edit = std::function<Status(Entries&)>;

    [[nodiscard]] static Status checkRoom(const Entries& entries);
    [[nodiscard]] const PositionLibrary::Entry& current() const;
    /// Shows the change at once. `edit` is run again on the file, in the background.
    void change(const Edit& edit);
    void useFile(std::function<Status()> job);
    void refresh(int row);
    void save();
    void open();
    void editNote();
    void remove();

    PracticeStage& m_stage;
    Entries m_entries;
    QLabel* m_help;
    Album* m_album;
    QWidget* m_buttons;
    int m_jobs = 0;                   ///< that have not replied yet
    KeptJson<PositionLibrary> m_file; ///< the worker's own
    JobQueue m_worker;
};

} // namespace luofang
