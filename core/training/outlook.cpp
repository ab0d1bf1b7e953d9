#include "outlook.h"

#include "core/engine/placements.h"

#include <bit>
#include <numeric>

namespace luofang {
namespace {

/// Tries every placement, except where too few cells are left to come.
class FinishSearch {
public:
    struct Node {
        Board board;
        std::size_t next = 0; ///< in the queue
        std::optional<PieceType> hold;
        int lines = 0;  ///< cleared so far
        int pieces = 0; ///< that may still be placed
    };

    FinishSearch(const Goal& goal, const Rules& rules, std::vector<PieceType> queue)
        : m_goal(goal), m_rules(rules), m_queue(std::move(queue))
    {
    }

    std::optional<Placement> solve(const Node& node, bool canHold)
    {
        if (node.pieces == 0 || cellsNeeded(node) > 4 * node.pieces)
            return std::nullopt;
        if (node.next == m_queue.size())
            return play(node, *node.hold, node.next, std::nullopt);
        const PieceType current = m_queue[node.next];
        if (const auto found = play(node, current, node.next + 1, node.hold); found || !canHold)
            return found;
        if (node.hold)
            return play(node, *node.hold, node.next + 1, current);
        if (node.next + 1 < m_queue.size())
            return play(node, m_queue[node.next + 1], node.next + 2, current);
        return std::nullopt;
    }

    [[nodiscard]] bool gaveUp() const { return m_budget < 0; }

private:
    std::optional<Placement> play(const Node& node, PieceType type, std::size_t next,
                                  std::optional<PieceType> hold)
    {
        if (--m_budget < 0)
            return std::nullopt;
        const Piece spawned = m_rules.spawned(type, Rotation::Spawn);
        for (const Placement& move : placementsOf(node.board, m_rules, spawned)) {
            Node after{node.board, next, hold, node.lines, node.pieces - 1};
            after.board.place(move.cells, type);
            const int cleared = std::popcount(after.board.clearFullRows());
            after.lines += cleared;
            if (isMet(after, cleared, move.spin) || solve(after, m_rules.can.hold))
                return move;
            if (gaveUp())
                break;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isMet(const Node& node, int cleared, Spin spin) const
    {
        switch (m_goal.kind) {
        case Goal::Kind::Lines: return node.lines >= m_goal.lines;
        case Goal::Kind::Quad: return cleared >= 4;
        case Goal::Kind::TSpin: return spin != Spin::None && cleared == m_goal.lines;
        case Goal::Kind::Dig: return node.board.garbageRowCount() == 0;
        case Goal::Kind::PerfectClear: return node.board.isEmpty();
        case Goal::Kind::Shape: return haveSameShape(node.board, m_goal.shape);
        case Goal::Kind::AllPieces: return node.pieces == 0;
        }
        return false;
    }

    /// No solution fills fewer.
    [[nodiscard]] int cellsNeeded(const Node& node) const
    {
        const Board& board = node.board;
        switch (m_goal.kind) {
        case Goal::Kind::Lines: return cellsToClear(board, m_goal.lines - node.lines);
        case Goal::Kind::Quad: return cellsToClear(board, 4);
        case Goal::Kind::TSpin: return cellsToClear(board, m_goal.lines);
        case Goal::Kind::Dig: return gapsInRows(board, [](Cell c) { return c == Cell::Garbage; });
        case Goal::Kind::PerfectClear:
            return gapsInRows(board, [](Cell c) { return c != Cell::Empty; });
        case Goal::Kind::Shape: return cellsToBuild(board);
        case Goal::Kind::AllPieces: break;
        }
        return 0;
    }

    static int gapsIn(const Board& board, int y)
    {
        return board.width() - std::popcount(board.row(y));
    }

    static int cellsToClear(const Board& board, int lines)
    {
        std::vector<int> gaps(std::max(lines, board.stackHeight()), board.width());
        for (int y = 0; y < board.stackHeight(); ++y)
            gaps[y] = gapsIn(board, y);
        std::ranges::sort(gaps);
        return std::accumulate(gaps.begin(), gaps.begin() + std::max(0, lines), 0);
    }

    /// Of the rows that hold a cell that must go.
    static int gapsInRows(const Board& board, bool (*mustGo)(Cell))
    {
        int gaps = 0;
        for (int y = 0; y < board.stackHeight(); ++y) {
            int x = 0;
            while (x < board.width() && !mustGo(board.at({x, y})))
                ++x;
            gaps += x < board.width() ? gapsIn(board, y) : 0;
        }
        return gaps;
    }

    /// A cell outside the shape goes only with a cleared row, whose cells must be brought in too.
    [[nodiscard]] int cellsToBuild(const Board& board) const
    {
        const int missing = m_goal.shape.filledCount() - board.filledCount();
        for (int y = 0; y < board.stackHeight(); ++y) {
            if ((board.row(y) & ~m_goal.shape.row(y)) != 0)
                return missing + board.width();
        }
        return missing;
    }

    const Goal& m_goal;
    const Rules& m_rules;
    std::vector<PieceType> m_queue;
    int m_budget = 4000; ///< calls of the move generator: the search runs between two keys
};

} // namespace

Outlook outlookOf(const Goal& goal, const Events& locks, const Game& game)
{
    // More pieces than this are beyond the search, and would only deepen its recursion.
    constexpr int longestSearch = 100;
    const Position position = game.position();
    FinishSearch::Node start{.board = game.board(), .hold = position.hold};
    start.pieces = static_cast<int>(position.queue.size()) + (position.hold ? 1 : 0);
    if (goal.pieces > 0)
        start.pieces = std::clamp(goal.pieces - static_cast<int>(locks.size()), 0, start.pieces);
    for (const Event& locked : locks)
        start.lines += locked.lock.clear.lines;
    if (!game.piece() || start.pieces > longestSearch)
        return {};

    FinishSearch search(goal, game.rules(), position.queue);
    const auto next = search.solve(start, game.rules().can.hold && !game.state().holdUsed);
    return {!next && !search.gaveUp(), next};
}

} // namespace luofang
