#pragma once

#include "core/store/settings.h"
#include "ui/stage/hint_marker.h"
#include "ui/stage/overlay_card.h"

#include <QTimer>

namespace luofang {

class Audio;
class GameView;
class PlayerInput;
class ScoreBanner;
class SettingsStore;
class VersusSeries;

/// The two wells of a match, with its score, its keys and its sounds.
class VersusArena : public QWidget {
    Q_OBJECT

public:
    VersusArena(VersusSeries& series, SettingsStore& settings, Audio& audio,
                QWidget* parent = nullptr);

    void togglePause();

signals:
    // The card's choices that the arena cannot carry out itself.
    void watchChosen();
    void reviewChosen();
    void endChosen();
    void leaveChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void onCommand(Action action);
    void goOn();
    void refresh();
    void applySettings();
    [[nodiscard]] OverlayCard::Content cardContent();

    VersusSeries& m_series;
    GameController& m_controller;
    SettingsStore& m_settings;

    std::array<GameView*, 2> m_views{};
    ScoreBanner* m_banner = nullptr;

    OverlayCard* m_card = nullptr;
    PlayerInput* m_input = nullptr;
    HintMarker m_hint;
    QTimer m_cardDelay; ///< so that keys meant for the last piece do not press a button
};

} // namespace luofang
