#pragma once

#include "drill_deck.h"
#include "lesson_progress.h"
#include "page.h"

class QLabel;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace luofang {

class Audio;
class DrillScreen;
class FinesseScreen;
class PuzzleList;
class PuzzleScreen;
class SettingsStore;
struct Chapter;

/// The tutorial, the puzzles, the finesse trainer and the player's drills, behind one menu.
class LearnPage : public Page {
    Q_OBJECT

public:
    LearnPage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    void showMenu();
    /// Goes on with the first lesson that is not done.
    void showTutorial();
    void showFinesse();
    /// Plays the drills that are due; with none, the menu says so.
    void showDrills();

    void restart() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// One of the cards above the puzzles.
    struct Course {
        QLabel* title = nullptr;
        QLabel* text = nullptr;
        QPushButton* start = nullptr;
    };

    QWidget* makeMenu();
    QWidget* makeCourse(Course& course, const char* name, void (LearnPage::*start)());
    void showPuzzle(const Chapter& chapter, std::size_t index);
    void enter(Page* screen);
    void saveStreak();
    void report(const Status& status);
    void refreshMenu();
    void refreshCourses();
    void showChapter();

    SettingsStore& m_settings;
    Audio& m_audio;
    LessonProgress m_progress;
    DrillDeck m_deck;
    int m_streak = 0; ///< a record that may not be saved yet
    QStringList m_told;

    QStackedLayout* m_stack;
    QWidget* m_menu = nullptr;
    QLabel* m_title = nullptr;
    QPushButton* m_back = nullptr;
    Course m_tutorial;
    Course m_finesse;
    Course m_drills;
    QLabel* m_puzzleTitle = nullptr;
    QTabBar* m_chapters = nullptr;
    PuzzleList* m_list = nullptr;
    QWidget* m_lastChoice = nullptr;

    PuzzleScreen* m_puzzleScreen = nullptr;
    FinesseScreen* m_finesseScreen = nullptr;
    DrillScreen* m_drillScreen = nullptr;
};

} // namespace luofang
