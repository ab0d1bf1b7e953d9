#include "build_plan.h"

#include "construction.h"
#include "core/engine/clear_field.h"

namespace luofang {
namespace {

/// Higher than any stage of a book.
constexpr int clearStage = 1000;

/// The stack follows from the stages, and from what they lack.
std::uint64_t keyOf(const Reading& reading, const Silhouette& stack, std::uint64_t hand)
{
    std::uint64_t key = Random(hand * clearStage + reading.node).next() ^ stack.fullRows();
    for (const Reading::Lack& lack : reading.lacks) {
        for (const OpenerStep& step : lack.steps) {
            for (const Point cell : step.placement.cells)
                key = Random(key + cell.y * Silhouette::width + cell.x).next();
        }
    }
    return key;
}

} // namespace

BuildPlanner::BuildPlanner() : m_rules(plainSrsRules()), m_clears(ClearGraph::create(m_rules)) {}

void BuildPlanner::begin(const Reading& reading, const Silhouette& stack,
                         std::span<const PieceType> pieces)
{
    m_best = {};
    m_moves.clear();
    m_seen.clear();
    search(reading, stack, pieces.empty() ? Hand{} : Hand{pieces.front(), pieces.subspan(1)});
}

BuildPlan BuildPlanner::plan(const Reading& reading, const Silhouette& stack,
                             std::span<const PieceType> pieces, bool endsInClear)
{
    m_endsInClear = endsInClear;
    m_mayRunOut = false;
    begin(reading, stack, pieces);
    return std::move(m_best);
}

bool BuildPlanner::lasts(const Reading& reading, const Silhouette& stack,
                         std::span<const PieceType> pieces)
{
    m_endsInClear = false;
    m_mayRunOut = true;
    begin(reading, stack, pieces);
    return m_best.reach >= BuildPlan::Reach::Finished;
}

std::vector<BuildPlan::Move> BuildPlanner::clearOf(const Silhouette& stack,
                                                   std::span<const PieceType> pieces)
{
    ClearProblem problem{stack.cleared().board(), {pieces.begin(), pieces.end()}};
    problem.lines = ClearProblem::maxLines;
    if (problem.board.isEmpty())
        return {};
    if (m_clears->isFull())
        m_clears = ClearGraph::create(m_rules);
    for (const int lines : clearHeights(m_rules, problem, longestClear)) {
        if (!m_clears->solves(m_clears->stackOf(problem.board, lines), {std::nullopt, pieces}))
            continue;
        problem.lines = lines;
        std::vector<BuildPlan::Move> moves;
        Silhouette built = stack;
        for (const ClearStep& step : findPerfectClear(m_rules, problem).value_or(ClearSteps{})) {
            moves.push_back(
                {restored({step.piece.type, step.cells}, built.fullRows()), clearStage});
            built.add(moves.back().placement.cells);
        }
        return moves;
    }
    return {};
}

bool BuildPlanner::consider(const Reading& reading, const Silhouette& stack, const Hand& hand)
{
    using enum BuildPlan::Reach;
    if (m_mayRunOut && hand.queue.empty()) {
        m_best.reach = Finished;
        return true;
    }
    if (reading.node == 0 || !reading.lacksOnlyClears())
        return false;
    const Reading rest = reading.withPayOffs();
    BuildPlan plan{rest.mustGoOn() ? Stage : Finished, m_moves};
    if (plan.reach == Finished && !m_endsInClear && (rest.nextNodes().empty() || m_mayRunOut))
        plan.reach = Whole;
    if (m_endsInClear && reading.lacks.empty() && !reading.mustGoOn()) {
        std::vector<PieceType> pieces(hand.queue.begin(), hand.queue.end());
        if (hand.held)
            pieces.insert(pieces.begin(), *hand.held);
        if (const auto clear = clearOf(stack, pieces); !clear.empty()) {
            m_best = {Whole, m_moves};
            m_best.moves.insert(m_best.moves.end(), clear.begin(), clear.end());
            return true;
        }
    }
    // Of two that lead as far, the longer teaches more.
    if (std::pair(plan.reach, plan.moves.size()) <= std::pair(m_best.reach, m_best.moves.size()) ||
        !rest.canBeSupplied(stack))
        return false;
    for (const Reading::Lack& lack : rest.lacks) {
        for (const OpenerStep& step : lack.steps)
            plan.spins.push_back({step.placement, lack.node});
    }
    plan.end = rest;
    m_best = std::move(plan);
    return m_best.reach == Whole;
}

bool BuildPlanner::search(const Reading& reading, const Silhouette& stack, const Hand& hand)
{
    const std::uint64_t held = hand.held ? indexOf(*hand.held) + 1 : 0;
    if (!m_seen.insert(keyOf(reading, stack, hand.queue.size() * 8 + held)).second)
        return false;
    if (consider(reading, stack, hand))
        return true;
    for (std::size_t lack = 0; lack < reading.lacks.size(); ++lack) {
        if (searchSteps(reading, lack, stack, hand))
            return true;
    }
    // Hold lets a bag begin while one piece of the last is still to be placed.
    std::ptrdiff_t unbuilt = 0;
    for (const Reading::Lack& lack : reading.lacks)
        unbuilt += std::ranges::count(lack.steps, RowSet{0}, &OpenerStep::clears);
    if (unbuilt > 1)
        return false;
    for (const int next : reading.nextNodes()) {
        const StageTree::Node& node = reading.tree->nodes[next];
        for (const OpenerSteps& tiling : node.tilings) {
            const Reading begun = reading.entered(next, tiling);
            const bool isPassed = node.payOff && !node.next.empty() && reading.lacks.empty();
            if (isPassed ? search(begun, stack, hand)
                         : searchSteps(begun, reading.lacks.size(), stack, hand))
                return true;
        }
    }
    return false;
}

bool BuildPlanner::searchSteps(const Reading& reading, std::size_t lack, const Silhouette& stack,
                               const Hand& hand)
{
    const auto first = hand.queue.empty() ? std::nullopt : std::optional(hand.queue.front());
    for (const OpenerStep& step : reading.lacks[lack].steps) {
        const PieceType type = step.placement.type;
        if ((type != first && type != hand.held) ||
            !Construction(m_rules, stack, {step}).placementOf(0, 0))
            continue;
        TracedMove move{step.placement, stack};
        move.after.add(step.placement.cells);
        Reading rest = reading;
        rest.strikeOff(move);
        m_moves.push_back({step.placement, reading.lacks[lack].node});
        const bool isDone =
            search(rest, move.after,
                   {type == hand.held ? first : hand.held, hand.queue.subspan(first ? 1 : 0)});
        m_moves.pop_back();
        if (isDone)
            return true;
    }
    return false;
}

} // namespace luofang
