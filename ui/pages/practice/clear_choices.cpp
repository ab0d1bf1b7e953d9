#include "clear_choices.h"

#include "ui/text/names.h"

namespace luofang {
namespace {

Board inGrey(Board board)
{
    for (int y = 0; y < board.stackHeight(); ++y) {
        for (int x = 0; x < board.width(); ++x)
            board.set({x, y}, board.isFree({x, y}) ? Cell::Empty : Cell::Garbage);
    }
    return board;
}

QString orderOf(const ClearSteps& steps)
{
    QString letters;
    for (const ClearStep& step : steps)
        letters += QChar(letterOf(step.piece.type));
    return letters;
}

} // namespace

ClearChoices::ClearChoices() : m_count(new Remark), m_album(new Album(Album::Binding::Rows))
{
    m_count->setObjectName("solutionCount");
    m_album->setObjectName("solutions");
    QVBoxLayout* layout = sideColumn(this);
    layout->addWidget(m_count);
    layout->addWidget(m_album);
    hide();

    connect(&m_finder, &ClearFinder::listed, this, &ClearChoices::onListed);
    connect(m_album, &Album::currentRowChanged, this, &ClearChoices::choose);
    connect(m_album, &Album::confirmed, this, &ClearChoices::confirmed);
    whenTranslated(this, [this] {
        m_album->setAccessibleName(tr("Ways to a perfect clear"));
        showLeaves(m_album->currentRow());
    });
}

QString ClearChoices::chanceText(const MoveOdds& odds)
{
    const QString chance = Names::percent(odds.chance, 1);
    return odds.isExact || odds.chance >= 1 ? chance : tr("at least %1").arg(chance);
}

void ClearChoices::listSolutions(const Rules& rules, const ClearProblem& problem,
                                 const ClearSteps& known)
{
    m_board = inGrey(problem.board);
    m_solutions = {known};
    m_count->say([] { return tr("Looking for other solutions…"); }, Remark::Tone::Muted);
    showLeaves(0);
    m_finder.startListing(rules, problem);
}

/// The one that was known stays first, in the order in which the player may be building it.
void ClearChoices::onListed(ClearList list)
{
    const Board known = pictureOfClear(m_board, m_solutions.front());
    const auto twin = std::ranges::find(list.solutions, known, [this](const ClearSteps& steps) {
        return pictureOfClear(m_board, steps);
    });
    if (twin != list.solutions.end())
        list.solutions.erase(twin);
    m_solutions.insert(m_solutions.end(), list.solutions.begin(), list.solutions.end());
    m_count->say(
        [count = static_cast<int>(m_solutions.size()), isWhole = list.isWhole] {
            return isWhole ? tr("%Ln solution(s) in all.", nullptr, count)
                           : tr("The first %Ln solution(s). There may be more.", nullptr, count);
        },
        Remark::Tone::Muted);
    showLeaves(0);
}

void ClearChoices::showOdds(const Board& board, std::vector<MoveOdds> moves)
{
    m_board = inGrey(board);
    m_moves = std::move(moves);
    std::erase_if(m_moves, [](const MoveOdds& move) { return move.chance <= 0; });
    const auto picked = std::ranges::find_if(
        m_moves, [this](const MoveOdds& move) { return m_picked == move.step.cells; });
    const int row = picked == m_moves.end() ? 0 : static_cast<int>(picked - m_moves.begin());
    showLeaves(row);
    if (!m_moves.empty())
        emit moveChosen(m_moves[row]);
}

void ClearChoices::showLeaves(int current)
{
    std::vector<Album::Leaf> leaves;
    leaves.reserve(m_solutions.size() + m_moves.size());
    for (const ClearSteps& steps : m_solutions) {
        leaves.push_back({pictureOfClear(m_board, steps), tr("Solution %L1").arg(leaves.size() + 1),
                          orderOf(steps)});
    }
    for (const MoveOdds& move : m_moves) {
        const QString text = move.step.afterHold ? tr("Hold, then the %1") : tr("The %1");
        leaves.push_back({pictureOfClear(m_board, {move.step}), chanceText(move),
                          text.arg(letterOf(move.step.piece.type))});
    }
    if (leaves.empty() && m_album->hasFocus())
        emit confirmed();
    setHidden(leaves.empty());
    m_album->setHidden(m_solutions.size() == 1);
    m_album->setLeaves(std::move(leaves), current);
}

void ClearChoices::choose(int row)
{
    if (row >= 0 && !m_solutions.empty()) {
        emit solutionChosen(ClearSteps(m_solutions[row]));
    } else if (row >= 0) {
        m_picked = m_moves[row].step.cells;
        emit moveChosen(m_moves[row]);
    }
}

void ClearChoices::cancel()
{
    if (m_finder.isRunning())
        clear();
}

void ClearChoices::clear()
{
    m_finder.cancel();
    m_solutions.clear();
    m_moves.clear();
    m_picked.reset();
    m_count->clear();
    showLeaves(0);
}

} // namespace luofang
