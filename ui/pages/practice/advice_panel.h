#pragma once

#include "core/engine/clear_finder.h"
#include "core/engine/hint_finder.h"
#include "core/training/guide.h"
#include "practice_stage.h"
#include "side_panel.h"

class QCheckBox;

namespace luofang {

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
    };

    void onChanged();
    void toggleSearch();
    void onSearched(const ClearSteps& steps);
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
    int m_searchedLines = 0;
    QCheckBox* m_live;
    QPushButton* m_find;
    QPushButton* m_play;
    Remark* m_remark;
};

} // namespace luofang
