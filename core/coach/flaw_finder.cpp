#include "flaw_finder.h"

#include "core/engine/board_features.h"

#include <algorithm>
#include <span>

namespace luofang {
namespace {

/// A move and the stack that it leaves.
struct Aftermath {
    Aftermath(const Board& before, const std::vector<Ply>& moves)
        : line(moves), ply(moves.front()), board(boardAfter(before, ply.type, ply.cells)),
          shape(featuresOf(board))
    {
    }

    const std::vector<Ply>& line;
    const Ply& ply;
    Board board;
    BoardFeatures shape;
};

/// Each test returns its reason if it applies.
class FlawFinder {
public:
    FlawFinder(const Situation& situation, const std::vector<Ply>& played,
               const std::vector<Ply>& best)
        : m_situation(situation), m_rules(situation.rules), m_before(featuresOf(situation.board)),
          m_played(situation.board, played), m_best(situation.board, best)
    {
    }

    [[nodiscard]] Reason find() const
    {
        using F = FlawFinder;
        for (const auto test : {&F::coveredCells, &F::missedPrize, &F::brokeBackToBack,
                                &F::spoiledSpin, &F::noPlaceForNext, &F::buriedHole,
                                &F::clearedOtherwise, &F::deepGap, &F::worseShape}) {
            if (auto reason = (this->*test)())
                return std::move(*reason);
        }
        if (m_played.ply.type != m_best.ply.type)
            return {.flaw = Flaw::WrongPiece, .piece = m_best.ply.type};
        return {Flaw::WeakFollowUp};
    }

private:
    using Finding = std::optional<Reason>;

    [[nodiscard]] std::vector<Placement> placesFor(const Board& board, PieceType type) const
    {
        return placementsOf(board, m_rules, m_rules.spawned(type), m_situation.gravity);
    }

    /// The cells that a move covers, unless it is to roof a T-spin that its line goes on to make.
    [[nodiscard]] std::vector<Point> holesMadeBy(const Aftermath& move) const
    {
        std::vector<Point> cells = cellsCoveredBy(m_situation.board, move.ply);
        int cleared = move.ply.clear.lines;
        for (const Ply& later : std::span(move.line).subspan(1)) {
            const auto isUnderTheRoof = [&](Point cell) {
                return std::ranges::any_of(cells, [&](Point hole) {
                    return hole.x == cell.x && hole.y >= cell.y && hole.y <= cell.y + cleared;
                });
            };
            if (m_situation.bigClearsPay() && later.clear.spin == Spin::Full &&
                later.clear.lines > 1 && std::ranges::any_of(later.cells, isUnderTheRoof))
                return {};
            cleared += later.clear.lines;
        }
        return cells;
    }

    [[nodiscard]] Finding coveredCells() const
    {
        std::vector<Point> cells = holesMadeBy(m_played);
        if (cells.size() <= holesMadeBy(m_best).size())
            return std::nullopt;
        const auto inWell = std::ranges::count(cells, m_before.wellColumn, &Point::x);
        if (m_before.readyRows >= 2 && inWell >= 2)
            return Reason{Flaw::BlockedWell, m_before.wellColumn + 1, {}, std::move(cells)};
        // Cells above each other are one hole.
        int holes = 1;
        for (std::size_t i = 1; i < cells.size(); ++i)
            holes += cells[i].x != cells[i - 1].x ? 1 : 0;
        return Reason{Flaw::CoveredHole, holes, {}, std::move(cells)};
    }

    [[nodiscard]] Finding missedPrize() const
    {
        const Clear& best = m_best.ply.clear;
        const Clear& played = m_played.ply.clear;
        if (best.perfect && !played.perfect)
            return Reason{Flaw::MissedPerfectClear};
        if (best.lines >= 4 && played.lines < 4)
            return Reason{Flaw::MissedQuad};
        const bool lesser = played.spin == Spin::None || played.lines < best.lines;
        if (m_situation.bigClearsPay() && best.spin != Spin::None && best.lines > 0 && lesser &&
            played.lines < 4)
            return Reason{Flaw::MissedSpin, best.lines};
        return std::nullopt;
    }

    [[nodiscard]] Finding brokeBackToBack() const
    {
        const auto breaks = [](const Ply& ply) {
            return ply.clear.lines > 0 && !ply.clear.isDifficult();
        };
        const bool pays = m_situation.aim == Aim::Attack ||
                          (m_situation.bigClearsPay() && m_rules.scoring.backToBackPercent > 100);
        if (pays && m_situation.streak.backToBack && breaks(m_played.ply) && !breaks(m_best.ply))
            return Reason{Flaw::BrokeBackToBack, m_played.ply.clear.lines};
        return std::nullopt;
    }

    [[nodiscard]] bool hasSpinSlot(const Board& board) const
    {
        return std::ranges::any_of(placesFor(board, PieceType::T), [&](const Placement& place) {
            return place.spin == Spin::Full &&
                   boardAfter(board, place.type, place.cells).filledCount() <
                       board.filledCount() + 4;
        });
    }

    [[nodiscard]] Finding spoiledSpin() const
    {
        if (m_situation.bigClearsPay() && m_rules.scoring.spins &&
            !m_played.ply.clear.isDifficult() && hasSpinSlot(m_situation.board) &&
            !hasSpinSlot(m_played.board) && hasSpinSlot(m_best.board))
            return Reason{Flaw::SpoiledSpin};
        return std::nullopt;
    }

    [[nodiscard]] Finding noPlaceForNext() const
    {
        const std::size_t index = m_played.ply.afterHold && !m_situation.hold ? 2 : 1;
        if (index >= m_situation.queue.size())
            return std::nullopt;
        const PieceType next = m_situation.queue[index];
        const auto hasCleanPlace = [&](const Board& board) {
            return std::ranges::any_of(placesFor(board, next), [&](const Placement& place) {
                return cellsCoveredBy(board, {next, place.cells}).empty();
            });
        };
        if (!hasCleanPlace(m_played.board) && hasCleanPlace(m_best.board))
            return Reason{.flaw = Flaw::NoPlaceForNext, .piece = next};
        return std::nullopt;
    }

    /// The holes of the highest row with any, where the piece now lies above them.
    [[nodiscard]] std::vector<Point> nextHolesUnder(const Ply& ply) const
    {
        const Board& board = m_situation.board;
        for (int y = m_before.height - 2; y >= 0; --y) {
            std::vector<Point> holes;
            for (int x = 0; x < board.width(); ++x) {
                if (y < m_before.heights[x] && board.isFree({x, y}))
                    holes.push_back({x, y});
            }
            if (holes.empty())
                continue;
            std::erase_if(holes, [&](Point hole) {
                return std::ranges::none_of(ply.cells, [&](Point cell) {
                    return cell.x == hole.x && cell.y >= m_before.heights[hole.x];
                });
            });
            return holes;
        }
        return {};
    }

    [[nodiscard]] Finding buriedHole() const
    {
        std::vector<Point> holes = nextHolesUnder(m_played.ply);
        if (holes.empty() || m_played.shape.covering <= m_best.shape.covering ||
            m_played.ply.clear.lines > 0)
            return std::nullopt;
        const int column = holes.front().x + 1;
        return Reason{Flaw::BuriedHole, column, {}, std::move(holes)};
    }

    [[nodiscard]] Finding clearedOtherwise() const
    {
        const Clear& played = m_played.ply.clear;
        const int bestLines = m_best.ply.clear.lines;
        if (bestLines > played.lines)
            return Reason{Flaw::MissedClear, bestLines};
        if (m_situation.bigClearsPay() && bestLines == 0 && played.lines > 0 &&
            !played.isDifficult())
            return Reason{Flaw::SmallClear, played.lines};
        return std::nullopt;
    }

    [[nodiscard]] Finding deepGap() const
    {
        const int wanted = m_situation.bigClearsPay() ? 1 : 0;
        if (m_played.shape.deepWells >
            std::max({m_best.shape.deepWells, m_before.deepWells, wanted}))
            return Reason{Flaw::DeepGap};
        return std::nullopt;
    }

    [[nodiscard]] Finding worseShape() const
    {
        const int higher = m_played.shape.height - m_best.shape.height;
        const bool crowded = 2 * m_played.shape.height > m_rules.field.height;
        if (crowded && higher > 0)
            return Reason{Flaw::StackedHigh, higher};
        if (m_played.shape.bumpiness >= m_best.shape.bumpiness + 3)
            return Reason{Flaw::RoughSurface};
        if (higher >= 2)
            return Reason{Flaw::StackedHigh, higher};
        return std::nullopt;
    }

    const Situation& m_situation;
    const Rules& m_rules;
    BoardFeatures m_before;
    Aftermath m_played;
    Aftermath m_best;
};

} // namespace

Board boardAfter(Board board, PieceType type, const Cells& cells)
{
    board.place(cells, type);
    board.clearFullRows();
    return board;
}

std::vector<Point> cellsCoveredBy(const Board& board, const Ply& ply)
{
    Board placed = board;
    placed.place(ply.cells, ply.type);
    std::vector<Point> covered;
    for (int x = ply.cells.front().x; x <= ply.cells.back().x; ++x) {
        bool roofed = false;
        for (int y = placed.stackHeight() - 1; y >= 0 && board.isFree({x, y}); --y) {
            if (!placed.isFree({x, y}))
                roofed = roofed || placed.row(y) != placed.fullRow();
            else if (roofed)
                covered.push_back({x, y});
        }
    }
    return covered;
}

Reason findFlaw(const Situation& situation, const std::vector<Ply>& played,
                const std::vector<Ply>& best)
{
    return FlawFinder(situation, played, best).find();
}

} // namespace luofang
