#pragma once

#include "core/store/game_record.h"

#include <QDialog>

class QPushButton;
class QTabWidget;

namespace luofang {

class HighScoresTab;
class History;
class RecordTable;
class SettingsStore;

/// High scores, history, personal bests and progress. A tab reads the history when it is shown.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { HighScores, History, Bests, Progress };

    /// The high scores and the chart start on the table of `current`.
    RecordsDialog(History& history, const Category& current, QWidget* parent = nullptr);

    /// Keeps the choices that last there. Call it before the dialog is shown.
    void rememberIn(SettingsStore& settings);
    void showTab(Tab tab);
    /// Shows the table of a game just played, with its row marked.
    void markGame(const GameRecord& record);

signals:
    /// The dialog has closed when one of these comes.
    void watchRequested(const luofang::Replay& replay);
    void reviewRequested(const luofang::Replay& replay);

private:
    [[nodiscard]] RecordTable* currentTable() const;
    void enableButtons();
    void handOver(void (RecordsDialog::*signal)(const Replay&));

    History& m_history;
    QTabWidget* m_tabs;
    HighScoresTab* m_highScores;
    QPushButton* m_watch;
    QPushButton* m_review;
    QPushButton* m_close;
};

} // namespace luofang
