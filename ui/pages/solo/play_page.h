#pragma once

#include "core/coach/finesse.h"
#include "core/formats/replay_file.h"
#include "core/match/game_controller.h"
#include "core/store/game_choice.h"
#include "core/store/game_record.h"
#include "ui/kit/page.h"
#include "ui/stage/hint_marker.h"
#include "ui/stage/landscape_keeper.h"
#include "ui/stage/overlay_card.h"

namespace luofang {

class Audio;
class BoardStage;
class History;
class ResultSheet;
class SettingsStore;

/// Solo play, with its pause and end screens. A game that the player leaves stays here, paused.
class PlayPage : public Page {
    Q_OBJECT

public:
    PlayPage(SettingsStore& settings, History& history, Audio& audio, QWidget* parent = nullptr);

    /// Gives up the game in play, if there is one, without asking.
    void start(const GameChoice& choice);
    /// The same, but a long game is first paused with the question whether to give it up.
    void startCarefully(const GameChoice& choice);
    /// Goes on with an unfinished game, paused.
    void takeUp(const Replay& replay);

    void togglePause() override { m_controller.togglePause(); }
    /// At once. For a short while a long game that ended so can be taken up again.
    void restart() override;
    /// The game that ended is in the history. `place` is in its table; 0 for none.
    void showArrival(const GameRecord& record, int place);
    /// The menu's way to turn the piece. Opening the menu paused the game, so this resumes it.
    void turnPiece();

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] const GameChoice& choice() const { return m_choice; }
    /// The game up to now. There must be one.
    [[nodiscard]] Replay replay() const;

signals:
    /// A game was given up for another.
    void abandoned(const luofang::Replay& replay);
    /// With the game that ended, if it is in the history.
    void scoresRequested(const std::optional<luofang::GameRecord>& record);
    void reviewRequested(const luofang::Replay& replay);
    void watchRequested(const luofang::Replay& replay);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void command(Action action) override;
    void applySettings();
    void lookUpBest(const Setup& setup);
    void undoRestart();
    void showResult();
    void rename(const QString& name);
    void savePicture();

    void enterState(GameController::State state);
    void presentCard();
    [[nodiscard]] bool isLongGame() const;
    [[nodiscard]] QString keyFor(Action action) const;
    [[nodiscard]] OverlayCard::Content pauseScreen();
    [[nodiscard]] OverlayCard::Content questionScreen();
    [[nodiscard]] OverlayCard::Content endScreen();

    SettingsStore& m_settings;
    History& m_history;

    GameController m_controller;

    BoardStage* m_stage;
    OverlayCard* m_card;
    ResultSheet* m_sheet;
    LandscapeKeeper* m_landscape;
    HintMarker m_hint;
    QTimer m_endDelay;

    GameChoice m_choice;
    std::optional<GameChoice> m_asked; ///< waits for the player's yes
    std::optional<Replay>
        m_restarted; ///< a long game, ended by a key that may have been a stray one
    std::optional<GameRecord> m_record; ///< of the game that ended
    QDateTime m_startedAt;
    std::optional<Category> m_category;
    std::optional<GameRecord> m_best; ///< before this game; see `PlayFigures`
    std::optional<FinesseCounter> m_finesse;
};

} // namespace luofang
