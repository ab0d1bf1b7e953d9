#include "rehearsal.h"

#include "core/book/construction.h"
#include "core/engine/path_finder.h"

#include <algorithm>

namespace luofang {
namespace {

/// More than the longest opener, and the wait for its last T.
constexpr int piecesDealt = 8 * pieceTypeCount;
/// The first so many deals must lead to the opener's very end. An opener of the player's own may
/// suit one bag in thousands.
constexpr int choosyDeals = 40;
constexpr int mostDeals = 20'000;

bool hasSpins(const Opener& opener)
{
    return std::ranges::any_of(opener.stages, [](const OpenerStage& stage) {
        return std::ranges::any_of(stage.steps, &OpenerStep::clears);
    });
}

/// The steps that a reading lacks, and those of the stages that may follow.
OpenerSteps stepsAhead(const Reading& reading)
{
    OpenerSteps steps;
    for (const Reading::Lack& lack : reading.lacks)
        steps.insert(steps.end(), lack.steps.begin(), lack.steps.end());
    for (const int next : reading.nextNodes()) {
        for (const OpenerSteps& tiling : reading.tree->nodes[next].tilings) {
            for (const OpenerStep& step : tiling)
                steps.push_back(step.restored(reading.cleared));
        }
    }
    return steps;
}

/// A piece that could be placed before a move and cannot after it, or else any that is lacking.
PieceType shutOutBy(const Reading& after, const Silhouette& before, const TracedMove& move)
{
    const OpenerSteps steps = stepsAhead(after);
    const auto isShut = [&](const OpenerStep& step) {
        return Construction(lenientRules(), before, {step}).placementOf(0, 0) &&
               !Construction(lenientRules(), move.after, {step}).placementOf(0, 0);
    };
    const auto shut = std::ranges::find_if(steps, isShut);
    return (shut == steps.end() ? steps.front() : *shut).placement.type;
}

/// Whether keys can make a plan's moves, under the setup's rules and with its handling.
bool canBePlayed(const BuildPlan& plan, Silhouette stack, Setup setup)
{
    setup.mode.gravity = false;
    setup.rules.can.hold = false;
    for (const std::vector<BuildPlan::Move>& moves : {plan.moves, plan.spins}) {
        for (const BuildPlan::Move& move : moves) {
            const Placement step = lowered(move.placement, stack.fullRows());
            setup.position = {stack.cleared().board(), {step.type}};
            const auto isStep = [&](const Placement& each) {
                return OpenerStep{step}.isMadeBy(each, 0);
            };
            if (!setup.position.board->isOpenAbove(step.cells) &&
                std::ranges::none_of(reachablePlacements(Game(setup)), isStep))
                return false;
            stack.add(move.placement.cells);
        }
    }
    return true;
}

/// To stop a piece in mid-air and tuck it in is fiddly, and without gravity a soft drop that goes
/// straight to the floor cannot do it at all.
bool tucksInMidAir(const BuildPlan& plan, Setup setup)
{
    setup.handling.softDropFactor = 0;
    return !canBePlayed(plan, {}, std::move(setup));
}

} // namespace

Repertoire::Repertoire(const std::vector<Opener>& openers)
{
    for (const Opener& opener : openers) {
        for (const Opener& form : {opener, opener.mirrored()})
            m_forms.push_back({form, StageTree(form)});
    }
}

const Repertoire::Form& Repertoire::formOf(const Reading& reading) const
{
    return *std::ranges::find(m_forms, reading.tree, [](const Form& form) { return &form.tree; });
}

Rehearsal::Rehearsal(std::shared_ptr<Repertoire> repertoire, Setup setup,
                     const std::atomic<bool>* cancelled)
    : m_repertoire(std::move(repertoire))
{
    using enum BuildPlan::Reach;
    Random seeds(setup.seed);
    const auto& forms = m_repertoire->forms();
    std::pair best(Nowhere, setup);
    for (int tries = 0; tries < mostDeals && (cancelled == nullptr || !*cancelled); ++tries) {
        // With several to choose from, the bag is to decide and not what follows it.
        const bool isChoosy = tries < choosyDeals && forms.size() == 2;
        if (best.first >= (isChoosy ? Whole : tries < 10 * choosyDeals ? Finished : Stage))
            break;
        setup.seed = seeds.next();
        setup.position.hold = forms[seeds.below(static_cast<int>(forms.size()))].opener.spare;
        deal(setup);
        if (m_plan.reach > best.first && (tries >= choosyDeals || !tucksInMidAir(m_plan, setup)))
            best = {m_plan.reach, setup};
    }
    if (best.second != m_setup)
        deal(best.second);
}

void Rehearsal::deal(const Setup& setup)
{
    m_setup = setup;
    m_pieces.clear();
    if (setup.position.hold)
        m_pieces.push_back(*setup.position.hold);
    Randomizer bags(setup.rules.randomizer, setup.seed, setup.revision);
    std::generate_n(std::back_inserter(m_pieces), piecesDealt, [&] { return bags.draw(); });
    m_lines.clear();
    for (const Repertoire::Form& form : m_repertoire->forms()) {
        if (form.opener.spare == setup.position.hold)
            m_lines.push_back({{&form.tree}});
    }
    m_form = &m_repertoire->forms().front();
    replan();
}

bool Rehearsal::isComplete(const Line& line)
{
    const Reading rest = line.reading.withPayOffs().required();
    return rest.node != 0 && rest.lacks.empty() && !rest.mustGoOn();
}

BuildPlan Rehearsal::planOf(const Line& line) const
{
    if (!line.isFree) {
        return m_repertoire->planner().plan(line.reading, m_stack, m_pieces,
                                            m_repertoire->formOf(line.reading).opener.endsInClear);
    }
    BuildPlan plan{BuildPlan::Reach::Finished};
    for (const Reading::Lack& lack : line.reading.lacks) {
        for (const OpenerStep& step : lack.steps)
            plan.spins.push_back({step.placement, lack.node});
    }
    return plan;
}

void Rehearsal::replan()
{
    using enum BuildPlan::Reach;
    m_plan = {};
    const Repertoire::Form* before = m_form;
    std::ranges::stable_partition(
        m_lines, [&](const Line& line) { return line.reading.tree == &before->tree; });
    for (const Line& line : m_lines) {
        const Repertoire::Form& form = m_repertoire->formOf(line.reading);
        // An opener that can be finished does not give way to another.
        if (m_plan.reach == Whole || (m_plan.reach == Finished && form.opener.id != opener().id))
            break;
        if (BuildPlan plan = planOf(line); plan.reach > m_plan.reach) {
            m_plan = std::move(plan);
            m_form = &form;
        }
    }
    if (m_isSetUp && m_plan.reach != Whole && opener().endsInClear) {
        if (auto clear = m_repertoire->planner().clearOf(m_stack, m_pieces); !clear.empty())
            m_plan = {Whole, std::move(clear)};
    }
}

std::vector<Rehearsal::Line> Rehearsal::linesAfter(const TracedMove& move) const
{
    std::vector<Line> lines;
    for (const Line& line : m_lines) {
        std::vector<Reading> readings;
        if (!line.isFree)
            line.reading.follow(move, readings);
        for (Reading& reading : readings)
            lines.push_back({std::move(reading)});

        Reading rest = line.reading.withPayOffs();
        if (rest.node == 0 || rest.lacks.empty() || !rest.lacksOnlyClears() || rest.mustGoOn())
            continue;
        rest.strikeOff(move);
        lines.push_back({std::move(rest), true});
    }
    std::erase_if(lines, [&](const Line& line) { return !line.reading.canBeSupplied(move.after); });
    std::ranges::stable_partition(lines, [](const Line& line) { return !line.isFree; });
    return lines;
}

bool Rehearsal::lasts(int inSight) const
{
    const auto seen = std::span(m_pieces).first(std::min<std::size_t>(inSight, m_pieces.size()));
    return std::ranges::any_of(m_lines, [&](const Line& line) {
        return line.isFree || m_repertoire->planner().lasts(line.reading, m_stack, seen);
    });
}

std::optional<Slip> Rehearsal::play(const Placement& placement, int inSight)
{
    TracedMove move{restored(placement, m_stack.fullRows()), m_stack};
    const auto piece = std::ranges::find(m_pieces, placement.type);
    if (piece == m_pieces.end() || !std::ranges::all_of(move.placement.cells, Silhouette::contains))
        return Slip{Slip::Kind::BlocksSpin, placement.type};
    move.after.add(move.placement.cells);

    Rehearsal next = *this;
    next.m_pieces.erase(next.m_pieces.begin() + (piece - m_pieces.begin()));
    next.m_stack = move.after;
    next.m_lines = linesAfter(move);
    ++next.m_placed;
    next.m_isSetUp =
        m_isSetUp || next.hasCleared() ||
        std::ranges::any_of(next.m_lines, [&](auto& line) { return isComplete(line); });

    const bool isPlanned = !m_plan.moves.empty() &&
                           OpenerStep{m_plan.moves.front().placement}.isMadeBy(move.placement, 0);
    if (isPlanned) {
        next.m_plan.moves.erase(next.m_plan.moves.begin());
        // Readings that follow move by move may have lost the one that the plan relies on.
        if (next.waitsForSpin())
            next.m_lines.push_back({m_plan.end});
    } else if (next.hasCleared()) {
        next.m_plan = {};
    } else {
        // A piece of the clear may come while the last of the set-up is still in hold.
        const bool mayClear = next.m_lines.empty() && opener().endsInClear &&
                              m_placed >= pieceTypeCount - 2 && !hasSpins(opener());
        next.m_isSetUp |= mayClear;
        next.replan();
        if (next.m_lines.empty() && !next.aimsAtClear())
            return slipOf(move);
        if (next.m_plan.reach < BuildPlan::Reach::Finished && !next.lasts(inSight - 1) &&
            lasts(inSight))
            return Slip{Slip::Kind::WrongOrder, placement.type};
        // The book allows turns and tucks that this player's game may not.
        if (next.waitsForSpin() && !canBePlayed(next.m_plan, next.m_stack, m_setup) &&
            canBePlayed(m_plan, m_stack, m_setup))
            return Slip{Slip::Kind::BlocksSpin, placement.type};
    }
    *this = std::move(next);
    return std::nullopt;
}

Slip Rehearsal::slipOf(const TracedMove& move) const
{
    using enum Slip::Kind;
    const PieceType piece = move.placement.type;
    for (const Line& line : m_lines) {
        std::vector<Reading> readings;
        line.reading.follow(move, readings);
        // Those of the stage in hand, and not of one whose place the piece fills by chance.
        for (const Reading& after : readings) {
            if (!after.lacks.empty() && after.node == line.reading.node)
                return {ShutsOut, piece, shutOutBy(after, m_stack, move)};
        }
        for (const OpenerStep& step : stepsAhead(line.reading)) {
            if (step.clears != 0 && step.isAt(move.placement))
                return {(move.after.fullRows() & step.clears) == step.clears ? NotSpun : SpunEarly,
                        piece};
        }
    }
    if (aimsAtClear() && m_isSetUp)
        return {LosesClear, piece};
    if (m_plan.moves.empty())
        return {BlocksSpin, piece};
    const PieceType planned = m_plan.moves.front().placement.type;
    return {planned == piece ? WrongPlace : NeededHold, piece, planned};
}

bool Rehearsal::aimsAtClear() const
{
    return opener().endsInClear && m_plan.reach == BuildPlan::Reach::Whole && !m_plan.moves.empty();
}

bool Rehearsal::isBuilt() const
{
    return m_isSetUp && (hasSpins(opener()) || !aimsAtClear());
}

std::vector<Placement> Rehearsal::outline() const
{
    std::vector<BuildPlan::Move> moves = m_plan.moves;
    moves.insert(moves.end(), m_plan.spins.begin(), m_plan.spins.end());
    std::vector<Placement> placements;
    for (const BuildPlan::Move& move : moves) {
        if (move.stage <= moves.front().stage)
            placements.push_back(lowered(move.placement, m_stack.fullRows()));
    }
    return placements;
}

} // namespace luofang
