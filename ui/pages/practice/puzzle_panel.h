#pragma once

#include "core/training/outlook.h"
#include "core/training/puzzle.h"
#include "task_panel.h"

#include <QTimer>

namespace luofang {

/// A puzzle or a quiz in play: its goal, its hint and its solution.
class PuzzlePanel : public TaskPanel {
    Q_OBJECT

public:
    enum class Role : std::uint8_t {
        Lesson, ///< the hint shows from the start
        Puzzle,
        Quiz, ///< on the practice board, whose history is kept
    };

    explicit PuzzlePanel(PracticeStage& stage);

    void start(const Puzzle& puzzle, Role role);
    void retry() override;
    void showHint();
    /// Plays the solution from the start, key by key.
    void showSolution();

    /// A solution that was only watched counts as failed: there is nothing left but to try.
    [[nodiscard]] Attempt attempt() const;

signals:
    /// By the player's own placement.
    void solved();
    void attemptChanged();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void playNextKey();
    void stopSolution();
    void onPlaced();
    [[nodiscard]] Attempt judged() const;
    [[nodiscard]] Outlook outlook() const;
    [[nodiscard]] QString tip() const;
    [[nodiscard]] std::vector<Mark> marks(const Outlook& outlook) const;

    Puzzle m_puzzle;
    Role m_role = Role::Puzzle;
    Guide m_guide;
    bool m_hinting = false;
    std::optional<std::size_t> m_shownKeys; ///< of the solution, while it is shown or just was
    bool m_isPressing = false;
    QTimer m_pace;
    Remark* m_tip;
    QPushButton* m_hint;
    QPushButton* m_solution;
};

} // namespace luofang
