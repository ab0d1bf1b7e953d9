#pragma once

#include "core/formats/replay_file.h"
#include "core/game/timeline.h"
#include "core/match/match_feed.h"
#include "move_marks.h"

class QAbstractButton;
class QLabel;
class QTabBar;

namespace luofang {

class GameReviewer;
class MarkKey;
class Page;
class SettingsStore;
class BoardStage;
class ReviewGraph;

/// One move on the board, above the graph of the game and the buttons that walk through it.
class MoveStage : public QWidget {
    Q_OBJECT

public:
    /// The page gets the player's command keys.
    MoveStage(SettingsStore& settings, Page& page);

    /// The other boards of a match, which are shown as they stood at each move.
    void setRivals(std::vector<Replay::Player> rivals);
    /// Shortens the texts under the graph.
    void setNarrow(bool narrow, bool hidesRivals);
    /// The reviewer must live until the next call. Without a move (-1) it shows the game's end.
    void showMove(const GameReviewer* reviewer, int move);

    /// Each of these picks a move, if there is one that way.
    void step(int direction);
    void stepToMistake(int direction);
    void switchView();

signals:
    void picked(int move);

private:
    void setTexts();
    void redraw();
    void showBoards(const Game& own);
    [[nodiscard]] int mistakeFrom(int direction) const;

    const GameReviewer* m_reviewer = nullptr;
    int m_move = -1;
    bool m_narrow = false;
    bool m_hidesRivals = false;

    QTabBar* m_views;
    StillFeed m_feed;
    BoardStage* m_stage;
    std::vector<std::pair<QString, Timeline>> m_rivals;
    MarkKey* m_key;
    ReviewGraph* m_graph;
    QAbstractButton* m_previousMistake;
    QAbstractButton* m_previous;
    QLabel* m_place;
    QAbstractButton* m_next;
    QAbstractButton* m_nextMistake;
};

} // namespace luofang
