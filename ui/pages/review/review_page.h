#pragma once

#include "ui/kit/page.h"

#include "core/coach/game_review.h"
#include "core/formats/replay_file.h"
#include "core/training/drill_deck.h"

#include <memory>

class QBoxLayout;
class QTabBar;
class QTimer;

namespace luofang {

class GameReviewer;
class MoveList;
class MovePanel;
class MoveStage;
class ReviewHeader;
class SettingsStore;
class SummaryPanel;

/// The coach's review of a game. It opens on the move that cost most, and puts the worst mistakes
/// into the drill deck.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(SettingsStore& settings, QWidget* parent = nullptr,
                        DrillDeck deck = DrillDeck());
    ~ReviewPage() override;

    /// Without one, each review begins afresh and is not stored.
    using ReviewerSource = std::function<std::unique_ptr<GameReviewer>(const Recording&)>;
    void setReviewerSource(ReviewerSource source) { m_reviewerOf = std::move(source); }

    /// Reviews the seat's moves while the page is shown. The player may look at any seat's, but
    /// only their own mistakes become drills. Opening the same again keeps the results.
    void open(const Replay& replay, int seat = 0, Whose whose = Whose::Own);
    [[nodiscard]] bool isComplete() const;

    /// Stops the review, or goes on with it.
    void togglePause() override;
    /// Retries the current move.
    void restart() override;

signals:
    /// For the practice board, which grades the new attempt with `judgeAttempt`.
    void retryRequested(const luofang::Drill& drill);
    /// For a match: the whole of it, and its boards as they stood at the current move, with the
    /// reviewed one first in both.
    void fightOnRequested(const luofang::Replay& whole, const luofang::Replay& soFar);
    /// The player wants to work through the drill deck.
    void drillsRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void addShortcuts();
    void reviewSeat(int seat);
    void nameTopics();
    void refresh();
    void pick(int move);
    void showCurrent();
    void copyFumen();
    void fightOn();
    void fileMistakes();
    bool file(const std::vector<int>& moves);
    [[nodiscard]] Drill drillOf(int move) const;

    DrillDeck m_deck;
    ReviewerSource m_reviewerOf;
    Replay m_replay;
    std::optional<int> m_ownSeat;
    int m_firstOwnMove = 0; ///< in a game that was played on from a replay
    int m_seat = 0;
    std::unique_ptr<GameReviewer> m_reviewer;
    Tempo m_tempo;
    int m_current = -1;
    bool m_steered = false; ///< the player has picked a move, so new results leave it alone
    bool m_stopped = false; ///< by the player, so showing the page does not resume it
    int m_filed = 0;

    ReviewHeader* m_header;
    MoveStage* m_stage;
    QBoxLayout* m_body = nullptr;
    QWidget* m_side = nullptr;
    QBoxLayout* m_cards = nullptr;
    SummaryPanel* m_summary;
    QTabBar* m_topics;
    MoveList* m_list;
    MovePanel* m_panel;
    QTimer* m_refreshTimer;
};

} // namespace luofang
