#include "fumen_opener.h"

#include "core/engine/placements.h"
#include "core/engine/stack.h"
#include "first_bag.h"
#include "opener_file.h"
#include "reading.h"
#include "tilings.h"

#include <QCoreApplication>

namespace luofang {
namespace {

constexpr int mostOpenerPages = 100;
constexpr int fewestOpenerPieces = 3;
/// Two bags, and the spins of a third.
constexpr int mostPicturePieces = 16;

bool canBeBuilt(const OpenerStage& stage)
{
    return Construction(lenientRules(), stage.base, stage.steps).canFinish();
}

/// The step that makes a placement on a stack: spun, if it is a T that can clear rows so.
OpenerStep stepOn(const Silhouette& stack, Placement placement)
{
    placement.spin = Spin::None;
    Silhouette after = stack;
    after.add(placement.cells);
    const OpenerStep spun{{placement.type, placement.cells, Spin::Full},
                          after.fullRows() & ~stack.fullRows()};
    const bool spins =
        placement.type == PieceType::T && spun.clears != 0 && canBeBuilt({stack, {spun}});
    return spins ? spun : OpenerStep{placement};
}

/// The T-spins that a stack has ready, of at least so many lines, the largest first.
std::vector<OpenerStage> spinsOn(const Silhouette& stack, int lines)
{
    std::vector<OpenerStage> spins;
    const Rules& rules = lenientRules();
    for (const Placement& each : placementsOf(stack.board(), rules, rules.spawned(PieceType::T))) {
        if (each.spin != Spin::Full || !std::ranges::all_of(each.cells, Silhouette::contains))
            continue;
        if (const OpenerStep step = stepOn(stack, each); std::popcount(step.clears) >= lines)
            spins.push_back({stack, {step}});
    }
    std::ranges::stable_sort(spins, std::greater{}, [](const OpenerStage& stage) {
        return std::popcount(stage.steps.front().clears);
    });
    return spins;
}

/// A picture of more than a bag as two stages, of which the first has no piece twice.
std::vector<OpenerStage> splitIntoBags(const OpenerStage& whole)
{
    for (const int size : {pieceTypeCount, pieceTypeCount - 1}) {
        for (unsigned chosen = 0; chosen < 1U << whole.steps.size(); ++chosen) {
            if (std::popcount(chosen) != size)
                continue;
            OpenerStage first{whole.base};
            OpenerSteps rest;
            unsigned types = 0;
            for (std::size_t i = 0; i < whole.steps.size(); ++i) {
                const bool isFirst = (chosen >> i & 1U) != 0;
                (isFirst ? first.steps : rest).push_back(whole.steps[i]);
                types |= isFirst ? 1U << indexOf(whole.steps[i].placement.type) : 0;
            }
            if (std::popcount(types) != size || !canBeBuilt(first))
                continue;
            const RowSet full = first.built().fullRows();
            for (OpenerStep& step : rest)
                step = {lowered(step.placement, full), withoutRows(step.clears, full)};
            if (const OpenerStage second{first.built().cleared(), rest}; canBeBuilt(second))
                return {first, second};
        }
    }
    return {};
}

/// Each set of different pieces that can fill these grey cells.
std::vector<OpenerStage> fillingsOf(const Silhouette& base, const Silhouette& cells)
{
    std::vector<OpenerStage> stages;
    for (unsigned set = 1; set <= everyPiece; ++set) {
        if (4 * std::popcount(set) != cells.board().filledCount())
            continue;
        PieceCounts pieces{};
        for (std::size_t i = 0; i < pieces.size(); ++i)
            pieces[i] = static_cast<int>(set >> i & 1U);
        for (const OpenerSteps& tiling : tilingsOf(cells, pieces)) {
            if (canBeBuilt({base, tiling})) {
                stages.push_back({base, tiling});
                break;
            }
        }
    }
    return stages;
}

class FumenOpener {
    Q_DECLARE_TR_FUNCTIONS(FumenOpener)

public:
    Result<Opener> read(const FumenPages& pages)
    {
        if (pages.size() > mostOpenerPages)
            return Error{tr("An opener may have at most %1 pages.").arg(mostOpenerPages)};
        for (std::size_t page = 0; page < pages.size(); ++page) {
            Status taken = takeField(pages[page].field.board());
            if (taken && pages[page].piece)
                taken = takePiece(*pages[page].piece);
            if (!taken)
                return Error{tr("Page %1: %2").arg(page + 1).arg(taken.error().message)};
        }
        endMoves();
        return finished();
    }

private:
    [[nodiscard]] Silhouette stack() const { return m_moves.built().cleared(); }

    void add(const OpenerStage& stage)
    {
        const auto isSame = [&](const OpenerStage& other) {
            return other.base == stage.base &&
                   std::ranges::is_permutation(other.steps, stage.steps, {}, &OpenerStep::placement,
                                               &OpenerStep::placement);
        };
        if (std::ranges::none_of(m_opener.stages, isSame))
            m_opener.stages.push_back(stage);
        m_moves = {stage.built().cleared()};
    }

    void endMoves()
    {
        if (!m_moves.steps.empty())
            add(OpenerStage(m_moves));
    }

    Status takePiece(const CentredPiece& piece)
    {
        const Silhouette built = m_moves.built();
        const Placement placement = restored({piece.type, piece.cells()}, built.fullRows());
        if (!std::ranges::all_of(placement.cells, Silhouette::contains) ||
            !canBeBuilt({built, {{placement}}}))
            return Error{tr("The %1 cannot get to its place.").arg(letterOf(piece.type))};
        m_moves.steps.push_back(stepOn(built, placement));
        if (m_moves.steps.size() == pieceTypeCount)
            endMoves();
        return Done{};
    }

    /// A field may go on from any earlier picture, or from a spin that one leaves ready.
    Status takeField(const Board& field)
    {
        const Silhouette cells(field);
        if (cells == stack())
            return Done{};
        endMoves();
        const std::vector latestFirst(m_opener.stages.rbegin(), m_opener.stages.rend());
        for (const OpenerStage& stage : latestFirst) {
            const Silhouette left = stage.built().cleared();
            if (left.firstCell() && takePicture(field, left, {}))
                return Done{};
            for (const OpenerStage& spin : spinsOn(left, 1)) {
                if (const Silhouette spun = spin.built().cleared();
                    spun.firstCell() && takePicture(field, spun, spin))
                    return Done{};
            }
        }
        return takePicture(field, {}, {});
    }

    Status takePicture(const Board& field, const Silhouette& base,
                       const std::optional<OpenerStage>& before)
    {
        const Result<std::vector<OpenerStage>> stages = stagesOf(field, base);
        if (!stages)
            return stages.error();
        if (before)
            add(*before);
        m_moves = {base};
        for (const OpenerStage& stage : *stages)
            add(stage);
        return Done{};
    }

    static Result<std::vector<OpenerStage>> stagesOf(const Board& field, const Silhouette& base)
    {
        const Error unbuilt{tr("Its pieces cannot be placed so, on an empty board or on an "
                               "earlier page.")};
        if (!Silhouette(field).covers(base))
            return unbuilt;
        Silhouette added;
        bool hasGrey = false;
        QStringList rows;
        for (int y = field.stackHeight() - 1; y >= 0; --y) {
            QString& row = rows.emplace_back();
            for (int x = 0; x < Silhouette::width; ++x) {
                const Cell cell = base.has({x, y}) ? Cell::Empty : field.at({x, y});
                row += QChar(base.has({x, y}) ? 'X' : letterOf(cell));
                hasGrey |= cell == Cell::Garbage;
                if (cell != Cell::Empty)
                    added.add(Point{x, y});
            }
        }
        if (!added.firstCell())
            return std::vector<OpenerStage>{};

        std::vector<OpenerStage> stages;
        if (hasGrey) {
            stages = fillingsOf(base, added);
        } else if (Result<OpenerStage> stage = parseOpenerStage(rows, mostPicturePieces); !stage) {
            return stage.error();
        } else {
            stages = buildable(*stage);
        }
        return stages.empty() ? Result<std::vector<OpenerStage>>(unbuilt) : stages;
    }

    /// With its T spun if that completes rows, and in two stages if it has more than a bag.
    static std::vector<OpenerStage> buildable(OpenerStage stage)
    {
        for (OpenerStep& step : stage.steps) {
            Silhouette others = stage.built();
            others.remove(step.placement.cells);
            step = stepOn(others, step.placement);
        }
        if (stage.steps.size() > pieceTypeCount + 1)
            return splitIntoBags(stage);
        return canBeBuilt(stage) ? std::vector{stage} : std::vector<OpenerStage>{};
    }

    Result<Opener> finished()
    {
        std::vector<OpenerStage>& stages = m_opener.stages;
        if (stages.empty() || stages.front().steps.size() < fewestOpenerPieces)
            return Error{tr("An opener must begin with at least %1 pieces on an empty board.")
                             .arg(fewestOpenerPieces)};
        for (int i = 0; i < std::ssize(stages); ++i) {
            if (!m_opener.stagesAfter(i).empty())
                continue;
            if (const auto spins = spinsOn(stages[i].built().cleared(), 2); !spins.empty())
                add(spins.front());
        }
        m_opener.endsInClear = std::ranges::all_of(stages, [](const OpenerStage& stage) {
            return stage.built().fullRows() == 0 && stage.picture().stackHeight() <= 4;
        });
        if (FirstBag(m_opener).chance() > 0)
            return m_opener;
        for (const OpenerStep& step : stages.front().steps) {
            m_opener.spare = step.placement.type;
            const auto isSpare = [&](const OpenerStep& other) {
                return other.placement.type == m_opener.spare;
            };
            if (std::ranges::count_if(stages.front().steps, isSpare) > 1 &&
                FirstBag(m_opener).chance() > 0)
                return m_opener;
        }
        return Error{tr("No bag deals the pieces that this opener begins with.")};
    }

    Opener m_opener;
    OpenerStage m_moves; ///< the stack in hand, and the pieces locked on it since its last stage
};

} // namespace

Result<Opener> openerOf(const FumenPages& pages)
{
    return FumenOpener().read(pages);
}

} // namespace luofang
