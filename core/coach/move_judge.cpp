#include "move_judge.h"

#include "core/engine/stack.h"
#include "flaw_finder.h"
#include "hole_price.h"
#include "prize.h"
#include "stack_health.h"

#include <algorithm>
#include <limits>

namespace luofang {
namespace {

/// What a move loses when the engine thinks it worse by the price of one hole.
constexpr double lossPerHole = 20;
/// The least loss that is an inaccuracy, a mistake and a blunder.
constexpr double inaccuracyLoss = 7;
constexpr double mistakeLoss = 14;
constexpr double blunderLoss = 32;

Verdict verdictFor(double loss)
{
    const std::array limits{inaccuracyLoss, mistakeLoss, blunderLoss};
    return allVerdicts[1 + std::ranges::count_if(limits, [&](double l) { return loss >= l; })];
}

/// Keeps a loss under `limit`. Losses keep their order, and one of twice the limit comes to half.
double softened(double loss, double limit)
{
    // The bound leaves room for rounding to a tenth.
    return (limit - 0.1) * loss / (loss + 2 * limit);
}

/// Lambert's continued fraction, which is good to the last bits up to 10. Unlike `std::tanh` it
/// gives the same on every system.
double portableTanh(double x)
{
    double tail = 0;
    for (int odd = 61; odd > 1; odd -= 2)
        tail = x * x / (odd + tail);
    return x / (1 + tail);
}

/// What the player's own line was for, if the move is a part of it: the prize that it takes, that
/// it builds a roof for, or that it leaves no way round, as each piece of a perfect clear does.
Prize purposeOf(const Situation& situation, std::span<const Step> own)
{
    constexpr int longestClear = 10;
    const Prize taken = prizeAt(situation, own, 0);
    const Prize roofed = Roof::of(situation, own).prize;
    for (int step = 0; step < std::min<int>(std::ssize(own), longestClear); ++step) {
        if (const Prize prize = prizeAt(situation, own, step);
            prize.kind == Prize::Kind::PerfectClear)
            return prize;
    }
    return weightOf(roofed) > weightOf(taken) ? roofed : taken;
}

class MoveJudge {
public:
    MoveJudge(const Game& turn, const Appraisal& appraisal, std::span<const Step> own)
        : m_turn(turn), m_situation(playersSituation(turn)), m_lines(appraisal), m_own(own),
          m_lossPerValue(lossPerHole / holePrice(m_situation))
    {
    }

    [[nodiscard]] Judgement judge() const
    {
        Judgement judgement = approveMove(m_turn, m_own);
        const Line& played = m_lines.played;
        const Line& best = m_lines.best;
        if (!judgement.prize)
            judgement.line = played.plies;
        if (piecesToGoal(played.plies) != noGoal &&
            piecesToGoal(played.plies) <= piecesToGoal(best.plies))
            return judgement;
        if (played.loses() && best.loses()) {
            judgement.verdict = Verdict::Good;
            return judgement;
        }
        if (const auto& perfect = m_lines.perfect; perfect && perfect->move() == played.move()) {
            if (!judgement.prize) {
                judgement.line = perfect->plies;
                judgement.prize = prizeOf(m_situation, stepsOf(m_situation.board, perfect->plies));
            }
            return judgement;
        }
        if (transposes(best))
            return judgement;

        const auto [finding, loss] = gravestFinding(purposeOf(m_situation, m_own));
        if (loss <= 0)
            return judgement;
        judgement.loss = loss;
        judgement.verdict = verdictFor(loss);
        if (isSound(judgement.verdict) && judgement.prize)
            return judgement;
        judgement.line = finding.better->plies;
        judgement.prize = {};
        judgement.merit = 0;
        if (!isSound(judgement.verdict)) {
            judgement.reason = finding.reason;
            judgement.prize = prizeGivenUp(finding);
        }
        return judgement;
    }

private:
    /// Whether the player reaches, in another order, a board of this line.
    [[nodiscard]] bool transposes(const Line& line) const
    {
        const Steps theirs = stepsOf(m_situation.board, line.plies);
        const Steps ours = stepsOf(m_situation.board, pliesOf(m_own));
        int lead = 0;
        for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
            const auto after = [&](const Steps& steps) {
                return Stack(boardAfter(steps[i].board, steps[i].ply.type, steps[i].ply.cells));
            };
            const auto weight = [&](const Steps& steps) {
                return weightOf(prizeAt(m_situation, steps, static_cast<int>(i)));
            };
            lead += weight(ours) - weight(theirs);
            if (i > 0 && lead >= 0 && after(ours).columns == after(theirs).columns)
                return true;
        }
        return false;
    }

    /// By the engine's account.
    [[nodiscard]] double lossAgainst(const Line& line) const
    {
        if (line.move() == m_lines.played.move())
            return 0;
        return std::clamp(m_lossPerValue * (line.value - m_lines.played.value), -100.0, 100.0);
    }

    /// A flaw that can be shown costs what the engine says, and a waste costs a hole more. A hold
    /// offers a way round nearly any waste, so there one that buys less than a hole is a mistake.
    [[nodiscard]] double lossOf(const Finding& finding, const Prize& purpose) const
    {
        const double loss = lossAgainst(*finding.better);
        switch (finding.proof) {
        case Proof::Waste:
            if (m_situation.rules.can.hold && loss > -lossPerHole)
                return std::max(bounded(loss + lossPerHole), mistakeLoss);
            return bounded(loss + lossPerHole);
        case Proof::Visible: return bounded(loss);
        case Proof::Taste: break;
        }
        return softened(std::max(loss, 0.0), purpose ? inaccuracyLoss : mistakeLoss);
    }

    /// A position cannot lose more than it has left, so a lost game is not a run of blunders.
    [[nodiscard]] double bounded(double loss) const
    {
        const double health =
            healthOf(m_situation.board, m_situation.rules.field, m_situation.incoming);
        const double left = std::clamp(180 * health, lossPerHole, 100.0);
        return left * portableTanh(loss / left);
    }

    /// The plainest finding among those that earn the worst grade, a blunder counting as a mistake.
    [[nodiscard]] std::pair<Finding, double> gravestFinding(const Prize& purpose) const
    {
        const std::vector<Finding> findings = findFlaws(m_situation, m_lines, m_own);
        const Finding& gravest = *std::ranges::max_element(findings, {}, [&](const Finding& each) {
            return std::min(verdictFor(lossOf(each, purpose)), Verdict::Mistake);
        });
        const double loss = lossOf(gravest, purpose);
        const Finding& shown = isSound(verdictFor(loss)) ? findings.back() : gravest;
        return {shown, std::max(loss, lossOf(findings.back(), purpose))};
    }

    [[nodiscard]] Prize prizeGivenUp(const Finding& finding) const
    {
        const Steps better = stepsOf(m_situation.board, finding.better->plies);
        const Flaw flaw = finding.reason.flaw;
        if (flaw == Flaw::MissedQuad || flaw == Flaw::MissedSpin)
            return prizeAt(m_situation, better, 0);
        const Prize prize = prizeOf(m_situation, better);
        const Prize made = prizeOf(m_situation, m_own.first(std::min(m_own.size(), better.size())));
        return flaw == Flaw::MissedPerfectClear || weightOf(prize) > weightOf(made) ? prize
                                                                                    : Prize{};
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
    Situation m_situation;
    const Appraisal& m_lines;
    std::span<const Step> m_own;
    double m_lossPerValue;
};

/// It was not if the piece locked in the frame that it entered, came unseen through the hold, or
/// fell in a well that an endless game had emptied meanwhile.
bool wasAChoice(const Situation& situation, const Placement& played)
{
    const std::vector<PieceType>& queue = situation.queue;
    if (queue.empty() || !situation.board.fits(played.cells))
        return false;
    return played.type == queue.front() || situation.hold || queue.size() > 1;
}

} // namespace

Judgement approveMove(const Game& turn, std::span<const Step> own)
{
    const Situation situation = situationOf(turn);
    const Ply& played = own.front().ply;
    const Board after = boardAfter(situation.board, played.type, played.cells);
    Judgement judgement{.health = 100 * healthOf(after, situation.rules.field, situation.incoming),
                        .played = played,
                        .line = {played}};
    Prize purpose = purposeOf(situation, own);
    if (!purpose)
        purpose = prizeOf(situation, own.first(1));
    // A plan that goes down into garbage which has yet to rise cannot be drawn.
    std::vector<Ply> plan = pliesOf(own.first(purpose.ply + 1));
    if (!purpose || std::ssize(plan) <= purpose.ply)
        return judgement;
    judgement.line = std::move(plan);
    judgement.prize = purpose;
    // The foresight of a roof ranks above the spin that falls into it.
    if (purpose.ply == 0)
        judgement.merit = weightOf(purpose);
    else if (purpose.kind == Prize::Kind::Spin)
        judgement.merit = weightOf(purpose) + 0.5;
    return judgement;
}

Judgement judgeAppraised(const Game& turn, const Appraisal& appraisal, std::span<const Step> own)
{
    return MoveJudge(turn, appraisal, own).judge();
}

Judgement judgeMove(const Game& turn, const Placement& played, std::span<const Step> sequel)
{
    const Situation situation = situationOf(turn);
    Steps own = stepsOf(situation.board, pliesOf(situation, {&played, 1}));
    if (!wasAChoice(situation, played))
        return approveMove(turn, own);
    own.insert(own.end(), sequel.begin(), sequel.end());
    return judgeAppraised(turn, appraiseMove(turn, own), own);
}

} // namespace luofang
