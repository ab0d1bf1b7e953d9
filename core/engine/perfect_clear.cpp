#include "perfect_clear.h"

#include "clear_field.h"

#include <span>

namespace luofang {
namespace {

/// A depth-first search that remembers the positions it failed in, in a table of a fixed size.
template <class Rows>
class ClearSearch {
public:
    ClearSearch(const Rules& rules, const ClearProblem& problem, const std::atomic<bool>* cancelled,
                const ClearWatcher& watcher)
        : m_rules(rules), m_problem(problem), m_cancelled(cancelled), m_watcher(watcher),
          m_field(rules)
    {
    }

    std::optional<ClearSteps> solve(int lines)
    {
        const Node root{m_field.stackOf(m_problem.board, lines), 0, m_problem.hold};
        constexpr int mostTableBits = 20;
        const int bits = std::min(2 * m_field.piecesNeeded(root.stack), mostTableBits);
        m_failed.assign(std::size_t{1} << bits, {});
        m_progress.lines = lines;
        if (!visit(root, 0, 1))
            return std::nullopt;
        std::ranges::reverse(m_steps);
        return m_steps;
    }

private:
    using Stack = typename ClearField<Rows>::Stack;

    struct Node {
        Stack stack;
        int next = 0; ///< in the queue
        std::optional<PieceType> hold;

        friend bool operator==(const Node&, const Node&) = default;
    };

    struct Child {
        Node node;
        Rows cells;
        PieceType type;
        bool afterHold;
        int untidiness;
    };

    [[nodiscard]] std::span<const PieceType> toCome(const Node& node) const
    {
        return std::span(m_problem.queue).subspan(node.next);
    }

    /// `dealt` is the node with the piece taken from its queue or hold.
    void addChildren(const Node& dealt, PieceType type, bool afterHold, std::vector<Child>& to)
    {
        const int needed = m_field.piecesNeeded(dealt.stack) - 1;
        const auto queue = toCome(dealt);
        ClearStock stock;
        if (dealt.hold)
            stock.add(*dealt.hold);
        for (std::size_t i = 0; i < queue.size() && stock.count <= needed; ++i)
            stock.add(queue[i]);
        m_field.forEachMove(dealt.stack, type, [&](const Rows& cells, const Stack& after) {
            if (after.lines == 0 || stock.canBalance(m_field.surplus(after), needed)) {
                to.push_back({{after, dealt.next, dealt.hold},
                              cells,
                              type,
                              afterHold,
                              m_field.untidiness(after)});
            }
        });
    }

    std::vector<Child> childrenOf(const Node& node)
    {
        std::vector<Child> children;
        const auto queue = toCome(node);
        const auto deal = [&](int taken, std::optional<PieceType> hold) {
            return Node{node.stack, node.next + taken, hold};
        };
        if (!queue.empty())
            addChildren(deal(1, node.hold), queue[0], false, children);

        if (m_rules.can.hold && !(node.next == 0 && m_problem.holdUsed)) {
            if (node.hold && queue.empty())
                addChildren(deal(0, std::nullopt), *node.hold, true, children);
            else if (node.hold && *node.hold != queue[0])
                addChildren(deal(1, queue[0]), *node.hold, true, children);
            else if (!node.hold && queue.size() > 1 && queue[1] != queue[0])
                addChildren(deal(2, queue[0]), queue[1], true, children);
        }
        std::ranges::stable_sort(children, {}, &Child::untidiness);
        return children;
    }

    Node& slotOf(const Node& node)
    {
        const std::uint64_t held = node.hold ? indexOf(*node.hold) + 1 : 0;
        const std::uint64_t hash = Random(std::hash<Rows>{}(node.stack.filled) + held).next();
        return m_failed[hash % m_failed.size()];
    }

    /// `done` is the share of the search that lies before this node, and `share` its own.
    bool visit(const Node& node, double done, double share)
    {
        if (node.stack.lines == 0)
            return true;
        if (slotOf(node) == node || (m_cancelled != nullptr && *m_cancelled))
            return false;
        constexpr int positionsPerReport = 4096;
        m_progress.share = done;
        if (++m_progress.positions % positionsPerReport == 0 && m_watcher)
            m_watcher(m_progress);
        const std::vector<Child> children = childrenOf(node);
        for (const Child& child : children) {
            const double part = share / static_cast<double>(children.size());
            if (visit(child.node, done, part)) {
                m_steps.push_back(clearStepOn(m_rules.system(), child.type,
                                              m_field.cellsOf(child.cells), child.afterHold));
                return true;
            }
            done += part;
        }
        slotOf(node) = node;
        return false;
    }

    const Rules& m_rules;
    const ClearProblem& m_problem;
    const std::atomic<bool>* m_cancelled;
    const ClearWatcher& m_watcher;
    ClearProgress m_progress;
    ClearField<Rows> m_field;
    std::vector<Node> m_failed;
    ClearSteps m_steps;
};

template <class Rows>
std::optional<ClearSteps> searchHeights(const Rules& rules, const ClearProblem& problem,
                                        const std::atomic<bool>* cancelled,
                                        const ClearWatcher& watcher)
{
    ClearSearch<Rows> search(rules, problem, cancelled, watcher);
    for (const int lines : clearHeights(rules, problem, problem.pieceCount())) {
        if (auto steps = search.solve(lines))
            return steps;
    }
    return std::nullopt;
}

} // namespace

ClearProblem ClearProblem::of(const Game& game, int lines)
{
    const bool holdUsed = game.piece() && game.state().holdUsed;
    return {game.board(), game.position().queue, game.state().hold, holdUsed, lines};
}

int ClearProblem::linesFor(const Board& board)
{
    const int lines = std::max(4, board.stackHeight());
    const bool isUneven = (lines * board.width() - board.filledCount()) % 4 != 0;
    return isUneven && board.stackHeight() >= 4 ? lines + 1 : lines;
}

ClearProblem ClearProblem::ahead(const Game& game, int lines)
{
    ClearProblem problem = of(game, lines);
    const int needed = (lines * game.board().width() - game.board().filledCount()) / 4;
    Randomizer randomizer = game.state().randomizer;
    while (!game.mode().queueOnly && std::ssize(problem.queue) <= needed)
        problem.queue.push_back(randomizer.draw());
    return problem;
}

std::optional<ClearSteps> findPerfectClear(const Rules& rules, const ClearProblem& problem,
                                           const std::atomic<bool>* cancelled,
                                           const ClearWatcher& watcher)
{
    return rules.field.width == narrowWidth
               ? searchHeights<NarrowRows>(rules, problem, cancelled, watcher)
               : searchHeights<WideRows>(rules, problem, cancelled, watcher);
}

} // namespace luofang
