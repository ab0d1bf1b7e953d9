#pragma once

#include "core/engine/clear_graph.h"
#include "reading.h"

#include <unordered_set>

namespace luofang {

/// A way to go on with an opener, with known pieces. Its cells are in the rows of the stack that it
/// was made for, which keeps all its clears.
struct BuildPlan {
    /// How far it leads. Spins that only wait for their T count as made.
    enum class Reach : std::uint8_t {
        Nowhere,
        Stage,    ///< to the end of the stage in hand, after which no next one fits
        Finished, ///< through all that the opener requires
        Whole,    ///< on to the end of its book, or to its perfect clear
    };
    struct Move {
        Placement placement;
        int stage = 0; ///< later ones are higher
    };

    Reach reach = Reach::Nowhere;
    std::vector<Move> moves;
    /// The spins that stand ready after those moves.
    std::vector<Move> spins;
    Reading end; ///< that lacks those spins, if there are any
};

/// Finds plans under plain SRS, with hold. In `pieces`, the held piece comes first.
class BuildPlanner {
public:
    /// A perfect clear is looked for once it takes no more pieces than this.
    static constexpr int longestClear = 7;

    BuildPlanner();

    /// The plan that leads furthest.
    BuildPlan plan(const Reading& reading, const Silhouette& stack,
                   std::span<const PieceType> pieces, bool endsInClear);
    /// Whether these pieces finish the opener, or can all be placed in it but for one in hold.
    bool lasts(const Reading& reading, const Silhouette& stack, std::span<const PieceType> pieces);
    /// The moves of a perfect clear; none if there is none.
    std::vector<BuildPlan::Move> clearOf(const Silhouette& stack,
                                         std::span<const PieceType> pieces);

private:
    /// The choice is between `held` and the first of `queue`.
    struct Hand {
        std::optional<PieceType> held;
        std::span<const PieceType> queue;
    };

    bool search(const Reading& reading, const Silhouette& stack, const Hand& hand);
    bool searchSteps(const Reading& reading, std::size_t lack, const Silhouette& stack,
                     const Hand& hand);
    /// Takes the moves so far as the best plan if they are, and says whether to stop.
    bool consider(const Reading& reading, const Silhouette& stack, const Hand& hand);
    void begin(const Reading& reading, const Silhouette& stack, std::span<const PieceType> pieces);

    Rules m_rules;
    std::unique_ptr<ClearGraph> m_clears;
    bool m_endsInClear = false;
    bool m_mayRunOut = false;
    BuildPlan m_best;
    std::vector<BuildPlan::Move> m_moves;
    std::unordered_set<std::uint64_t> m_seen;
};

} // namespace luofang
