#pragma once

#include "core/training/drill_deck.h"
#include "task_panel.h"

namespace luofang {

/// A position from one of the player's games, whose next placement the coach grades.
class DrillPanel : public TaskPanel {
    Q_OBJECT

public:
    /// The first attempt after each `start` goes into the deck.
    DrillPanel(PracticeStage& stage, DrillDeck& deck);

    void start(const Drill& drill, History history);
    /// Goes back to the start, with the engine's choice marked. Before any attempt, that counts as
    /// a failed one.
    void showBest();
    /// Of the placement that is on the board.
    [[nodiscard]] std::optional<Judgement> judgement() const { return m_judgement; }

signals:
    void graded();
    /// The deck could not be saved.
    void failed(const QString& message);

protected:
    void refresh() override;

private:
    void grade();
    void record(bool passed);
    [[nodiscard]] QString brief() const;

    DrillDeck& m_deck;
    Drill m_drill;
    std::optional<Judgement> m_judgement;
    std::optional<Ply> m_best;
    bool m_showsBest = false;
    bool m_recorded = false;
    Remark* m_origin;
    QPushButton* m_bestButton;
};

} // namespace luofang
