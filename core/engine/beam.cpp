#include "beam.h"

#include "core/rules/attack.h"
#include "reflection.h"

#include <tuple>
#include <utility>

namespace luofang {
namespace {

constexpr int undiscounted = 1024;
/// Longer queues than this gain little, and would spread the budget thin.
constexpr int deepest = 16;
constexpr std::int64_t firstRoundNodes = 1500;

Worth discounted(Worth worth, int discount)
{
    return static_cast<Worth>(std::int64_t{worth} * discount / undiscounted);
}

std::uint64_t digest(const Stack& stack, const SideState& side, int depth, bool chainCounts)
{
    std::uint64_t hash = 0;
    const auto mix = [&](std::uint64_t word) { hash = Random(hash ^ word).next(); };
    for (int x = 0; x < stack.width; ++x)
        mix(stack.columns[x]);
    mix(side.streak.clears << 16 | side.streak.backToBack << 12 | depth << 4 |
        (side.spare ? 1 + static_cast<int>(*side.spare) : 0));
    mix(std::uint64_t{static_cast<unsigned>(side.waiting)} << 32U | side.risen);
    if (chainCounts)
        mix(side.streak.chain);
    return hash;
}

} // namespace

bool Beam::isWorse(const Leaf& a, const Leaf& b) const
{
    return a.worth != b.worth ? a.worth < b.worth : losesTie(a, b);
}

/// A total order makes the result independent of how a library builds its heaps. This one turns
/// round with the situation, so that a mirror changes nothing.
bool Beam::losesTie(const Leaf& a, const Leaf& b) const
{
    if (a.parent != b.parent)
        return a.parent > b.parent;
    const auto rank = [&](Landing at) {
        const Placement placement = m_geometries[indexOf(at.type)].placementOf(at);
        return std::tuple(at.y, at.spin,
                          m_leftHanded ? reflected(placement, m_situation.board.width())
                                       : placement);
    };
    return rank(a.landing) > rank(b.landing);
}

Beam::Beam(Evaluator& evaluator, const Situation& situation, const Limits& limits,
           std::span<const Placement> plan)
    : m_evaluator(evaluator), m_situation(situation), m_limits(limits), m_plan(plan),
      m_leftHanded(isLeftHanded(situation, plan)), m_queue(situation.queue)
{
    const Rules& rules = situation.rules;
    m_safeHeight = rules.field.height - rules.topOut.deadRow;
    for (const PieceType type : allPieceTypes) {
        m_geometries[indexOf(type)] = Geometry(rules, type);
        for (const Point cell : rules.system().cells(rules.spawned(type))) {
            m_spawnCells[cell.x] |= RowSet{1} << cell.y;
            m_safeHeight = std::min(m_safeHeight, cell.y);
        }
    }

    SideState side{.streak = situation.streak,
                   .waiting = situation.incoming,
                   .garbageRows = situation.board.garbageRows()};
    if (rules.can.hold && situation.hold) {
        side.spare = situation.hold;
    } else if (rules.can.hold && m_queue.size() > 1) {
        side.spare = m_queue.front();
        m_queue = m_queue.subspan(1);
    }
    m_nodes.push_back({{Stack(situation.board), side}});

    m_depth = std::min(
        {static_cast<int>(m_queue.size()), limits.depth > 0 ? limits.depth : deepest, deepest});
    m_open.resize(m_depth);
    m_openAfterPlan.resize(m_depth);
    m_discounts = {undiscounted};
    for (int depth = 0; depth < m_depth; ++depth)
        m_discounts.push_back(discounted(m_discounts.back(), evaluator.patience()));
}

SearchResult Beam::run()
{
    if (m_depth == 0)
        return {};
    expandRoot();
    followPlan();

    const std::int64_t budget = std::min(m_limits.nodes, Limits::mostNodes);
    for (bool first = true; first || m_evaluated < budget - budget / 8; first = false) {
        std::int64_t nodes = budget - m_evaluated;
        // One wide round is best. But one that is cut short is wasted, so they must stay small.
        if (m_limits.stop)
            nodes = std::min(nodes, std::max(firstRoundNodes, m_evaluated / 4));
        if (!widen(nodes, !first && m_limits.stop))
            break;
    }
    return result();
}

void Beam::expandRoot()
{
    std::vector<Landing> landings;
    landings.reserve(m_situation.allowed.size());
    for (const Placement& placement : m_situation.allowed)
        landings.push_back(m_geometries[indexOf(placement.type)].landingOf(placement));

    const Node& root = m_nodes.front();
    const auto generate = [&](PieceType type) {
        const Geometry& geometry = m_geometries[indexOf(type)];
        StackBatch<FullLane> stacks;
        stacks.add(root.stack);
        m_generator.run(stacks, geometry, geometry.spawn, m_situation.gravity);
        m_generator.forEach(geometry, 0, [&](Landing landing) { landings.push_back(landing); });
    };
    if (landings.empty()) {
        const PieceType current = m_situation.queue.front();
        const PieceType other = m_situation.hold.value_or(m_queue.front());
        generate(current);
        if (root.side.spare && !m_situation.holdUsed && other != current)
            generate(other);
    }

    lookFrom(0);
    for (const Landing landing : landings) {
        m_firstMoves.push_back({{.landing = landing}});
        evaluate(root, 0, landing, 0, static_cast<int>(m_firstMoves.size()) - 1);
    }
    finishBatch(0);
}

/// Makes a node of each position along the plan, for the first round to expand.
void Beam::followPlan()
{
    const int length = std::min(static_cast<int>(m_plan.size()), m_depth);
    int parent = 0;
    for (int depth = 0; depth < length && length > 1; ++depth) {
        const Placement& placement = m_plan[depth];
        Node node = m_nodes[parent];
        const auto isFree = [&](Point cell) {
            return m_situation.board.contains(cell) &&
                   (node.stack.columns[cell.x] >> cell.y & 1U) == 0;
        };
        const bool atHand = placement.type == m_queue[depth] || placement.type == node.side.spare;
        if (!atHand || !std::ranges::all_of(placement.cells, isFree))
            break;
        const Geometry& geometry = m_geometries[indexOf(placement.type)];
        node.landing = geometry.landingOf(placement);
        if (geometry.placementOf(node.landing) != placement ||
            !play(node, node.earned, node.landing, depth))
            break;
        if (depth > 0) {
            lookFrom(depth);
            evaluate(m_nodes[parent], parent, node.landing, depth, 0);
            finishBatch(depth);
        }
        if (depth + 1 == m_depth)
            break;

        node.parent = parent;
        node.firstMove = 0;
        parent = static_cast<int>(m_nodes.size());
        m_expanded[digest(node.stack, node.side, depth + 1, m_hasSurge)] = node.earned;
        m_nodes.push_back(node);
    }
    m_planned = parent;
    m_nodes[parent].afterPlan = parent > 1;
}

/// One round of about so many nodes. False if it was stopped, or nothing was left to expand.
bool Beam::widen(std::int64_t nodes, bool mayStop)
{
    const std::int64_t end = m_evaluated + nodes;
    const std::size_t before = m_nodes.size();
    for (int depth = 1; depth < m_depth; ++depth) {
        constexpr int usualBranching = 50;
        const auto expanded =
            static_cast<std::int64_t>(m_nodes.size()) - std::max(0, m_planned - depth + 1);
        const std::int64_t branching = (m_evaluated + 2 * usualBranching) / (expanded + 2) + 1;
        const std::int64_t width = (end - m_evaluated) / (m_depth - depth) / branching;
        takeBest(depth, static_cast<int>(std::max<std::int64_t>(width, 1)));
        if (!expand(depth, mayStop))
            return false;
    }
    m_planned = 0;
    return m_nodes.size() > before;
}

/// Turns the best leaves into nodes, passing over positions already reached in a way as good.
void Beam::takeBest(int depth, int count)
{
    m_chosen.clear();
    if (depth <= m_planned)
        m_chosen.push_back(depth);
    // A plan may pay only some pieces after its end, so what follows it is sure of a share.
    const int share = (count + 3) / 4;
    Heap& others = m_open[depth];
    Heap& afterPlan = m_openAfterPlan[depth];
    for (int taken = 0; taken < count && !(others.empty() && afterPlan.empty());) {
        const bool favoursPlan = !afterPlan.empty() && (taken < share || others.empty() ||
                                                        isWorse(others.front(), afterPlan.front()));
        Heap& open = favoursPlan ? afterPlan : others;
        std::pop_heap(open.begin(), open.end(), heapOrder());
        const Leaf leaf = open.back();
        open.pop_back();

        Node node = m_nodes[leaf.parent];
        play(node, node.earned, leaf.landing, depth - 1);
        const auto [known, isNew] =
            m_expanded.try_emplace(digest(node.stack, node.side, depth, m_hasSurge), node.earned);
        if (!isNew && known->second >= node.earned)
            continue;
        known->second = node.earned;
        node.parent = leaf.parent;
        node.firstMove = leaf.firstMove;
        node.landing = leaf.landing;
        m_chosen.push_back(static_cast<int>(m_nodes.size()));
        m_nodes.push_back(node);
        ++taken;
    }
}

/// Evaluates every move from the chosen nodes. False if it was stopped.
bool Beam::expand(int depth, bool mayStop)
{
    lookFrom(depth);
    const bool finished = std::ranges::all_of(m_geometries, [&](const Geometry& geometry) {
        return expandWith(m_lowGenerator, geometry, depth, mayStop) &&
               expandWith(m_generator, geometry, depth, mayStop);
    });
    finishBatch(depth);
    return finished;
}

/// The same for one piece, and those of the nodes that suit the generator.
template <class Lane>
bool Beam::expandWith(Generator<Lane>& generator, const Geometry& geometry, int depth, bool mayStop)
{
    const int highestLow = highestLowStack(geometry, m_situation.gravity);
    const auto suits = [&](const Node& node) {
        return (geometry.type == m_queue[depth] || geometry.type == node.side.spare) &&
               (node.stack.height <= highestLow) == StackBatch<Lane>::low;
    };
    const auto nextSuited = [&](auto from) {
        return std::find_if(from, m_chosen.end(), [&](int node) { return suits(m_nodes[node]); });
    };
    for (auto next = nextSuited(m_chosen.begin()); next != m_chosen.end();) {
        if (mayStop && m_limits.stop())
            return false;
        std::array<int, StackBatch<Lane>::capacity> parents{};
        StackBatch<Lane> stacks;
        for (; next != m_chosen.end() && !stacks.isFull(); next = nextSuited(next + 1)) {
            parents[stacks.size()] = *next;
            stacks.add(m_nodes[*next].stack);
        }
        generator.run(stacks, geometry, geometry.spawn, m_situation.gravity);
        for (int lane = 0; lane < stacks.size(); ++lane) {
            const Node& from = m_nodes[parents[lane]];
            generator.forEach(geometry, lane, [&](Landing landing) {
                evaluate(from, parents[lane], landing, depth, from.firstMove);
            });
        }
    }
    return true;
}

void Beam::evaluate(const Node& from, int parent, Landing landing, int depth, int firstMove)
{
    ++m_evaluated;
    Standing& position = m_batch[m_batched] = from;
    Worth earned = from.earned;
    if (!play(position, earned, landing, depth))
        return;
    m_batchLeaves[m_batched++] = {earned, parent, landing, from.afterPlan,
                                  static_cast<std::uint16_t>(firstMove)};
    if (m_batched == Evaluator::batchSize)
        finishBatch(depth);
}

void Beam::finishBatch(int depth)
{
    const int count = std::exchange(m_batched, 0);
    std::array<Worth, Evaluator::batchSize> prospects{};
    if (count > 0)
        m_evaluator.foresee(std::span(m_batch).first(count), prospects);
    const int placed = depth + 1;
    for (int i = 0; i < count; ++i) {
        Leaf& leaf = m_batchLeaves[i];
        leaf.worth += discounted(prospects[i], m_discounts[placed]);
        FirstMove& first = m_firstMoves[leaf.firstMove];
        if (placed > first.depth || (placed == first.depth && isWorse(first.end, leaf)))
            first = {leaf, placed};
        if (placed < m_depth) {
            Heap& open = (leaf.afterPlan ? m_openAfterPlan : m_open)[placed];
            open.push_back(leaf);
            std::push_heap(open.begin(), open.end(), heapOrder());
        }
    }
}

/// Makes the move that follows `depth` others. False if it loses the game.
bool Beam::play(Standing& node, Worth& earned, Landing landing, int depth) const
{
    const Rules& rules = m_situation.rules;
    SideState& side = node.side;
    if (rules.topOut.lockOut && landing.y + side.risen >= rules.field.height)
        return false;
    if (side.spare && landing.type != m_queue[depth])
        side.spare = m_queue[depth];

    const Shape& shape = m_geometries[indexOf(landing.type)].shapes[landing.state];
    const RowSet full = node.stack.place(shape, landing.x, landing.y);
    PlacementGain gain;
    if (full == 0) {
        gain.clear = side.streak.add(rules, 0, landing.spin, false);
        if (side.waiting > 0)
            exchangeGarbage(side, gain, depth);
    } else {
        gain.clear = side.streak.add(rules, std::popcount(full), landing.spin,
                                     node.stack.height + side.risen == 0);
        side.lines += gain.clear.lines;
        if (side.garbageRows != 0) {
            gain.garbageCleared = std::popcount(full & side.garbageRows);
            side.garbageRows = withoutRows(side.garbageRows, full);
        }
        exchangeGarbage(side, gain, depth);
    }
    earned += discounted(m_evaluator.reward(gain, node.stack, side), m_discounts[depth]);
    return node.stack.height + side.risen <= m_safeHeight || !isDead(node.stack, side.risen);
}

void Beam::exchangeGarbage(SideState& side, PlacementGain& gain, int depth) const
{
    const Rules& rules = m_situation.rules;
    // Cancelling takes the oldest rows, so the young ones are the last to go.
    const int unripe = depth < std::ssize(m_situation.unripe) ? m_situation.unripe[depth] : 0;
    FightState fight{.waiting = side.waiting,
                     .ripe = std::max(0, side.waiting - unripe),
                     .garbageCleared = gain.garbageCleared,
                     .pieces = m_situation.pieces + depth,
                     .sent = m_situation.sent};
    Exchange exchange = exchangeOf(rules, gain.clear, fight);
    gain.attack = exchange.attack;
    gain.cancelled = std::min(exchange.cancelled, exchange.attack);
    if (exchange.cancelled > 0 && rules.attack.growthPerMinute > 0) {
        fight.at = m_situation.now;
        exchange = exchangeOf(rules, gain.clear, fight);
    }
    side.waiting -= exchange.cancelled + exchange.rising;
    side.risen += exchange.rising;
}

/// Counts a position as lost if any piece could not enter.
bool Beam::isDead(const Stack& stack, int risen) const
{
    const Rules& rules = m_situation.rules;
    const int room = rules.topOut.deadRow > 0 ? rules.field.height - rules.topOut.deadRow
                                              : rules.field.height + rules.field.hiddenRows;
    if (stack.height + risen > room)
        return true;
    for (int x = 0; x < stack.width; ++x) {
        if (((stack.columns[x] << risen | rowsBelow(risen)) & m_spawnCells[x]) != 0)
            return true;
    }
    return false;
}

void Beam::lookFrom(int depth)
{
    m_evaluator.expect(m_queue.subspan(depth + 1), m_situation.bag);
}

SearchResult Beam::result() const
{
    std::vector<FirstMove> ranked = m_firstMoves;
    std::sort(ranked.begin(), ranked.end(), [&](const FirstMove& a, const FirstMove& b) {
        return a.depth != b.depth ? a.depth > b.depth : isWorse(b.end, a.end);
    });
    const bool allLose = !ranked.empty() && ranked.front().depth < m_depth;
    const auto placementOf = [&](Landing at) {
        return m_geometries[indexOf(at.type)].placementOf(at);
    };

    SearchResult result{.nodes = m_evaluated, .depth = m_depth};
    result.candidates.reserve(ranked.size());
    for (const auto& [end, depth] : ranked) {
        std::vector<Placement> line{placementOf(end.landing)};
        for (int node = end.parent; node > 0; node = m_nodes[node].parent)
            line.push_back(placementOf(m_nodes[node].landing));
        std::reverse(line.begin(), line.end());
        // Of two lines that lose, the longer is better.
        const Value value = allLose || depth == 0
                                ? lostValue - 100 * (m_depth - depth)
                                : std::max(end.worth / worthPerValue, lostValue + 1);
        result.candidates.push_back({line.front(), value, std::move(line)});
    }
    return result;
}

} // namespace luofang
