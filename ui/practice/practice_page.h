#pragma once

#include "drill_deck.h"
#include "fumen_page.h"
#include "stage_screen.h"

class QTabBar;

namespace luofang {

class AdvicePanel;
class DrillPanel;
class EditPanel;
class FumenPanel;
class PuzzlePanel;

/// The practice board. Whatever is opened on it can be undone, and it keeps its position while it
/// is hidden: show it without opening anything to go on from there.
class PracticePage : public StageScreen {
    Q_OBJECT

public:
    PracticePage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    /// An empty board under the default rules, as it is when just built.
    void openEmpty();
    /// Plays on from this game's position, under its rules and with the same pieces to come.
    void openGame(const Game& game);
    /// Shows the first page. An error is also shown on the page, whose board stays as it is.
    Status openFumen(const QString& text);
    /// Grades the next placement, and notes the result in the drill deck.
    void openDrill(const Drill& drill);

    /// Goes back to where the present position was opened or last edited.
    void restart() override;

protected:
    void command(Action action) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Tab : std::uint8_t { Play, Edit, Fumen };

    void addTabs();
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
};

} // namespace luofang
