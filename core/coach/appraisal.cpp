#include "appraisal.h"

#include "core/engine/path_finder.h"
#include "core/engine/perfect_clear.h"
#include "hole_price.h"
#include "prize.h"

#include <algorithm>
#include <utility>

namespace luofang {
namespace {

/// Nobody is blamed for missing a place that takes more than ten presses a second, or a 180.
constexpr Pace humanPace{.gap = Millis{100}, .halfTurns = false};

// Budgets count placements, not time, so that a review is the same on every machine.
constexpr std::int64_t openNodes = 14'000;
constexpr std::int64_t narrowNodes = 7'000;

Placement placementOf(const Ply& ply)
{
    return {ply.type, ply.cells, ply.clear.spin};
}

class Appraiser {
public:
    Appraiser(const Game& turn, std::span<const Step> own)
        : m_turn(turn), m_situation(playersSituation(turn)), m_move(own.front().ply)
    {
        for (const Ply& ply : pliesOf(own))
            m_plan.push_back(placementOf(ply));
    }

    Appraisal run()
    {
        std::vector<Candidate> all = search(m_situation, {openNodes}).candidates;
        for (const Candidate& each : all)
            m_moves.push_back(each.placement);
        if (!all.empty() && isInReach(all.front().placement))
            m_best = lineOf(all.front());
        else
            m_best = bestOf([](const Ply& /*ply*/) { return true; });

        const bool found = m_best && m_best->move() == m_move;
        const Line played = found ? *m_best : lineAlong(m_plan);
        Appraisal appraisal{played, m_best.value_or(played)};
        const bool bestIsMessy =
            !Roof::of(m_situation, stepsOf(m_situation.board, appraisal.best.plies)).isMeant;
        if (coversCells(m_move) || bestIsMessy)
            appraisal.clean = bestOf([&](const Ply& ply) { return !coversCells(ply); });
        // The engine will make a hole in the trust that it can dig. That is no advice to give.
        if (bestIsMessy && appraisal.clean &&
            appraisal.clean->value + holePrice(m_situation) > appraisal.best.value)
            appraisal.best = *appraisal.clean;
        if (m_situation.bigClearsPay() && !m_move.clear.isDifficult()) {
            appraisal.ready = bestOf([&](const Ply& ply) {
                const int least = ply.clear.spin == Spin::Full ? 2 : 4;
                return ply.type == m_move.type && ply.clear.lines >= least;
            });
        }
        appraisal.perfect = perfectClear();

        // A narrower search may find what the open one passed over.
        for (const auto& other : {appraisal.clean, appraisal.ready, appraisal.perfect}) {
            if (!other)
                continue;
            if (other->value > appraisal.best.value)
                appraisal.best = *other;
            if (other->move() == m_move && other->value > appraisal.played.value)
                appraisal.played = *other;
        }
        return appraisal;
    }

private:
    [[nodiscard]] bool coversCells(const Ply& ply) const
    {
        return !cellsCoveredBy(m_situation.board, ply).empty();
    }

    [[nodiscard]] Line lineOf(const Candidate& candidate) const
    {
        return {pliesOf(m_situation, candidate.line), candidate.value};
    }

    [[nodiscard]] Line lineAlong(std::span<const Placement> plan) const
    {
        return lineOf(appraise(m_situation, plan, {narrowNodes}));
    }

    [[nodiscard]] bool isInReach(const Placement& placement) const
    {
        return placement == m_plan.front() || findPath(m_turn, placement, humanPace);
    }

    template <class Filter>
    std::optional<Line> bestOf(const Filter& accepts)
    {
        if (m_best && accepts(m_best->move()))
            return m_best;
        // Listing all that is in reach is slow, and mostly the engine's first choice is.
        for (;; m_knowsReach = true, m_moves = reachablePlacements(m_turn, humanPace)) {
            Situation limited = m_situation;
            std::ranges::copy_if(m_moves, std::back_inserter(limited.allowed),
                                 [&](const Placement& placement) {
                                     return accepts(pliesOf(m_situation, {&placement, 1}).front());
                                 });
            if (limited.allowed.empty())
                return std::nullopt;
            const Candidate first = search(limited, {narrowNodes}).candidates.front();
            if (m_knowsReach || isInReach(first.placement))
                return lineOf(first);
        }
    }

    [[nodiscard]] std::vector<Placement> solve(const ClearProblem& problem) const
    {
        std::vector<Placement> line;
        for (const ClearStep& step :
             findPerfectClear(m_situation.rules, problem).value_or(ClearSteps{}))
            line.push_back({step.piece.type, step.cells});
        return line;
    }

    /// The problem of the same rows, once the move is made.
    [[nodiscard]] ClearProblem problemAfterMove(ClearProblem problem, int lines) const
    {
        problem.board = boardAfter(problem.board, m_move.type, m_move.cells);
        problem.lines = lines - m_move.clear.lines;
        problem.holdUsed = false;
        const int taken = m_move.afterHold && !problem.hold ? 2 : 1;
        if (m_move.afterHold)
            problem.hold = problem.queue.front();
        problem.queue.erase(problem.queue.begin(), problem.queue.begin() + taken);
        return problem;
    }

    [[nodiscard]] bool letsGarbageRise(std::span<const Ply> plies) const
    {
        const std::vector<int>& unripe = m_situation.unripe;
        for (std::size_t lock = 0; lock < plies.size(); ++lock) {
            if (plies[lock].clear.lines == 0 &&
                m_situation.incoming > (lock < unripe.size() ? unripe[lock] : 0))
                return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<Line> perfectClear() const
    {
        // The search knows no gravity.
        if (!perfectClearPays(m_situation) || m_situation.gravity == Gravity::Instant ||
            m_move.clear.perfect || m_situation.board.stackHeight() > ClearProblem::maxLines)
            return std::nullopt;
        const ClearProblem problem{m_situation.board, m_situation.queue, m_situation.hold,
                                   m_situation.holdUsed, ClearProblem::maxLines};
        std::vector<Placement> line = solve(problem);
        if (line.empty())
            return std::nullopt;

        const int cells = problem.board.filledCount() + 4 * static_cast<int>(line.size());
        const int lines = cells / problem.board.width();
        if (auto rest = solve(problemAfterMove(problem, lines)); !rest.empty()) {
            line = std::move(rest);
            line.insert(line.begin(), m_plan.front());
        }
        const auto sameCells = [&](const Placement& placement) {
            return placement.cells == line.front().cells && isInReach(placement);
        };
        if (line.front() != m_plan.front()) {
            const auto first = std::ranges::find_if(m_moves, sameCells);
            if (first == m_moves.end())
                return std::nullopt;
            line.front() = *first;
        }
        std::vector<Ply> plies = pliesOf(m_situation, line);
        if (letsGarbageRise(plies))
            return std::nullopt;
        return Line{std::move(plies), lineAlong(line).value};
    }

    const Game& m_turn;
    Situation m_situation;
    Ply m_move;
    std::vector<Placement> m_plan;
    std::vector<Placement> m_moves; ///< all first moves, or once that is known, those in reach
    bool m_knowsReach = false;
    std::optional<Line> m_best;
};

} // namespace

Situation playersSituation(const Game& turn)
{
    Situation situation = situationOf(turn);
    situation.rules.can.halfTurn = false;
    return situation;
}

Appraisal appraiseMove(const Game& turn, std::span<const Step> own)
{
    return Appraiser(turn, own).run();
}

std::vector<Ply> pliesOf(const Situation& situation, std::span<const Placement> line)
{
    const std::vector<PieceType>& queue = situation.queue;
    std::vector<Ply> plies;
    Board board = situation.board;
    Streak streak = situation.streak;
    bool holdIsEmpty = !situation.hold;
    std::size_t next = 0;
    for (const Placement& place : line) {
        const bool afterHold = next >= queue.size() || place.type != queue[next];
        next += afterHold && std::exchange(holdIsEmpty, false) ? 2 : 1;
        board.place(place.cells, place.type);
        const int lines = std::popcount(board.clearFullRows());
        const Clear clear = streak.add(situation.rules, lines, place.spin, board.isEmpty());
        plies.push_back({place.type, place.cells, afterHold, clear});
    }
    return plies;
}

} // namespace luofang
