#pragma once

#include "evaluator.h"
#include "generator.h"

#include <deque>
#include <unordered_map>

namespace luofang {

/// A beam search that can be widened. Each round goes down the queue once and expands, for each
/// piece, the best positions not yet expanded. So it can end after any round with whole lines.
class Beam {
public:
    /// With a `plan`, its first placement must be the only one that the situation allows.
    Beam(Evaluator& evaluator, const Situation& situation, const Limits& limits,
         std::span<const Placement> plan = {});

    SearchResult run();

private:
    /// A position that is expanded.
    struct Node : Standing {
        Worth earned = 0; ///< on the way here
        int parent = -1;
        int firstMove = -1;
        Landing landing;
        bool afterPlan = false; ///< the whole plan was played on the way here
    };

    /// A position that is only evaluated.
    struct Leaf {
        Worth worth = 0;
        int parent = 0;
        Landing landing;
        bool afterPlan = false;
        std::uint16_t firstMove = 0;
    };
    using Heap = std::vector<Leaf>;

    /// The deepest and best end of the lines that begin with one move.
    struct FirstMove {
        Leaf end;
        int depth = 0; ///< 0: the move itself loses
    };

    [[nodiscard]] bool isWorse(const Leaf& a, const Leaf& b) const;
    [[nodiscard]] bool losesTie(const Leaf& a, const Leaf& b) const;
    [[nodiscard]] auto heapOrder() const
    {
        return [this](const Leaf& a, const Leaf& b) { return isWorse(a, b); };
    }
    void expandRoot();
    void followPlan();
    bool widen(std::int64_t nodes, bool mayStop);
    void takeBest(int depth, int count);
    bool expand(int depth, bool mayStop);
    template <class Lane>
    bool expandWith(Generator<Lane>& generator, const Geometry& geometry, int depth, bool mayStop);
    void evaluate(const Node& from, int parent, Landing landing, int depth, int firstMove);
    void finishBatch(int depth);
    bool play(Standing& node, Worth& earned, Landing landing, int depth) const;
    void exchangeGarbage(SideState& side, PlacementGain& gain, int depth) const;
    [[nodiscard]] bool isDead(const Stack& stack, int risen) const;
    void lookFrom(int depth);
    [[nodiscard]] SearchResult result() const;

    Evaluator& m_evaluator;
    const Situation& m_situation;
    const Limits& m_limits;
    std::span<const Placement> m_plan;
    bool m_leftHanded; ///< ties are broken as in the mirror
    std::array<Geometry, pieceTypeCount> m_geometries;
    std::array<RowSet, Board::maxWidth> m_spawnCells{};
    int m_safeHeight = 0;
    bool m_hasSurge = m_situation.rules.attack.surgeFrom > 0;
    std::span<const PieceType> m_queue; ///< without the spare piece
    int m_depth = 0;
    std::vector<int> m_discounts; ///< by depth, in 1024ths

    Generator<LowLane> m_lowGenerator;
    Generator<FullLane> m_generator;
    std::deque<Node> m_nodes;
    std::vector<Heap> m_open;          ///< by the pieces placed
    std::vector<Heap> m_openAfterPlan; ///< the same for lines that go on from the plan's end
    int m_planned = 0;         ///< nodes 1 to this lie along the plan, and wait to be expanded
    std::vector<int> m_chosen; ///< the nodes to expand next
    std::unordered_map<std::uint64_t, Worth> m_expanded;
    std::vector<FirstMove> m_firstMoves;
    /// The positions that wait for the evaluator, and their leaves, which lack the prospects.
    std::array<Standing, Evaluator::batchSize> m_batch;
    std::array<Leaf, Evaluator::batchSize> m_batchLeaves;
    int m_batched = 0;
    std::int64_t m_evaluated = 0;
};

} // namespace luofang
