#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace luofang {

class ReplayPlayer;

/// A replay's controls: step, play, seek and speed. They leave the focus to the page, which has a
/// key for each.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(ReplayPlayer& player, QWidget* parent = nullptr);

    /// Goes this many places up the list of speeds.
    void changeSpeed(int places);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPosition();
    void showPlaying();

    ReplayPlayer& m_player;
    QPushButton* m_play;
    QSlider* m_seek;
    QLabel* m_time;
    QComboBox* m_speed;
};

} // namespace luofang
