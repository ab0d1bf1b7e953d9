#include "flaw_finder.h"

#include "core/engine/board_features.h"
#include "prize.h"
#include "spin_slot.h"

#include <algorithm>

namespace luofang {
namespace {

/// A clear that comes within this many pieces is the same clear in another order.
constexpr int soon = 2;
/// One that comes within a bag was put off, not lost.
constexpr int withinBag = 7;
/// A person sees a perfect clear of this many pieces.
constexpr int plainClear = 4;

/// A line and the stack that its first move leaves.
struct Aftermath {
    Aftermath(const Board& before, const Line& line)
        : steps(stepsOf(before, line.plies)), ply(line.move()),
          board(boardAfter(before, ply.type, ply.cells)), shape(featuresOf(board))
    {
    }

    Steps steps;
    const Ply& ply;
    Board board;
    BoardFeatures shape;
};

/// Each test returns its finding if it applies.
class FlawFinder {
public:
    FlawFinder(const Situation& situation, const Appraisal& appraisal, std::span<const Step> own)
        : m_situation(situation), m_rules(situation.rules), m_lines(appraisal), m_own(own),
          m_before(featuresOf(situation.board)), m_played(situation.board, appraisal.played),
          m_best(situation.board, appraisal.best)
    {
    }

    [[nodiscard]] std::vector<Finding> findAll() const
    {
        using F = FlawFinder;
        std::vector<Finding> findings;
        for (const auto test : {&F::missedPerfectClear, &F::missedSpin, &F::blockedWell,
                                &F::missedQuad, &F::coveredHole, &F::spoiledSpin, &F::toppedOut,
                                &F::brokeBackToBack, &F::noPlaceForNext, &F::buriedHole,
                                &F::clearedOtherwise, &F::deepGap, &F::worseShape}) {
            if (auto finding = (this->*test)())
                findings.push_back(std::move(*finding));
        }
        findings.push_back(againstBest(m_played.ply.type == m_best.ply.type
                                           ? Reason{Flaw::WeakFollowUp}
                                           : Reason{Flaw::WrongPiece, 0, m_best.ply.type}));
        return findings;
    }

private:
    using Found = std::optional<Finding>;

    [[nodiscard]] Finding againstBest(Reason reason, bool visible = false) const
    {
        return {std::move(reason), visible ? Proof::Visible : Proof::Taste, &m_lines.best};
    }

    using ClearTest = bool (*)(const Clear&);

    /// Whether the line makes such a clear with its first move or so many after it.
    static bool makes(std::span<const Step> line, std::size_t pieces, const auto& test)
    {
        return std::ranges::any_of(line.first(std::min(line.size(), pieces + 1)),
                                   [&](const Step& step) { return test(step.ply.clear); });
    }
    [[nodiscard]] bool goesOnTo(int pieces, const auto& test) const
    {
        return makes(m_own, pieces, test);
    }
    static bool isQuad(const Clear& clear) { return clear.lines >= 4; }
    static bool isTSpin(const Clear& clear) { return clear.spin == Spin::Full && clear.lines > 1; }
    static bool isPerfect(const Clear& clear) { return clear.perfect; }

    [[nodiscard]] bool isInDanger() const
    {
        return 3 * (m_before.height + m_situation.incoming) > 2 * m_rules.field.height;
    }

    [[nodiscard]] std::vector<Placement> placesFor(const Board& board, PieceType type) const
    {
        return placementsOf(board, m_rules, m_rules.spawned(type), m_situation.gravity);
    }

    [[nodiscard]] Found missedPerfectClear() const
    {
        const std::optional<Line>& line = m_lines.perfect;
        if (!line || line->move() == m_played.ply || goesOnTo(2 * withinBag, isPerfect))
            return std::nullopt;
        const bool plain = std::ssize(line->plies) <= plainClear && !goesOnTo(withinBag, isTSpin);
        return Finding{{Flaw::MissedPerfectClear}, plain ? Proof::Waste : Proof::Taste, &*line};
    }

    /// Whether another piece of the move's kind is at hand for the next turn, which then answers
    /// for the clear.
    [[nodiscard]] bool hasTwin() const
    {
        const std::vector<PieceType>& queue = m_situation.queue;
        const PieceType type = m_played.ply.type;
        const auto atHand = std::min<std::ptrdiff_t>(std::ssize(queue), m_situation.hold ? 2 : 3);
        return m_rules.can.hold && m_own.size() > 1 &&
               std::count(queue.begin(), queue.begin() + atHand, type) +
                       (m_situation.hold == type ? 1 : 0) >
                   1;
    }

    /// A clear that was ready. It is wasted if the move spent its piece, and else only put off.
    [[nodiscard]] Found missedClear(Flaw flaw, ClearTest isIt) const
    {
        const bool spent = m_lines.ready && isIt(m_lines.ready->move().clear);
        const Line& line = spent ? *m_lines.ready : m_lines.best;
        const Clear& clear = line.move().clear;
        if (!isIt(clear) || m_played.ply.clear.isDifficult() || goesOnTo(soon, isIt))
            return std::nullopt;
        Proof proof = Proof::Taste;
        // One big clear may well be given up for another.
        if (m_situation.bigClearsPay() && !goesOnTo(withinBag, isQuad) &&
            !goesOnTo(withinBag, isTSpin)) {
            if (spent && !hasTwin())
                proof = Proof::Waste;
            else if (isInDanger() && m_situation.incoming > 0)
                proof = Proof::Visible;
        }
        return Finding{{flaw, clear.lines}, proof, &line};
    }

    [[nodiscard]] Found missedSpin() const
    {
        return m_situation.bigClearsPay() ? missedClear(Flaw::MissedSpin, isTSpin) : std::nullopt;
    }

    [[nodiscard]] Found missedQuad() const { return missedClear(Flaw::MissedQuad, isQuad); }

    /// Whether the move skims a stack that lies on garbage, or readies a row that the next one
    /// does.
    [[nodiscard]] bool isDownstacking() const
    {
        const auto goesNext = [&](Point cell) { return clearingStep(cell, m_own) == 1; };
        return m_situation.aim == Aim::Attack && m_situation.board.garbageRows() != 0 &&
               (m_played.ply.clear.lines > 0 || std::ranges::any_of(m_played.ply.cells, goesNext));
    }

    /// Whether it is the roof of a slot, ready or in the making, whenever the T may come.
    [[nodiscard]] bool roofsSlot(const std::vector<Point>& covered) const
    {
        if (!m_situation.bigClearsPay() || m_played.ply.clear.lines > 0)
            return false;
        const std::optional<Cells> slot = readySlot(m_played.board, m_situation);
        return (slot && std::ranges::find_first_of(*slot, covered) != slot->end()) ||
               areUnderSlotsRoof(m_played.board, covered);
    }

    /// Whether it is a ledge, which a piece can still slide under, that has a reason. Openers are
    /// made of them, and an attack or one wrong piece can leave those without their spin. Later on,
    /// one may be the price of keeping a slot, and the T for it, until the spin.
    [[nodiscard]] bool isFairLedge(const std::vector<Point>& covered) const
    {
        const auto isOpenAtSide = [&](Point cell) {
            return std::ranges::any_of(std::array{cell.x - 1, cell.x + 1}, [&](int x) {
                return x >= 0 && x < m_rules.field.width && m_played.shape.heights[x] <= cell.y;
            });
        };
        const bool isOpening = m_situation.pieces < 2 * withinBag && std::ssize(m_own) > withinBag;
        return m_situation.aim == Aim::Attack && (isOpening || goesOnTo(soon, isTSpin)) &&
               std::ranges::all_of(covered, isOpenAtSide);
    }

    /// Whether the move was a part of something that may be worth a hole: digging, a combo, a spin
    /// in its own rows, or a spin after which the game ended too soon to show what the roof was
    /// for.
    [[nodiscard]] bool isPriceOfPlan() const
    {
        if (prizeAt(m_situation, m_own, 0) || isDownstacking())
            return true;
        const bool cutShort = std::ssize(m_own) <= withinBag;
        for (int step = 1; step < std::min<int>(std::ssize(m_own), withinBag + 1); ++step) {
            const auto goesWithIt = [&](Point cell) { return clearingStep(cell, m_own) == step; };
            if (prizeAt(m_situation, m_own, step).kind == Prize::Kind::Spin &&
                (cutShort || std::ranges::any_of(m_played.ply.cells, goesWithIt)))
                return true;
        }
        return false;
    }

    /// The cells that the player covered and left so, when there was no need.
    [[nodiscard]] Found holes() const
    {
        std::vector<Point> cells = Roof::of(m_situation, m_own).holes;
        if (cells.empty())
            return std::nullopt;
        // The pieces in sight may make sense of a roof, whatever the player then did with them. And
        // without a hold, a burn is how one gets rid of a piece that fits nowhere.
        const bool mends = Roof::of(m_situation, m_played.steps).isMeant;
        const auto clears = [](const Clear& clear) { return clear.lines > 0; };
        if (!m_rules.can.hold && makes(m_played.steps, mends ? 1 : 0, clears))
            return std::nullopt;

        Reason reason{Flaw::CoveredHole, static_cast<int>(cells.size()), {}, std::move(cells)};
        if (m_lines.clean) {
            // A player who dug it out again has shown that it cost no more than the engine says.
            const bool wasOpened = std::ranges::none_of(reason.cells, [&](Point cell) {
                return fateOf(cell, m_own).kind == Fate::Kind::Covered;
            });
            const bool buys = mends || wasOpened || m_played.ply.clear.lines > 0;
            const Proof proof =
                isPriceOfPlan() || roofsSlot(reason.cells) || isFairLedge(reason.cells)
                    ? Proof::Taste
                : buys ? Proof::Visible
                       : Proof::Waste;
            return Finding{std::move(reason), proof, &*m_lines.clean};
        }
        if (reason.cells.size() > cellsCoveredBy(m_situation.board, m_best.ply).size())
            return againstBest(std::move(reason));
        return std::nullopt;
    }

    [[nodiscard]] bool isInWell(const std::vector<Point>& cells) const
    {
        return m_before.readyRows >= 2 &&
               std::ranges::count(cells, m_before.wellColumn, &Point::x) >= 2;
    }

    [[nodiscard]] Found blockedWell() const
    {
        Found found = holes();
        if (!found || !isInWell(found->reason.cells))
            return std::nullopt;
        Reason& reason = found->reason;
        std::erase_if(reason.cells, [&](Point cell) { return cell.x != m_before.wellColumn; });
        reason.flaw = Flaw::BlockedWell;
        reason.count = m_before.wellColumn + 1;
        return found;
    }

    [[nodiscard]] Found coveredHole() const
    {
        const Found found = holes();
        return found && !isInWell(found->reason.cells) ? found : std::nullopt;
    }

    [[nodiscard]] Found spoiledSpin() const
    {
        if (!m_situation.bigClearsPay() || m_played.ply.clear.isDifficult() ||
            !makes(m_best.steps, withinBag, isTSpin) || goesOnTo(withinBag, isTSpin))
            return std::nullopt;
        const std::optional<Cells> slot = readySlot(m_situation.board, m_situation);
        if (!slot || readySlot(m_played.board, m_situation) ||
            !(isTSpin(m_best.ply.clear) || readySlot(m_best.board, m_situation)))
            return std::nullopt;
        return againstBest({Flaw::SpoiledSpin, 0, {}, {slot->begin(), slot->end()}}, true);
    }

    /// Only if the game bore the engine out.
    [[nodiscard]] Found toppedOut() const
    {
        if (!m_lines.played.loses() || m_lines.best.loses() ||
            m_own.size() > m_played.steps.size() + soon)
            return std::nullopt;
        const auto clears = [](const Clear& clear) { return clear.lines > 0; };
        return againstBest({Flaw::ToppedOut}, makes(m_best.steps, soon, clears));
    }

    [[nodiscard]] Found brokeBackToBack() const
    {
        const auto breaks = [](const Step& step) {
            return step.ply.clear.lines > 0 && !step.ply.clear.isDifficult();
        };
        const bool pays = m_situation.aim == Aim::Attack ||
                          (m_situation.bigClearsPay() && m_rules.scoring.backToBackPercent > 100);
        if (!pays || !m_situation.streak.backToBack || !breaks(m_own.front()) ||
            m_played.ply.clear.perfect || std::ranges::any_of(m_best.steps, breaks))
            return std::nullopt;
        // Good players spend a chain on a flat stack as readily as on safety or a combo.
        return againstBest({Flaw::BrokeBackToBack, m_played.ply.clear.lines});
    }

    [[nodiscard]] Found noPlaceForNext() const
    {
        // With a hold, one piece that does not fit is no trouble.
        if (m_rules.can.hold || m_situation.queue.size() < 2)
            return std::nullopt;
        const PieceType next = m_situation.queue[1];
        const auto hasCleanPlace = [&](const Board& board) {
            return std::ranges::any_of(placesFor(board, next), [&](const Placement& place) {
                return cellsCoveredBy(board, {next, place.cells}).empty();
            });
        };
        if (hasCleanPlace(m_played.board) || !hasCleanPlace(m_best.board))
            return std::nullopt;
        const bool hurt =
            m_own.size() > 1 && !Roof::of(m_situation, m_own.subspan(1)).holes.empty();
        return againstBest({.flaw = Flaw::NoPlaceForNext, .piece = next}, hurt);
    }

    [[nodiscard]] Found buriedHole() const
    {
        std::vector<Point> holes = highestHoles(m_situation.board);
        const auto liesOn = [&](const Ply& ply, Point hole) {
            return std::ranges::any_of(ply.cells, [&](Point cell) {
                return cell.x == hole.x && cell.y >= m_before.heights[hole.x];
            });
        };
        std::erase_if(holes, [&](Point hole) {
            const Fate fate = fateOf(hole, m_own);
            return !liesOn(m_played.ply, hole) || liesOn(m_best.ply, hole) ||
                   fate.kind == Fate::Kind::Filled ||
                   (fate.kind == Fate::Kind::Opened && fate.step <= soon);
        });
        if (holes.empty() || m_played.ply.clear.lines > 0)
            return std::nullopt;
        const int column = holes.front().x;
        std::erase_if(holes, [&](Point hole) { return hole.x != column; });
        return againstBest({Flaw::BuriedHole, column + 1, {}, std::move(holes)},
                           m_situation.aim == Aim::Dig);
    }

    [[nodiscard]] Found clearedOtherwise() const
    {
        const Clear& played = m_played.ply.clear;
        const Clear& best = m_best.ply.clear;
        const auto isAsLarge = [&](const Clear& clear) { return clear.lines >= best.lines; };
        const bool urgent = m_situation.aim == Aim::Dig || isInDanger();
        const bool endsCombo = played.lines == 0 && best.combo >= soon;
        if (best.lines > played.lines && (endsCombo || (urgent && !goesOnTo(soon, isAsLarge))))
            return againstBest({Flaw::MissedClear, best.lines}, m_situation.aim == Aim::Dig);
        if (m_situation.bigClearsPay() && best.lines == 0 && played.lines > 0 &&
            !played.isDifficult())
            return againstBest({Flaw::SmallClear, played.lines});
        return std::nullopt;
    }

    /// The cells of the gaps that only an I fills, apart from the well.
    static std::vector<Point> gapCells(const BoardFeatures& shape, int width)
    {
        std::vector<Point> cells;
        for (int x = 0; x < width; ++x) {
            const auto heightAt = [&](int i) {
                return i < 0 || i >= width ? Board::maxHeight : shape.heights[i];
            };
            const int rim = std::min(heightAt(x - 1), heightAt(x + 1));
            if (x == shape.wellColumn || rim - shape.heights[x] < 3)
                continue;
            for (int y = shape.heights[x]; y < rim; ++y)
                cells.push_back({x, y});
        }
        return cells;
    }

    [[nodiscard]] Found deepGap() const
    {
        if (m_played.ply.clear.lines > 0 ||
            m_played.shape.deepWells <= std::max(m_best.shape.deepWells, m_before.deepWells))
            return std::nullopt;
        const int width = m_rules.field.width;
        const std::vector<Point> former = gapCells(m_before, width);
        std::vector<Point> cells = gapCells(m_played.shape, width);
        std::erase_if(cells,
                      [&](Point cell) { return std::ranges::count(former, cell.x, &Point::x); });
        if (cells.empty())
            return std::nullopt;
        const int column = cells.front().x;
        std::erase_if(cells, [&](Point cell) { return cell.x != column; });
        return againstBest({Flaw::DeepGap, column + 1, {}, std::move(cells)});
    }

    [[nodiscard]] Found worseShape() const
    {
        const int higher = m_played.shape.height - std::max(m_best.shape.height, m_before.height);
        if (isInDanger() && higher > 0)
            return againstBest({Flaw::StackedHigh, higher});
        if (m_played.shape.bumpiness >= std::max(m_best.shape.bumpiness, m_before.bumpiness) + 3)
            return againstBest({Flaw::RoughSurface});
        return std::nullopt;
    }

    const Situation& m_situation;
    const Rules& m_rules;
    const Appraisal& m_lines;
    std::span<const Step> m_own;
    BoardFeatures m_before;
    Aftermath m_played;
    Aftermath m_best;
};

} // namespace

std::vector<Finding> findFlaws(const Situation& situation, const Appraisal& appraisal,
                               std::span<const Step> own)
{
    return FlawFinder(situation, appraisal, own).findAll();
}

} // namespace luofang
