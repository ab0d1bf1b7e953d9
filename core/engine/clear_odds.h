#pragma once

#include "clear_graph.h"

namespace luofang {

/// What a player who counts bags knows of the pieces beyond the previews.
struct UnseenPieces {
    enum class Source : std::uint8_t { Bags, Chance, Nothing };

    /// These come first, in any order.
    std::array<std::uint8_t, pieceTypeCount> pool{};
    Source then = Source::Bags;

    /// With so many of the game's previews in sight.
    static UnseenPieces of(const Game& game, int previews);
};

/// How likely a perfect clear is after a move.
struct MoveOdds {
    ClearStep step;
    double chance = 0;
    bool isExact = false; ///< or the chance is at least this
};

/// Works out each move's chance of a perfect clear, for a player who sees one more piece after each
/// move and plays as well as that allows. It tries a few tidy moves in each position at first, and
/// then ever more, so there are lower bounds early and exact chances in the end.
class ClearOdds {
public:
    /// The problem's queue is the pieces in sight.
    ClearOdds(const Rules& rules, const ClearProblem& problem, const UnseenPieces& unseen);

    /// Does a little more. False when the chances are exact, or as good as they will get.
    bool refine(const std::atomic<bool>* cancelled = nullptr);
    /// The likeliest first, without those that have been found to have no chance.
    [[nodiscard]] std::vector<MoveOdds> moves() const;

private:
    struct Value {
        double chance = 0;
        bool isExact = true;
    };
    /// A position, as far as the player knows it.
    struct View {
        ClearGraph::Id stack = 0;
        PieceRun pieces;
        bool isHolding = false;

        /// After one of the first two pieces has been placed.
        [[nodiscard]] View after(int choice, ClearGraph::Id to) const;
    };
    struct Option {
        MoveOdds odds;
        View view;
        int breadth = 0; ///< of the last search
    };

    void addOptions(const Rules& rules, const ClearProblem& problem, int lines);
    /// Before the next piece comes into sight, and after.
    Value awaiting(const View& view, UnseenPieces unseen);
    Value choosing(const View& view, const UnseenPieces& unseen);

    std::unique_ptr<ClearGraph> m_graph;
    UnseenPieces m_unseen;
    int m_sight = 0; ///< the piece in play and the previews
    bool m_mayHoldBlind = false;
    std::vector<Option> m_options;
    int m_breadth = 1;
    std::int64_t m_work = 0;
    const std::atomic<bool>* m_cancelled = nullptr;
};

} // namespace luofang
