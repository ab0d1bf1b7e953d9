#pragma once

#include "core/match/engine_player.h"
#include "core/match/game_controller.h"
#include "core/match/seat_driver.h"
#include "core/store/game_choice.h"
#include "ui/kit/page.h"

namespace luofang {

class Audio;
class BoardStage;
class SettingsStore;

/// The computer plays the start page's game, at a level that the arrows change.
class WatchPage : public Page {
    Q_OBJECT

public:
    WatchPage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    void start(const GameChoice& choice);
    void togglePause() override { m_controller.togglePause(); }
    void restart() override;

    [[nodiscard]] GameController& controller() { return m_controller; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setLevel(int level);
    void refresh();

    SettingsStore& m_settings;
    int m_level = 7;
    GameChoice m_choice;
    GameController m_controller;
    EnginePlayer m_bot{m_level};
    SeatDriver m_driver{m_controller, 0, m_bot};
    BoardStage* m_stage;
};

} // namespace luofang
