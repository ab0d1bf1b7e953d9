#pragma once

#include "core/formats/fumen/fumen.h"
#include "practice_stage.h"
#include "side_panel.h"

class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace luofang {

/// Pages through a fumen on a stage, and copies what the stage shows.
class FumenPanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    FumenPanel(PracticeStage& stage, QWidget* scope);

    /// Shows the first page. On an error, nothing changes.
    Status open(const QString& text);
    /// Whether a page is on the stage in place of the sandbox.
    [[nodiscard]] bool isViewing() const { return m_viewing; }
    void stopViewing();
    /// Asks to play from the page that is on the stage, if one is.
    void playPage();

signals:
    void viewingChanged();
    /// The player wants to play from a page.
    void playRequested(const luofang::FumenPages& pages, std::size_t index);
    void copied(const QString& message);
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makePager();
    void retranslate();
    void openOrReport(const QString& text);
    void turnPages(int count);
    void showPage();
    void copy(const Result<QString>& fumen);
    void copyPosition();
    [[nodiscard]] std::size_t pageIndex() const;

    PracticeStage& m_stage;
    FumenPages m_pages;
    int m_rows = 0; ///< that the tallest page needs
    bool m_viewing = false;
    QLineEdit* m_text;
    QPushButton* m_paste;
    QPushButton* m_previous;
    QSpinBox* m_number;
    QPushButton* m_next;
    QPlainTextEdit* m_comment;
    QPushButton* m_play;
    QWidget* m_pager;
    QLabel* m_copyLabel;
    QPushButton* m_copyPosition;
    QPushButton* m_copyAll;
    QPushButton* m_copyPicture;
};

} // namespace luofang
