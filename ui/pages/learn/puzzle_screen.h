#pragma once

#include "core/training/puzzle.h"
#include "ui/pages/practice/stage_screen.h"

namespace luofang {

class PuzzlePanel;

/// Plays the puzzles of a chapter, one after another.
class PuzzleScreen : public StageScreen {
    Q_OBJECT

public:
    PuzzleScreen(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    /// The chapter must outlive the screen.
    void open(const Chapter& chapter, std::size_t index);
    void restart() override;

signals:
    void solved(const QString& id);
    /// The last lesson of a guided chapter leads into a game.
    void playRequested();

protected:
    void command(Action action) override;

private:
    [[nodiscard]] bool isLast() const { return m_index + 1 == m_chapter->puzzles.size(); }
    void goOn();
    void showState();

    const Chapter* m_chapter = nullptr;
    std::size_t m_index = 0;
    QLabel* m_place;
    PuzzlePanel* m_panel;
    QPushButton* m_next;
};

} // namespace luofang
