#pragma once

#include "core/formats/fumen/fumen_page.h"
#include "core/training/drill_deck.h"
#include "core/training/practice_store.h"
#include "stage_screen.h"

#include <QTimer>

class QTabBar;

namespace luofang {

class AdvicePanel;
class BranchPanel;
class DrillPanel;
class EditPanel;
class FumenPanel;
class LibraryPanel;
class PuzzlePanel;

/// The practice board. Whatever is opened on it can be undone. It keeps its branches, also from one
/// start to the next: show it without opening anything to go on from there.
class PracticePage : public StageScreen {
    Q_OBJECT

public:
    PracticePage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
    ~PracticePage() override;

    /// An empty board under the default rules.
    void openEmpty();
    /// Plays on from this game's position, under its rules and with the same pieces to come.
    void openGame(const Game& game);
    /// Shows the first page. An error is also shown on the page, whose board stays as it is.
    Status openFumen(const QString& text);
    /// Grades the next placement, and notes the result in the drill deck.
    void openDrill(const Drill& drill);

    /// Goes back to where the present position was opened or last edited.
    void restart() override;

signals:
    /// The saved position could not be read or written.
    void failed(const QString& message);

protected:
    void command(Action action) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Tab : std::uint8_t { Play, Edit, Fumen, Branches, Library };

    void addTabs();
    void keepPosition();
    void savePosition();
    void saveTree();
    [[nodiscard]] PracticeState state() const;
    void showTab(Tab tab);
    void followTab();
    void playPage(const FumenPages& pages, std::size_t index);
    void onChanged();
    void showFault(const QString& message);

    DrillDeck m_deck;
    DrillPanel* m_drill;
    PuzzlePanel* m_quiz;
    QTabBar* m_tabs;
    QWidget* m_play;
    AdvicePanel* m_advice;
    EditPanel* m_edit;
    FumenPanel* m_fumen;
    BranchPanel* m_branches;
    LibraryPanel* m_library;
    PracticeStore m_store;
    PracticeState m_saved;
    QTimer m_saveTimer;
    QTimer m_treeTimer; ///< runs while the tree has changes that are not saved
};

} // namespace luofang
