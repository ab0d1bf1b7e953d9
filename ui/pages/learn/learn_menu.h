#pragma once

#include "core/training/drill_deck.h"
#include "core/training/lesson_progress.h"
#include "core/training/puzzle.h"
#include "core/training/training_record.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace luofang {

class PuzzleList;

/// The courses and the puzzles, with how far the player has come in each.
class LearnMenu : public QWidget {
    Q_OBJECT

public:
    LearnMenu(const LessonProgress& progress, const DrillDeck& deck, const TrainingLog& log,
              QWidget* parent = nullptr);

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
    void openersChosen();
    void clearsChosen();
    void combosChosen();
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
        QWidget* heading = nullptr;
    };

    QWidget* makeCourse(Course& course, const char* name, const char* seal,
                        void (LearnMenu::*start)());
    [[nodiscard]] std::array<const Course*, 6> courses() const;
    void refreshTrainers();
    void showChapter();

    const LessonProgress& m_progress;
    const DrillDeck& m_deck;
    const TrainingLog& m_log;
    QWidget* m_column = nullptr;
    QLabel* m_title = nullptr;
    QPushButton* m_profile = nullptr;
    QPushButton* m_back = nullptr;
    Course m_tutorial;
    Course m_finesse;
    Course m_drills;
    Course m_openers;
    Course m_clears;
    Course m_combos;
    QLabel* m_puzzleTitle = nullptr;
    QTabBar* m_chapters = nullptr;
    PuzzleList* m_list = nullptr;
    QWidget* m_lastChoice = nullptr;
    bool m_isLow = false; ///< each course is a mere button
};

} // namespace luofang
