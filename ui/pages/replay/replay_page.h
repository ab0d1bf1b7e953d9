#pragma once

#include "core/formats/replay_file.h"
#include "core/match/replay_player.h"
#include "ui/kit/page.h"

class QBoxLayout;
class QLabel;

namespace luofang {

class GameView;
class SettingsStore;
class TransportBar;

/// Shows a replay, one board or two, with the keys as they were pressed.
class ReplayPage : public Page {
    Q_OBJECT

public:
    explicit ReplayPage(SettingsStore& settings, QWidget* parent = nullptr);

    /// Starts playing it.
    void open(const Replay& replay);
    void togglePause() override;
    void restart() override;

    [[nodiscard]] const Replay& replay() const { return m_replay; }

signals:
    void reviewRequested(const luofang::Replay& replay);
    void playOnRequested(const luofang::Game& game);
    void exportRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QBoxLayout* makeHeader();
    void copyFumen();
    void showBoards();
    void refresh();

    SettingsStore& m_settings;
    Replay m_replay;
    ReplayPlayer m_player;
    std::array<GameView*, 2> m_views;
    TransportBar* m_transport;
    QLabel* m_title;
};

} // namespace luofang
