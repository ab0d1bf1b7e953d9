#pragma once

#include "core/match/match_feed.h"
#include "ui/board/game_view.h"

namespace luofang {

class Audio;
class PlayerInput;
class SettingsStore;

/// Joins a feed to its views, the player's keys and the sound. It shows as many boards as the feed
/// has, in the look that the settings ask for.
class BoardStage : public QWidget {
    Q_OBJECT

public:
    /// The keys are those that reach `page`. Without `audio` it is silent. The feed must outlive
    /// the event loop's next turn, or this.
    BoardStage(MatchFeed& feed, SettingsStore& settings, Audio* audio, QWidget& page);

    /// How many seats, from the first, the keys play: one at first. With none, only the commands
    /// are taken and every other key is left to the page.
    void setPlayers(int count);
    /// Makes the first board larger than the rest. With one player among three boards it is anyway.
    void setFeatured(bool featured);
    /// Lets a page override some of the look.
    void setLookFilter(std::function<void(Look&)> filter);
    void setFigures(const GameView::FigureSource& source);

    /// A view is made when first needed, and stays.
    [[nodiscard]] GameView& view(Seat seat = 0);
    [[nodiscard]] PlayerInput& input() const { return *m_input; }

signals:
    /// The key of any action went down. It comes before the key acts in the game.
    void commanded(luofang::Action action);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void flyAttack(Seat to, const Event& queued);
    [[nodiscard]] Look look() const;

    MatchFeed& m_feed;
    SettingsStore& m_settings;
    PlayerInput* m_input;
    std::vector<GameView*> m_views;
    std::function<void(Look&)> m_lookFilter;
    GameView::FigureSource m_figures = Figures::of;
    std::optional<Seat> m_attacker; ///< the last one
    int m_boards = 1;
    int m_players = 1;
    bool m_featured = false;
};

} // namespace luofang
