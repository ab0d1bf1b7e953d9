#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace luofang {

class GameReviewer;
struct Replay;

/// The top of the review: the way back, which game and whose moves, and the progress.
class ReviewHeader : public QWidget {
    Q_OBJECT

public:
    explicit ReviewHeader(QWidget* parent = nullptr);

    void showPlayers(const Replay& replay, int seat);
    /// `filed` mistakes of this game are in the drill deck.
    void showProgress(const GameReviewer& reviewer, int filed);
    /// Leaves out the name of the game.
    void setNarrow(bool narrow);

signals:
    void backClicked();
    void seatChosen(int seat);
    void stopOrResumeClicked();
    void drillsClicked();
    void fightOnClicked();

private:
    QPushButton* m_back;
    QLabel* m_title;
    QLabel* m_game;
    QComboBox* m_seat;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_drills;
    QPushButton* m_fightOn;
};

} // namespace luofang
