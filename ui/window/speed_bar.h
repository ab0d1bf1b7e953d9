#pragma once

#include "core/store/game_choice.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace luofang {

class GameController;
class SettingsStore;

/// The speed slider. During a game it shows and sets the level; otherwise the next game's start
/// speed. It never takes the focus, so the arrows stay with the board.
class SpeedBar : public QWidget {
    Q_OBJECT

public:
    explicit SpeedBar(SettingsStore& settings, QWidget* parent = nullptr);

    /// Serves games of this choice, and the controller's game for as long as one is in play.
    void serve(const GameChoice& choice, GameController* controller = nullptr);
    void nudge(int notches);

private:
    [[nodiscard]] bool isLive() const;
    void refresh();
    void choose(int notch);

    SettingsStore& m_settings;
    GameChoice m_choice;
    GameController* m_controller = nullptr;
    QSlider* m_slider;
    QLabel* m_value;
};

} // namespace luofang
