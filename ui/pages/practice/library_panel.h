#pragma once

#include "album.h"
#include "core/training/practice_files.h"
#include "practice_stage.h"

class QLabel;
class QPushButton;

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

    [[nodiscard]] const PositionLibrary::Entry& current() const;
    void change(const std::function<void(Entries&)>& edit);
    void report(const Status& status);
    void refresh(int row);
    void save();
    void open();
    void editNote();
    void remove();

    PracticeStage& m_stage;
    KeptJson<PositionLibrary> m_file;
    QLabel* m_help;
    Album* m_album;
    QWidget* m_buttons;
};

} // namespace luofang
