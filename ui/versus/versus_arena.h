#pragma once

#include "hint_finder.h"
#include "round_card.h"
#include "settings.h"

#include <QTimer>

namespace luofang {

class Audio;
class GameView;
class PlayerInput;
class ScoreBanner;
class SettingsStore;

/// The two wells of a match, with its score, its keys and its sounds.
class VersusArena : public QWidget {
    Q_OBJECT

public:
    VersusArena(VersusSeries& series, SettingsStore& settings, Audio& audio,
                QWidget* parent = nullptr);

    void togglePause();

signals:
    /// The choices that the arena cannot carry out itself: all but `GoOn`.
    void chosen(luofang::RoundCard::Choice choice);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void connectHint();
    void connectSounds();
    void onCommand(Action action);
    void goOn();
    void refresh();
    void applySettings();
    void soundCountdown();

    VersusSeries& m_series;
    GameController& m_controller;
    SettingsStore& m_settings;
    Audio& m_audio;
    std::array<GameView*, 2> m_views{};
    ScoreBanner* m_banner = nullptr;
    RoundCard* m_card = nullptr;
    PlayerInput* m_input = nullptr;
    HintFinder m_hints;
    QTimer m_cardDelay; ///< so that keys meant for the last piece do not press a button
    QTimer m_countdown;
};

} // namespace luofang
