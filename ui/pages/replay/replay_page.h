#pragma once

#include "core/formats/replay_file.h"
#include "core/match/replay_player.h"
#include "ui/kit/page.h"

class QBoxLayout;
class QLabel;

namespace luofang {

class Audio;
class BoardStage;
class SettingsStore;
class TransportBar;

/// Shows a replay, with all its boards and the keys as they were pressed.
class ReplayPage : public Page {
    Q_OBJECT

public:
    ReplayPage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    /// Starts playing it.
    void open(const Replay& replay);
    void togglePause() override;
    void restart() override;

    [[nodiscard]] const ReplayPlayer& player() const { return m_player; }
    [[nodiscard]] const Replay& replay() const { return m_replay; }

signals:
    void reviewRequested(const luofang::Replay& replay);
    void playOnRequested(const luofang::Game& game);
    /// For a match: the whole of it, and its boards as they stand now.
    void fightOnRequested(const luofang::Replay& whole, const luofang::Replay& soFar);
    void exportRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QBoxLayout* makeHeader();
    void placeTitle();
    void copyFumen();
    void playOn();
    void showKeys();
    void refresh();

    Replay m_replay;
    ReplayPlayer m_player;
    SettingsStore& m_settings;
    BoardStage* m_stage;
    TransportBar* m_transport;
    QLabel* m_title;
    QBoxLayout* m_header = nullptr;
    int m_titleWidth = 0; ///< that the name of the game needs
};

} // namespace luofang
