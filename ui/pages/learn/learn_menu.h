#pragma once

#include "core/training/drill_deck.h"
#include "core/training/lesson_progress.h"
#include "core/training/puzzle.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace luofang {

class PuzzleList;

/// The three courses and the puzzles, with how far the player has come in each.
class LearnMenu : public QWidget {
    Q_OBJECT

public:
    LearnMenu(const LessonProgress& progress, const DrillDeck& deck, QWidget* parent = nullptr);

    /// Reads the progress and the deck again.
    void refresh();
    /// The same without the puzzles, so that the one chosen stays so.
    void refreshCourses();
    /// What the player chose last, or else where they should begin.
    [[nodiscard]] QWidget* likelyChoice() const;

signals:
    void tutorialChosen();
    void finesseChosen();
    void drillsChosen();
    void puzzleChosen(const luofang::Chapter& chapter, std::size_t index);
    void profileChosen();
    void backChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One of the cards above the puzzles.
    struct Course {
        QLabel* title = nullptr;
        QLabel* text = nullptr;
        QPushButton* start = nullptr;
    };

    QWidget* makeCourse(Course& course, const char* name, const char* seal,
                        void (LearnMenu::*start)());
    void showChapter();

    const LessonProgress& m_progress;
    const DrillDeck& m_deck;
    QWidget* m_column = nullptr;
    QLabel* m_title = nullptr;
    QPushButton* m_profile = nullptr;
    QPushButton* m_back = nullptr;
    Course m_tutorial;
    Course m_finesse;
    Course m_drills;
    QLabel* m_puzzleTitle = nullptr;
    QTabBar* m_chapters = nullptr;
    PuzzleList* m_list = nullptr;
    QWidget* m_lastChoice = nullptr;
};

} // namespace luofang
