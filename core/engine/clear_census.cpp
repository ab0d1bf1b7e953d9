#include "clear_census.h"

#include "clear_field.h"
#include "clear_graph.h"

#include <unordered_set>

namespace luofang {
namespace {

/// Says yes or no for a queue with as little search as it can.
class ClearOracle {
public:
    ClearOracle(const Rules& rules, const ClearProblem& problem, int pieces,
                const std::atomic<bool>* cancelled)
        : m_rules(rules), m_problem(problem), m_heights(clearHeights(rules, problem, pieces)),
          m_cancelled(cancelled)
    {
    }

    /// How many pieces of a queue can matter.
    [[nodiscard]] int reach() const
    {
        return m_heights.empty() ? 0 : 1 + neededFor(m_heights.back());
    }

    bool solves(std::span<const PieceType> queue)
    {
        const PieceRun pieces(m_problem.hold, queue);
        if (m_roots.size() != m_heights.size() || (m_graph && m_graph->isFull()))
            startGraph();
        const bool fitsGraph = reach() <= PieceRun::capacity && !m_problem.holdUsed;
        if (fitsGraph &&
            std::ranges::any_of(m_roots, [&](auto root) { return m_graph->solves(root, pieces); }))
            return true;
        if (fitsGraph && (m_roots.empty() || !m_graph->isFull()))
            return false;
        m_problem.queue.assign(queue.begin(), queue.end());
        return findPerfectClear(m_rules, m_problem, m_cancelled).has_value();
    }

private:
    [[nodiscard]] int neededFor(int lines) const
    {
        return (lines * m_rules.field.width - m_problem.board.filledCount()) / 4;
    }

    void startGraph()
    {
        m_graph = ClearGraph::create(m_rules);
        m_roots.clear();
        for (const int lines : m_heights)
            m_roots.push_back(m_graph->stackOf(m_problem.board, lines));
    }

    const Rules& m_rules;
    ClearProblem m_problem;
    std::vector<int> m_heights;
    const std::atomic<bool>* m_cancelled;
    std::unique_ptr<ClearGraph> m_graph;
    std::vector<ClearGraph::Id> m_roots;
};

/// Places a piece of a board that has lost its full rows on one that has kept them.
Cells placeAmongFullRows(Board& picture, PieceType type, Cells cells)
{
    for (Point& cell : cells) {
        for (int y = 0; y <= cell.y; ++y)
            cell.y += picture.row(y) == picture.fullRow() ? 1 : 0;
    }
    picture.place(cells, type);
    return cells;
}

class ClearLister {
public:
    ClearLister(const Rules& rules, const ClearProblem& problem, const std::atomic<bool>* cancelled)
        : m_rules(rules), m_problem(problem), m_cancelled(cancelled),
          m_graph(ClearGraph::create(rules))
    {
    }

    ClearList list()
    {
        const PieceRun pieces(m_problem.hold, m_problem.queue);
        for (const int lines : clearHeights(m_rules, m_problem, pieces.size())) {
            const ClearGraph::Id root = m_graph->stackOf(m_problem.board, lines);
            visit(root, pieces.first(m_graph->piecesUsable(root) + 1), m_problem.hold.has_value(),
                  m_problem.board, 0);
        }
        m_list.isWhole = !mustStop() &&
                         (pieces.size() < PieceRun::capacity || m_rules.field.width <= narrowWidth);
        return std::move(m_list);
    }

private:
    [[nodiscard]] bool mustStop() const
    {
        return m_graph->isFull() || m_list.solutions.size() >= ClearList::mostSolutions ||
               (m_cancelled != nullptr && *m_cancelled);
    }

    static std::uint64_t hashOf(PieceType type, const Cells& cells)
    {
        std::uint64_t packed = indexOf(type);
        for (const Point cell : cells)
            packed = packed << 12U | static_cast<unsigned>(cell.y * Board::maxWidth + cell.x);
        return Random(packed).next();
    }

    /// `tiling` is the sum of the hashes of the pieces so far, which is the same in any order.
    void visit(ClearGraph::Id stack, PieceRun pieces, bool isHolding, const Board& picture,
               std::uint64_t tiling)
    {
        const bool isDone = m_graph->piecesNeeded(stack) == 0;
        if (mustStop() || !m_seen.insert(isDone ? tiling : tiling + pieces.bits()).second)
            return;
        if (isDone)
            return m_list.solutions.push_back(m_steps);

        const int inPlay = isHolding ? 1 : 0;
        const bool mayHold = m_rules.can.hold && !(m_steps.empty() && m_problem.holdUsed);
        for (const int choice : {inPlay, 1 - inPlay}) {
            const bool holds = choice != inPlay;
            if (choice >= pieces.size() ||
                (holds && (!mayHold || (pieces.size() > 1 && pieces[0] == pieces[1]))))
                continue;
            const PieceType type = pieces[choice];
            const PieceRun rest = pieces.without(choice);
            m_graph->anyMove(stack, type, [&](ClearGraph::Id to) {
                if (!m_graph->solves(to, rest))
                    return mustStop();
                for (const Cells& cells : m_graph->placements(stack, type, to)) {
                    Board after = picture;
                    const Cells among = placeAmongFullRows(after, type, cells);
                    m_steps.push_back(clearStepOn(m_rules.system(), type, cells, holds));
                    visit(to, rest, isHolding || holds, after, tiling + hashOf(type, among));
                    m_steps.pop_back();
                }
                return mustStop();
            });
        }
    }

    const Rules& m_rules;
    const ClearProblem& m_problem;
    const std::atomic<bool>* m_cancelled;
    std::unique_ptr<ClearGraph> m_graph;
    std::unordered_set<std::uint64_t> m_seen;
    ClearSteps m_steps;
    ClearList m_list;
};

} // namespace

ClearCount countClears(const Rules& rules, const ClearProblem& problem, const QueuePattern& pattern,
                       const std::atomic<bool>* cancelled,
                       const std::function<void(const ClearCount&)>& watcher)
{
    ClearOracle oracle(rules, problem, pattern.length() + (problem.hold ? 1 : 0), cancelled);
    const QueuePattern start = pattern.first(oracle.reach());
    const auto each = static_cast<std::int64_t>(pattern.count() / start.count());
    ClearCount count;
    start.forEach([&](std::span<const PieceType> queue) {
        if (oracle.solves(queue)) {
            if (count.solved == 0)
                count.example.assign(queue.begin(), queue.end());
            count.solved += each;
        }
        count.tried += each;
        if (watcher)
            watcher(count);
        return cancelled == nullptr || !*cancelled;
    });
    return count;
}

ClearList listClears(const Rules& rules, const ClearProblem& problem,
                     const std::atomic<bool>* cancelled)
{
    return ClearLister(rules, problem, cancelled).list();
}

Board pictureOfClear(Board board, const ClearSteps& steps)
{
    for (const ClearStep& step : steps)
        placeAmongFullRows(board, step.piece.type, step.cells);
    return board;
}

} // namespace luofang
