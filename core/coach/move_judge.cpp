#include "move_judge.h"

#include "core/engine/path_finder.h"
#include "core/engine/search.h"
#include "flaw_finder.h"
#include "hole_price.h"
#include "stack_health.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace luofang {
namespace {

/// Nobody is blamed for missing a place that takes more than ten presses a second, or a 180.
constexpr Pace humanPace{.gap = Millis{100}, .halfTurns = false};

// Budgets count placements, not time, so that a review is the same on every machine.
constexpr std::int64_t searchNodes = 16'000;
constexpr std::int64_t farNodes = 12'000;
constexpr std::int64_t nearNodes = 2'000;
constexpr int nearDepth = 2;

/// What a move loses when the engine thinks it worse by the price of one hole.
constexpr double lossPerHole = 22;
/// The least loss that is an inaccuracy, a mistake and a blunder.
constexpr std::array<double, 3> lossLimits{7, 14, 32};

Verdict verdictFor(double loss)
{
    return allVerdicts[1 + std::ranges::count_if(lossLimits, [&](double l) { return loss >= l; })];
}

/// A position cannot lose more than it has left. Small losses pass unchanged, and large ones keep
/// their order.
double boundedLoss(double loss, double health, Flaw flaw)
{
    const double least = flaw == Flaw::ToppedOut ? 22 : 12;
    const double left = std::clamp(180 * health, least, 100.0);
    return left * std::tanh(loss / left);
}

/// Judges one placement against the best that was in reach.
class MoveJudge {
public:
    MoveJudge(const Game& turn, const Placement& played)
        : m_turn(turn), m_played(played), m_situation(situationOf(turn)),
          m_lossPerValue(lossPerHole / holePrice(m_situation))
    {
        m_situation.rules.can.halfTurn = false;
    }

    [[nodiscard]] Judgement judge() const
    {
        const Ply played = pliesOf({m_played}).front();
        const Board after = boardAfter(m_situation.board, played.type, played.cells);
        Judgement judgement{.health = 100 * health(after), .played = played, .line = {played}};
        if (!wasAChoice() || piecesToGoal(judgement.line) == 1)
            return judgement;

        const Candidate choice = bestInReach();
        judgement.line = pliesOf(choice.line);
        if (choice.placement != m_played)
            compare(choice.placement, judgement);
        return judgement;
    }

private:
    /// It was not if the piece locked in the frame that it entered, came unseen through the hold,
    /// or fell in a well that an endless game had emptied meanwhile.
    [[nodiscard]] bool wasAChoice() const
    {
        const std::vector<PieceType>& queue = m_situation.queue;
        if (queue.empty() || !m_situation.board.fits(m_played.cells))
            return false;
        return m_played.type == queue.front() || m_situation.hold || queue.size() > 1;
    }

    [[nodiscard]] double health(const Board& board) const
    {
        return healthOf(board, m_situation.rules.field, m_situation.incoming);
    }

    /// The engine will roof a deep shaft in the trust that it can open it again. That is no advice
    /// to give, so every cell beyond the three of a T-spin's slot costs extra.
    [[nodiscard]] double roofCost(const Placement& placement) const
    {
        const auto cells = cellsCoveredBy(m_situation.board, {placement.type, placement.cells});
        return 6 * std::clamp(static_cast<double>(cells.size()) - 3, 0.0, 5.0);
    }

    [[nodiscard]] std::optional<Candidate> choose(Situation situation) const
    {
        const std::vector<Candidate> all = search(situation, {searchNodes}).candidates;
        if (all.empty())
            return std::nullopt;
        const Candidate& first = all.front();
        if (roofCost(first.placement) == 0)
            return first;

        situation.allowed.clear();
        for (const Candidate& each : all) {
            if (roofCost(each.placement) == 0)
                situation.allowed.push_back(each.placement);
        }
        if (situation.allowed.empty())
            return first;
        const Candidate open = search(situation, {searchNodes}).candidates.front();
        return m_lossPerValue * (first.value - open.value) < roofCost(first.placement) ? open
                                                                                       : first;
    }

    [[nodiscard]] Candidate bestInReach() const
    {
        // Listing all that is in reach is slow, and mostly the engine's first choice is.
        const std::optional<Candidate> first = choose(m_situation);
        if (first &&
            (first->placement == m_played || findPath(m_turn, first->placement, humanPace)))
            return *first;
        Situation limited = m_situation;
        limited.allowed = reachablePlacements(m_turn, humanPace);
        if (!std::ranges::binary_search(limited.allowed, m_played))
            limited.allowed.push_back(m_played);
        return choose(std::move(limited)).value();
    }

    void compare(const Placement& choice, Judgement& judgement) const
    {
        const Candidate ours = appraise(m_situation, m_played, {farNodes});
        const Candidate theirs = appraise(m_situation, choice, {farNodes});
        const std::vector<Ply> played = pliesOf(ours.line);
        const std::vector<Ply> best = judgement.line = pliesOf(theirs.line);

        double loss = 0;
        if (piecesToGoal(played) != noGoal && piecesToGoal(played) <= piecesToGoal(best)) {
            judgement.line = played;
        } else if (theirs.value < lostValue && ours.value < lostValue) {
            judgement.line = played;
            judgement.verdict = Verdict::Good;
        } else if (ours.value < lostValue) {
            constexpr double atOnce = 150;
            constexpr double inTheEnd = 70;
            loss = played.size() == 1 ? atOnce : inTheEnd;
            judgement.reason = findFlaw(m_situation, played, best);
            if (played.size() == 1 || isVague(judgement.reason.flaw))
                judgement.reason = {Flaw::ToppedOut};
        } else {
            judgement.reason = findFlaw(m_situation, played, best);
            loss = lossOf(ours, theirs, judgement.reason);
            if (loss <= 0)
                judgement.line = played;
        }

        if (loss > 0) {
            judgement.loss = boundedLoss(loss, health(m_situation.board), judgement.reason.flaw);
            judgement.verdict = verdictFor(judgement.loss);
        }
        if (isSound(judgement.verdict))
            judgement.reason = {};
    }

    /// The long search sees what a move leads to, but it mends a mess with a skill that nobody can
    /// count on. The short one sees the mess. A move must look bad to both, unless it made a hole.
    [[nodiscard]] double lossOf(const Candidate& ours, const Candidate& theirs,
                                const Reason& reason) const
    {
        if (theirs.value < lostValue)
            return 0;
        const auto nearValue = [&](const Candidate& candidate) {
            return appraise(m_situation, candidate.placement, {nearNodes, nearDepth}).value;
        };
        const double roofs = roofCost(ours.placement) - roofCost(theirs.placement);
        const double longTerm = roofs + m_lossPerValue * (theirs.value - ours.value);
        const double shortTerm =
            std::min(roofs + m_lossPerValue * (nearValue(theirs) - nearValue(ours)), 200.0);
        const double mean = (longTerm + std::max(shortTerm, -lossPerHole)) / 2;

        const Flaw flaw = reason.flaw;
        if (flaw == Flaw::CoveredHole || flaw == Flaw::BlockedWell) {
            // Digging costs a player more than it does the engine.
            const double digging = 8 + 2 * std::min(static_cast<double>(reason.cells.size()), 4.0);
            return mean + std::clamp(3 * mean, 0.0, digging);
        }
        const double loss = std::min(longTerm, std::max(mean, longTerm / 2));
        return isVague(flaw) || flaw == Flaw::SmallClear ? loss / 2 : loss;
    }

    /// Matters of taste, as far as a player can tell from the board.
    static bool isVague(Flaw flaw)
    {
        return flaw == Flaw::RoughSurface || flaw == Flaw::WrongPiece || flaw == Flaw::WeakFollowUp;
    }

    [[nodiscard]] std::vector<Ply> pliesOf(const std::vector<Placement>& line) const
    {
        const std::vector<PieceType>& queue = m_situation.queue;
        std::vector<Ply> plies;
        Board board = m_situation.board;
        Streak streak = m_situation.streak;
        bool holdIsEmpty = !m_situation.hold;
        std::size_t next = 0;
        for (const Placement& place : line) {
            const bool afterHold = next >= queue.size() || place.type != queue[next];
            next += afterHold && std::exchange(holdIsEmpty, false) ? 2 : 1;
            board.place(place.cells, place.type);
            const int lines = std::popcount(board.clearFullRows());
            const Clear clear = streak.add(m_turn.rules(), lines, place.spin, board.isEmpty());
            plies.push_back({place.type, place.cells, afterHold, clear});
        }
        return plies;
    }

    /// How many pieces of the line it takes to finish the game.
    [[nodiscard]] std::size_t piecesToGoal(const std::vector<Ply>& line) const
    {
        const Mode& mode = m_turn.mode();
        const bool lastRows = mode.garbageRows > 0 && m_turn.state().garbageToCome == 0;
        Board board = m_turn.board();
        int lines = m_turn.stats().lines;
        for (std::size_t i = 0; i < line.size(); ++i) {
            board = boardAfter(board, line[i].type, line[i].cells);
            lines += line[i].clear.lines;
            if ((mode.goalLines > 0 && lines >= mode.goalLines) ||
                (lastRows && board.garbageRowCount() == 0))
                return i + 1;
        }
        return noGoal;
    }

    static constexpr std::size_t noGoal = std::numeric_limits<std::size_t>::max();

    const Game& m_turn;
    Placement m_played;
    Situation m_situation;
    double m_lossPerValue;
};

} // namespace

Judgement judgeMove(const Game& turn, const Placement& played)
{
    return MoveJudge(turn, played).judge();
}

} // namespace luofang
