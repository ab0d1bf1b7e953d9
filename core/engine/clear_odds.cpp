#include "clear_odds.h"

#include "clear_field.h"

#include <numeric>

namespace luofang {
namespace {

/// Positions for one call of `refine`, and for all of them: about a minute's worth.
constexpr std::int64_t workPerCall = 20'000;
constexpr std::int64_t mostWork = 30'000'000;
constexpr double certain = 1 - 1e-9;

} // namespace

UnseenPieces UnseenPieces::of(const Game& game, int previews)
{
    std::vector<PieceType> coming = game.position().queue;
    const std::optional<int> inBag = game.leftInBag();
    if (!inBag && !game.mode().queueOnly)
        return {.then = Source::Chance};

    UnseenPieces unseen{.then = inBag ? Source::Bags : Source::Nothing};
    int last = std::min<int>(std::ssize(coming) - 1, PieceRun::capacity);
    if (inBag) {
        last = *inBag < previews ? *inBag + pieceTypeCount : *inBag;
        for (Randomizer randomizer = game.state().randomizer; std::ssize(coming) <= last;)
            coming.push_back(randomizer.draw());
    }
    for (int i = previews + 1; i <= last; ++i)
        ++unseen.pool[indexOf(coming[i])];
    return unseen;
}

ClearOdds::ClearOdds(const Rules& rules, const ClearProblem& problem, const UnseenPieces& unseen)
    : m_graph(ClearGraph::create(rules)), m_unseen(unseen),
      m_sight(static_cast<int>(problem.queue.size())),
      m_mayHoldBlind(m_sight == 1 && rules.can.hold && !problem.hold)
{
    for (const int lines : clearHeights(rules, problem, PieceRun::capacity - 1))
        addOptions(rules, problem, lines);
}

void ClearOdds::addOptions(const Rules& rules, const ClearProblem& problem, int lines)
{
    const PieceRun pieces(problem.hold, problem.queue);
    const ClearGraph::Id root = m_graph->stackOf(problem.board, lines);
    const int inPlay = problem.hold ? 1 : 0;
    const bool mayHold = m_graph->choices(pieces) == 2 && !problem.holdUsed;
    for (const int choice : {inPlay, 1 - inPlay}) {
        if (choice >= pieces.size() || (choice != inPlay && !mayHold))
            continue;
        m_graph->anyMove(root, pieces[choice], [&](ClearGraph::Id to) {
            for (const Cells& cells : m_graph->placements(root, pieces[choice], to)) {
                m_options.push_back(
                    {{clearStepOn(rules.system(), pieces[choice], cells, choice != inPlay)},
                     View{root, pieces, problem.hold.has_value()}.after(choice, to)});
            }
            return false;
        });
    }
}

ClearOdds::View ClearOdds::View::after(int choice, ClearGraph::Id to) const
{
    return {to, pieces.without(choice), isHolding || choice == 1};
}

ClearOdds::Value ClearOdds::awaiting(const View& view, UnseenPieces unseen)
{
    const auto [stack, pieces, isHolding] = view;
    ++m_work;
    int pooled = std::accumulate(unseen.pool.begin(), unseen.pool.end(), 0);
    const bool isAllKnown = pieces.size() >= m_graph->piecesUsable(stack) ||
                            (pooled == 0 && unseen.then == UnseenPieces::Source::Nothing);
    if (const bool solved = m_graph->solves(stack, pieces); solved || isAllKnown)
        return {solved ? 1.0 : 0.0};
    if (pieces.size() >= m_sight + (isHolding ? 1 : 0))
        return choosing(view, unseen);

    if (pooled == 0) {
        unseen.pool.fill(1);
        pooled = pieceTypeCount;
    }
    Value mean;
    for (const PieceType type : allPieceTypes) {
        const int copies = unseen.pool[indexOf(type)];
        if (copies == 0)
            continue;
        UnseenPieces rest = unseen;
        if (unseen.then != UnseenPieces::Source::Chance)
            --rest.pool[indexOf(type)];
        const Value value = awaiting({stack, pieces.then(type), isHolding}, rest);
        mean = {mean.chance + value.chance * copies / pooled, mean.isExact && value.isExact};
    }
    return mean;
}

ClearOdds::Value ClearOdds::choosing(const View& view, const UnseenPieces& unseen)
{
    Value best;
    for (int choice = 0; choice < m_graph->choices(view.pieces) && best.chance < certain;
         ++choice) {
        int tried = 0;
        m_graph->anyMove(view.stack, view.pieces[choice], [&](ClearGraph::Id to) {
            if (tried++ == m_breadth || m_work > mostWork ||
                (m_cancelled != nullptr && *m_cancelled)) {
                best.isExact = false;
                return true;
            }
            const Value value = awaiting(view.after(choice, to), unseen);
            best = {std::max(best.chance, value.chance), best.isExact && value.isExact};
            return best.chance >= certain;
        });
    }
    return best;
}

bool ClearOdds::refine(const std::atomic<bool>* cancelled)
{
    m_cancelled = cancelled;
    for (const std::int64_t until = m_work + workPerCall; m_work < until;) {
        // The narrowest search comes next, and of those the most promising.
        const auto next = std::ranges::min_element(m_options, {}, [&](const Option& option) {
            return std::tuple(option.odds.isExact, option.breadth, -option.odds.chance,
                              m_graph->untidiness(option.view.stack));
        });
        if (next == m_options.end() || next->odds.isExact || m_work > mostWork ||
            m_graph->isFull() || (cancelled != nullptr && *cancelled))
            return false;
        m_breadth = next->breadth += 1 + next->breadth / 2;
        const Value value = awaiting(next->view, m_unseen);
        next->odds.chance = std::max(next->odds.chance, value.chance);
        next->odds.isExact = value.chance >= certain || (value.isExact && !m_graph->isFull());
    }
    return true;
}

std::vector<MoveOdds> ClearOdds::moves() const
{
    std::vector<MoveOdds> moves;
    for (const Option& option : m_options) {
        // A move may serve a clear of two lines as well as one of four.
        const auto same = std::ranges::find_if(moves, [&](const MoveOdds& other) {
            return other.step.cells == option.odds.step.cells;
        });
        if (same == moves.end()) {
            moves.push_back(option.odds);
        } else {
            same->chance = std::max(same->chance, option.odds.chance);
            same->isExact = same->chance >= certain || (same->isExact && option.odds.isExact);
        }
    }
    std::erase_if(moves, [](const MoveOdds& move) { return move.chance == 0; });
    // Without previews a first hold draws a piece blind, which the search does not try.
    for (MoveOdds& move : moves)
        move.isExact &= !m_mayHoldBlind || move.chance >= certain;
    std::ranges::stable_sort(moves, std::greater{}, &MoveOdds::chance);
    return moves;
}

} // namespace luofang
