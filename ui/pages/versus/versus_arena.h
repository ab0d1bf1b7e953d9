#pragma once

#include "core/store/settings.h"
#include "ui/stage/hint_marker.h"
#include "ui/stage/overlay_card.h"

#include <QTimer>

namespace luofang {

class Audio;
class BoardStage;
class ScoreBanner;
class SettingsStore;
class SeriesController;

/// The wells of a match, with its score, its keys and its sounds.
class VersusArena : public QWidget {
    Q_OBJECT

public:
    VersusArena(SeriesController& series, SettingsStore& settings, Audio& audio,
                QWidget* parent = nullptr);

    void togglePause();
    /// Begins the match again, after asking if it has a score to lose.
    void restart();
    void refresh();

signals:
    // The card's choices that the arena cannot carry out itself.
    void watchChosen();
    void reviewChosen();
    void endChosen();
    void leaveChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void onCommand(Action action);
    void goOn();
    void dropQuestion();
    [[nodiscard]] OverlayCard::Content questionContent();
    [[nodiscard]] OverlayCard::Content cardContent();

    SeriesController& m_series;
    GameController& m_controller;
    SettingsStore& m_settings;

    BoardStage* m_stage;
    ScoreBanner* m_banner = nullptr;

    OverlayCard* m_card = nullptr;
    HintMarker m_hint;
    bool m_asksToRestart = false;
    QTimer m_cardDelay; ///< so that keys meant for the last piece do not press a button
};

} // namespace luofang
