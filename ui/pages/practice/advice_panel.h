#pragma once

#include "core/engine/clear_finder.h"
#include "core/engine/hint_finder.h"
#include "core/training/guide.h"
#include "practice_stage.h"
#include "side_panel.h"

class QCheckBox;

namespace luofang {

class ClearChoices;

/// The engine's suggestions and the perfect-clear finder, for the position on a stage.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `scope`.
    AdvicePanel(PracticeStage& stage, QWidget* scope);

    /// Shows the engine's move for this position only.
    void suggest();
    /// Stops any search.
    void cancel();
    /// Whether every move is suggested, without being asked for.
    [[nodiscard]] bool isLive() const;
    void setLive(bool live);

signals:
    void liveChanged();
    /// The player asks for a perfect clear. The position is read after this.
    void searchRequested();

private:
    /// A perfect clear, and where it starts.
    struct Solution {
        Guide guide;
        Sandbox::Run run = 0;
        int piecesBefore = 0;
        PracticeTree::Step start;
    };

    void onChanged();
    void toggleSearch();
    void search();
    void dropSearch();
    void sayThereIsNone();
    void onSearched(const ClearSteps& steps);
    void chooseSolution(const ClearSteps& steps);
    void onWeighed(const std::vector<MoveOdds>& moves);
    void offerOdds(const MoveOdds& odds);
    void onSuggested(const std::vector<Candidate>& candidates);
    bool showSolutionStep();
    void offer(std::optional<Placement> move, std::vector<Mark> marks, Remark::Text text);
    void playOffer();
    void retranslate();

    PracticeStage& m_stage;
    HintFinder m_hints;
    ClearFinder m_clears;
    std::optional<Solution> m_solution;
    std::optional<Placement> m_offer;
    ClearProblem m_problem; ///< of the last search
    /// Chances are given move after move, for as long as this run lasts.
    std::optional<Sandbox::Run> m_weighedRun;
    QCheckBox* m_live;
    QPushButton* m_find;
    QCheckBox* m_inSight;
    QPushButton* m_play;
    Remark* m_remark;
    Remark* m_caveat;
    ClearChoices* m_choices;
};

} // namespace luofang
