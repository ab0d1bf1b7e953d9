#pragma once

#include "core/training/drill_deck.h"
#include "ui/pages/practice/stage_screen.h"

namespace luofang {

class DrillPanel;

/// Plays the drills that are due, until none is.
class DrillScreen : public StageScreen {
    Q_OBJECT

public:
    DrillScreen(SettingsStore& settings, Audio& audio, DrillDeck& deck, QWidget* parent = nullptr);

    /// Opens the first drill that is due. With a habit, only drills of that flaw are served.
    void open(std::optional<Flaw> habit);
    /// Opens the drill that is due after the present one. With none due, it emits `left`.
    void goOn();
    void restart() override;

protected:
    void command(Action action) override;

private:
    [[nodiscard]] std::vector<DrillCard> dueCards() const;
    void removeDrill();
    void showState();

    DrillDeck& m_deck;
    std::optional<Flaw> m_habit;
    QString m_id;
    QLabel* m_count;
    DrillPanel* m_panel;
    QPushButton* m_next;
};

} // namespace luofang
