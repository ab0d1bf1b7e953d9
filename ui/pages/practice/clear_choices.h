#pragma once

#include "album.h"
#include "core/engine/clear_finder.h"
#include "side_panel.h"

namespace luofang {

/// What the perfect-clear finder has to choose from: all the solutions, or the next moves with
/// their chances. It takes no room while there is nothing.
class ClearChoices : public QWidget {
    Q_OBJECT

public:
    ClearChoices();

    /// Searches for the others, beside one that is known and chosen.
    void listSolutions(const Rules& rules, const ClearProblem& problem, const ClearSteps& known);
    /// Chooses the best, unless the player has chosen one.
    void showOdds(const Board& board, std::vector<MoveOdds> moves);
    void cancel();
    void clear();

    static QString chanceText(const MoveOdds& odds);

signals:
    void solutionChosen(const luofang::ClearSteps& steps);
    void moveChosen(const luofang::MoveOdds& odds);
    /// The player has done with the list.
    void confirmed();

private:
    void onListed(ClearList list);
    void showLeaves(int current);
    void choose(int row);

    ClearFinder m_finder;
    Board m_board;
    std::vector<ClearSteps> m_solutions;
    std::vector<MoveOdds> m_moves;
    std::optional<Cells> m_picked; ///< of the move that the player chose
    Remark* m_count;
    Album* m_album;
};

} // namespace luofang
