#pragma once

#include "game_record.h"

#include <QDialog>

class QTabWidget;

namespace luofang {

class History;
class RecordsTab;

/// High scores, history, personal bests and progress. A tab reads the history when it is shown.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { HighScores, History, Bests, Progress };

    /// The high scores and the chart start on the table of `current`, if it has any games.
    RecordsDialog(History& history, const Category& current, QWidget* parent = nullptr);

    void showTab(Tab tab);
    /// Shows the table of a game just played, with its row marked.
    void markGame(const GameRecord& record);

signals:
    /// The dialog has closed when one of these comes.
    void watchRequested(const luofang::Replay& replay);
    void reviewRequested(const luofang::Replay& replay);

private:
    QTabWidget* m_tabs;
};

} // namespace luofang
