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
    Beam(Evaluator& evaluator, const Situation& situation, const Limits& limits);

    SearchResult run();

private:
    /// A position that is expanded.
    struct Node {
        Stack stack;
        SideState side;
        Worth earned = 0; ///< on the way here
        int parent = -1;
        int firstMove = -1;
        Landing landing;
    };

    /// A position that is only evaluated.
    struct Leaf {
        Worth worth = 0;
        int parent = 0;
        Landing landing;
        std::uint16_t firstMove = 0;

        bool operator<(const Leaf& other) const;
    };

    /// The deepest and best end of the lines that begin with one move.
    struct FirstMove {
        Leaf end;
        int depth = 0; ///< 0: the move itself loses
    };

    void expandRoot();
    bool widen(std::int64_t nodes, bool mayStop);
    void takeBest(int depth, int count);
    bool expand(int depth, int firstNode, bool mayStop);
    void evaluate(const Node& from, int parent, Landing landing, int depth, int firstMove);
    bool play(Node& node, Landing landing, int depth) const;
    void exchangeGarbage(SideState& side, PlacementGain& gain, int depth) const;
    [[nodiscard]] bool isDead(const Stack& stack, int risen) const;
    void lookFrom(int depth);
    [[nodiscard]] SearchResult result() const;

    Evaluator& m_evaluator;
    const Situation& m_situation;
    const Limits& m_limits;
    std::array<Geometry, pieceTypeCount> m_geometries;
    std::array<RowSet, Board::maxWidth> m_spawnCells{};
    int m_safeHeight = 0;
    bool m_hasSurge = m_situation.rules.attack.surgeFrom > 0;
    std::span<const PieceType> m_queue; ///< without the spare piece
    int m_depth = 0;
    std::vector<int> m_discounts; ///< by depth, in 1024ths

    Generator<std::int64_t> m_generator;
    std::deque<Node> m_nodes;
    std::vector<std::vector<Leaf>> m_open; ///< heaps, by the pieces placed
    std::unordered_map<std::uint64_t, Worth> m_expanded;
    std::vector<FirstMove> m_firstMoves;
    std::int64_t m_evaluated = 0;
};

} // namespace luofang
