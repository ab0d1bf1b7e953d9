#pragma once

#include "core/training/drill_deck.h"
#include "core/training/lesson_progress.h"
#include "core/training/training_record.h"
#include "ui/kit/page.h"

class QStackedLayout;

namespace luofang {

class Audio;
class ClearScreen;
class ComboScreen;
class DrillScreen;
class FinesseScreen;
class LearnMenu;
class OpenerGallery;
class OpenerScreen;
class PuzzleScreen;
class SettingsStore;
struct Chapter;

/// The tutorial, the puzzles, the trainers and the player's drills, behind one menu.
class LearnPage : public Page {
    Q_OBJECT

public:
    LearnPage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
    ~LearnPage() override;

    void showMenu();
    /// Goes on with the first lesson that is not done.
    void showTutorial();
    void showFinesse();
    void showOpeners();
    void showClears();
    void showCombos();
    /// Plays the drills that are due; with none, the menu says so.
    void showDrills();
    /// Plays those of one habit, and then leaves the page.
    void drillHabit(Flaw habit);
    /// The deck's stale drills have been judged again, or could not be saved.
    void noteDrillsRevised(const Status& status);
    [[nodiscard]] bool isAtMenu() const;

    void togglePause() override;
    void restart() override;

signals:
    void screenChanged();
    void profileRequested();
    void playRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showPuzzle(const Chapter& chapter, std::size_t index);
    void openDrills(std::optional<Flaw> habit);
    void leaveScreen();
    void enter(Page* screen);
    void saveStreak();
    /// Makes it at the first call, and enters it.
    template <class Screen>
    Screen& trainer(Screen*& screen);
    void report(const Status& status, const QString& notice = {});

    SettingsStore& m_settings;
    Audio& m_audio;
    LessonProgress m_progress;
    DrillDeck m_deck;
    TrainingLog m_log;
    int m_streak = 0; ///< a record that may not be saved yet
    QStringList m_told;
    bool m_isDrillingHabit = false;

    QStackedLayout* m_stack;
    LearnMenu* m_menu;

    PuzzleScreen* m_puzzleScreen = nullptr;
    FinesseScreen* m_finesseScreen = nullptr;
    DrillScreen* m_drillScreen = nullptr;
    OpenerGallery* m_gallery = nullptr;
    OpenerScreen* m_openerScreen = nullptr;
    ClearScreen* m_clearScreen = nullptr;
    ComboScreen* m_comboScreen = nullptr;
};

} // namespace luofang
