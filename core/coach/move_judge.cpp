#include "move_judge.h"

#include "flaw_finder.h"
#include "hole_price.h"
#include "path_finder.h"
#include "search.h"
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

/// How much a loss still matters: fully until the stack is in trouble, a quarter once it is lost.
double stakesAt(double health)
{
    return std::min(1.0, 0.25 + 5 * health);
}

/// Judges one placement against the best that was in reach.
class MoveJudge {
public:
    MoveJudge(const Game& turn, const Event& locked)
        : m_turn(turn), m_played{locked.piece.type, locked.cells, locked.lock.clear.spin},
          m_situation(situationOf(turn))
    {
        m_situation.rules.can.halfTurn = false;
        // A piece may lock in the very frame that it enters.
        if (m_situation.queue.empty())
            m_situation.queue = {m_played.type};
    }

    [[nodiscard]] Judgement judge() const
    {
        const Ply played = pliesOf({m_played}).front();
        const Board after = boardAfter(m_situation.board, played.type, played.cells);
        Judgement judgement{.health = 100 * health(after), .played = played, .line = {played}};
        if (!m_turn.piece() || piecesToGoal(judgement.line) == 1)
            return judgement;

        const Candidate choice = bestInReach();
        judgement.line = pliesOf(choice.line);
        if (choice.placement != m_played)
            compare(choice.placement, judgement);
        return judgement;
    }

private:
    [[nodiscard]] double health(const Board& board) const
    {
        return healthOf(board, m_situation.rules.field, m_situation.incoming);
    }

    [[nodiscard]] Candidate bestInReach() const
    {
        // Listing all that is in reach is slow, and mostly the engine's first choice is.
        SearchResult result = search(m_situation, {searchNodes});
        if (!result.candidates.empty()) {
            const Placement& first = result.candidates.front().placement;
            if (first == m_played || findPath(m_turn, first, humanPace))
                return std::move(result.candidates.front());
        }
        Situation limited = m_situation;
        limited.allowed = reachablePlacements(m_turn, humanPace);
        if (!std::ranges::binary_search(limited.allowed, m_played))
            limited.allowed.push_back(m_played);
        return std::move(search(limited, {searchNodes}).candidates.front());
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
            constexpr double atOnce = 200;
            constexpr double inTheEnd = 70;
            loss = played.size() == 1 ? atOnce : inTheEnd;
            judgement.reason = findFlaw(m_situation, played, best);
            if (played.size() == 1 || isVague(judgement.reason.flaw))
                judgement.reason = {Flaw::ToppedOut};
        } else {
            judgement.reason = findFlaw(m_situation, played, best);
            loss = lossOf(ours, theirs, judgement.reason.flaw);
            if (loss <= 0)
                judgement.line = played;
        }

        if (loss > 0) {
            // Large losses keep their order, but none passes 100.
            loss *= stakesAt(health(m_situation.board));
            judgement.loss = 100 * std::tanh(loss / 100);
            judgement.verdict = verdictFor(judgement.loss);
        }
        if (isSound(judgement.verdict))
            judgement.reason = {};
    }

    /// The long search sees what a move leads to, but it mends a mess with a skill that nobody can
    /// count on. The short one sees the mess. A move must look bad to both, unless it made a hole.
    [[nodiscard]] double lossOf(const Candidate& ours, const Candidate& theirs, Flaw flaw) const
    {
        if (theirs.value < lostValue)
            return 0;
        const auto nearValue = [&](const Candidate& candidate) {
            return appraise(m_situation, candidate.placement, {nearNodes, nearDepth}).value;
        };
        const double scale = lossPerHole / holePrice(m_situation);
        const double longTerm = scale * (theirs.value - ours.value);
        const double shortTerm = std::min(scale * (nearValue(theirs) - nearValue(ours)), 200.0);
        const double mean = (longTerm + std::max(shortTerm, -lossPerHole)) / 2;

        if (flaw == Flaw::CoveredHole || flaw == Flaw::BlockedWell) {
            // Digging costs a player more than it does the engine.
            constexpr double digging = 10;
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
            const Clear clear = streak.add(lines, place.spin, board.isEmpty());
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
};

} // namespace

Judgement judgeMove(const Game& turn, const Event& locked)
{
    return MoveJudge(turn, locked).judge();
}

} // namespace luofang
