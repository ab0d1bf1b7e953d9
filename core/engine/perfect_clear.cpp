#include "perfect_clear.h"

#include "placements.h"

#include <algorithm>
#include <bitset>
#include <span>

namespace luofang {
namespace {

/// The rows still to clear, bit `width * y + x` for a cell. One word holds the usual well.
using NarrowRows = std::bitset<64>;
using WideRows = std::bitset<std::size_t{Board::maxWidth} * ClearProblem::maxLines>;

Piece pieceOn(const RotationSystem& system, PieceType type, const Cells& cells)
{
    for (const Rotation rotation : allRotations) {
        const Point first = system.shape(type, rotation).front();
        const Piece piece{type, rotation, cells.front() + Point{-first.x, -first.y}};
        if (system.cells(piece) == cells)
            return piece;
    }
    return {.type = type};
}

/// A depth-first search that remembers the positions it failed in.
template <class Rows>
class ClearSearch {
public:
    ClearSearch(const Rules& rules, const ClearProblem& problem, const std::atomic<bool>* cancelled,
                const ClearWatcher& watcher)
        : m_rules(rules), m_problem(problem), m_cancelled(cancelled), m_watcher(watcher),
          m_width(rules.field.width)
    {
        if constexpr (std::is_same_v<Rows, NarrowRows>)
            m_generator.emplace(rules);
        for (int y = 0; y < ClearProblem::maxLines; ++y) {
            m_firstColumn.set(y * m_width);
            for (int x = 0; x < m_width; ++x) {
                m_evenColumns[y * m_width + x] = x % 2 == 0;
                m_start[y * m_width + x] = problem.board.contains({x, y}) && //
                                           !problem.board.isFree({x, y});
            }
        }
    }

    std::optional<ClearSteps> solve(int lines)
    {
        const Node root{m_start, lines, 0, m_problem.hold};
        constexpr int mostTableBits = 20;
        m_failed.assign(std::size_t{1} << std::min(2 * piecesNeeded(root), mostTableBits), {});
        m_progress.lines = lines;
        if (!visit(root, 0, 1))
            return std::nullopt;
        std::ranges::reverse(m_steps);
        return m_steps;
    }

private:
    struct Node {
        Rows filled;
        int lines = 0;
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

    [[nodiscard]] Rows lowRows(int count) const
    {
        return ~Rows{} >> (m_start.size() - static_cast<std::size_t>(count * m_width));
    }
    [[nodiscard]] Rows gaps(const Node& node) const { return lowRows(node.lines) & ~node.filled; }
    [[nodiscard]] int piecesNeeded(const Node& node) const
    {
        return static_cast<int>(gaps(node).count()) / 4;
    }
    [[nodiscard]] std::span<const PieceType> toCome(const Node& node) const
    {
        return std::span(m_problem.queue).subspan(node.next);
    }

    /// No piece can lie across two columns that have no row open in both, whatever clears later.
    [[nodiscard]] bool splitsEvenly(const Rows& open) const
    {
        const Rows passages = open & (open >> 1);
        Rows left;
        for (int x = 0; x + 1 < m_width; ++x) {
            const Rows column = m_firstColumn << x;
            left |= column;
            if ((passages & column).none() && (open & left).count() % 4 != 0)
                return false;
        }
        return true;
    }

    /// Counted in pairs of cells, the even columns gain on the odd ones by exactly one for a J or
    /// an L, by none or one for a T, by none or two for an I, and never for the others.
    [[nodiscard]] bool columnsBalance(const Node& node) const
    {
        const Rows open = gaps(node);
        const int needed = piecesNeeded(node);
        const int surplus = std::abs(static_cast<int>((open & m_evenColumns).count()) - 2 * needed);

        std::array<int, pieceTypeCount> have{};
        int count = 0;
        const auto take = [&](PieceType type) {
            if (count > needed)
                return;
            ++have[indexOf(type)];
            ++count;
        };
        if (node.hold)
            take(*node.hold);
        for (const PieceType type : toCome(node).first(
                 std::min<std::size_t>(toCome(node).size(), static_cast<std::size_t>(needed) + 1)))
            take(type);

        const auto balances = [&] {
            const int hooks = have[indexOf(PieceType::J)] + have[indexOf(PieceType::L)];
            const int tees = have[indexOf(PieceType::T)];
            return surplus <= hooks + tees + 2 * have[indexOf(PieceType::I)] &&
                   (tees > 0 || (surplus + hooks) % 2 == 0);
        };
        if (count <= needed)
            return count == needed && balances();
        // One piece is left over, and it may be any.
        return std::ranges::any_of(allPieceTypes, [&](PieceType spare) {
            int& stock = have[indexOf(spare)];
            const bool works = stock-- > 0 && balances();
            ++stock;
            return works;
        });
    }

    void clearFullRows(Node& node) const
    {
        const Rows row = lowRows(1);
        for (int y = node.lines - 1; y >= 0; --y) {
            if ((node.filled >> (y * m_width) & row) != row)
                continue;
            const Rows above = node.filled >> ((y + 1) * m_width) << (y * m_width);
            node.filled = y == 0 ? above : (node.filled & lowRows(y)) | above;
            --node.lines;
        }
    }

    /// Stacks without roofs and with few edges are the likeliest to be finished.
    [[nodiscard]] int untidiness(const Node& node) const
    {
        const Rows open = gaps(node);
        const Rows roofed = open & (node.filled >> m_width);
        const Rows edges = (open ^ (open << 1)) & ~m_firstColumn & lowRows(node.lines);
        return static_cast<int>(4 * roofed.count() + edges.count());
    }

    template <class Take>
    void forEachPlacement(const Node& node, PieceType type, Take take)
    {
        if constexpr (std::is_same_v<Rows, NarrowRows>) {
            for (const PackedRows cells :
                 m_generator->placements(node.filled.to_ullong(), type, node.lines))
                take(Rows{cells});
        } else {
            Board board = m_rules.field.emptyBoard();
            for (const Point cell : cellsOf(node.filled))
                board.set(cell, Cell::Garbage);
            for (const Placement& each : placementsOf(board, m_rules, m_rules.spawned(type))) {
                if (std::ranges::max(each.cells, {}, &Point::y).y >= node.lines)
                    continue;
                Rows cells;
                for (const Point cell : each.cells)
                    cells.set(cell.y * m_width + cell.x);
                take(cells);
            }
        }
    }

    /// `dealt` is the node with the piece taken from its queue or hold.
    void addChildren(const Node& dealt, PieceType type, bool afterHold, std::vector<Child>& to)
    {
        forEachPlacement(dealt, type, [&](const Rows& cells) {
            Node node = dealt;
            node.filled |= cells;
            clearFullRows(node);
            if (node.lines == 0)
                to.push_back({node, cells, type, afterHold, 0});
            else if (splitsEvenly(gaps(node)) && columnsBalance(node))
                to.push_back({node, cells, type, afterHold, untidiness(node)});
        });
    }

    std::vector<Child> childrenOf(const Node& node)
    {
        std::vector<Child> children;
        const auto queue = toCome(node);
        const auto deal = [&](int taken, std::optional<PieceType> hold) {
            return Node{node.filled, node.lines, node.next + taken, hold};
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
        return m_failed[Random(std::hash<Rows>{}(node.filled) + held).next() % m_failed.size()];
    }

    /// `done` is the share of the search that lies before this node, and `share` its own.
    bool visit(const Node& node, double done, double share)
    {
        if (node.lines == 0)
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
                m_steps.push_back(stepOf(child));
                return true;
            }
            done += part;
        }
        slotOf(node) = node;
        return false;
    }

    /// Sorted as `Cells` are.
    [[nodiscard]] std::vector<Point> cellsOf(const Rows& rows) const
    {
        std::vector<Point> cells;
        for (int x = 0; x < m_width; ++x) {
            for (int y = 0; y < ClearProblem::maxLines; ++y) {
                if (rows[y * m_width + x])
                    cells.push_back({x, y});
            }
        }
        return cells;
    }

    [[nodiscard]] ClearStep stepOf(const Child& child) const
    {
        ClearStep step{.afterHold = child.afterHold};
        std::ranges::copy(cellsOf(child.cells), step.cells.begin());
        step.piece = pieceOn(m_rules.system(), child.type, step.cells);
        return step;
    }

    const Rules& m_rules;
    const ClearProblem& m_problem;
    const std::atomic<bool>* m_cancelled;
    const ClearWatcher& m_watcher;
    ClearProgress m_progress;
    int m_width;
    std::optional<PackedGenerator> m_generator;
    Rows m_start;
    Rows m_firstColumn;
    Rows m_evenColumns;
    std::vector<Node> m_failed;
    ClearSteps m_steps;
};

template <class Rows>
std::optional<ClearSteps> searchHeights(const Rules& rules, const ClearProblem& problem,
                                        const std::atomic<bool>* cancelled,
                                        const ClearWatcher& watcher)
{
    ClearSearch<Rows> search(rules, problem, cancelled, watcher);
    const int pieces = static_cast<int>(problem.queue.size()) + (problem.hold ? 1 : 0);
    const int most = std::min({problem.lines, ClearProblem::maxLines, rules.field.height});
    for (int lines = problem.board.stackHeight(); lines <= most; ++lines) {
        const int gaps = lines * rules.field.width - problem.board.filledCount();
        if (gaps == 0 || gaps % 4 != 0 || gaps / 4 > pieces)
            continue;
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

std::optional<ClearSteps> findPerfectClear(const Rules& rules, const ClearProblem& problem,
                                           const std::atomic<bool>* cancelled,
                                           const ClearWatcher& watcher)
{
    Rules quarterTurns = rules;
    quarterTurns.can.halfTurn = false;
    constexpr int packedWidth = 10;
    return rules.field.width == packedWidth
               ? searchHeights<NarrowRows>(quarterTurns, problem, cancelled, watcher)
               : searchHeights<WideRows>(quarterTurns, problem, cancelled, watcher);
}

} // namespace luofang
