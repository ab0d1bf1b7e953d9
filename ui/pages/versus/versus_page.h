#pragma once

#include "core/formats/replay_file.h"
#include "ui/kit/page.h"

class QStackedLayout;

namespace luofang {

class Audio;
class SettingsStore;
class VersusArena;
class SeriesController;
class VersusSetup;

/// Versus play, from picking an opponent to the rematch. When the player leaves it, a round in play
/// stays paused, and is there when they come back.
class VersusPage : public Page {
    Q_OBJECT

public:
    VersusPage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
    ~VersusPage() override;

    void togglePause() override;
    void restart() override;

    /// The round that the player's match goes on with; see `SeriesController::unfinished`.
    [[nodiscard]] std::optional<Replay> runningRound() const;
    /// Goes on with a saved round, paused. Anything but an unfinished match is ignored.
    void takeUp(const Replay& replay);
    /// Lets the player take over the first board of `soFar`, paused. The others play as they did in
    /// `whole`, or without it the computer takes them over.
    void playOn(const Replay& soFar, const Replay* whole);
    /// Ends the match, giving up a round in play, and goes back to the choice of opponent.
    void abandon();

    [[nodiscard]] SeriesController& series() const { return *m_series; }

signals:
    /// A round was finished or abandoned, and is to be stored.
    void roundEnded(const luofang::Replay& replay);
    /// Play stopped, for a pause or for good: a good moment to save `runningRound`.
    void roundPaused();
    /// A round began or was resumed: from now on `runningRound` changes.
    void roundResumed();
    void networkRequested();
    void watchRequested(const luofang::Replay& replay, luofang::Whose whose);
    void reviewRequested(const luofang::Replay& replay, int seat, luofang::Whose whose);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showScreen(QWidget* screen);
    void applySettings();
    [[nodiscard]] Whose whose() const;

    SettingsStore& m_settings;
    SeriesController* m_series;
    QStackedLayout* m_screens;
    VersusSetup* m_setup;
    VersusArena* m_arena;
};

} // namespace luofang
