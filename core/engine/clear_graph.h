#pragma once

#include "perfect_clear.h"

#include <memory>
#include <span>

namespace luofang {

/// The pieces to be placed, in one word: the held one first, and then the queue. With hold, a move
/// takes either of the first two.
class PieceRun {
public:
    static constexpr int capacity = 21;

    PieceRun() = default;
    /// What is beyond the capacity is left out.
    PieceRun(std::optional<PieceType> hold, std::span<const PieceType> queue);

    [[nodiscard]] int size() const { return (std::bit_width(m_bits) + 2) / 3; }
    [[nodiscard]] PieceType operator[](int index) const
    {
        return static_cast<PieceType>((m_bits >> 3 * index & 7U) - 1);
    }
    [[nodiscard]] PieceRun first(int count) const { return PieceRun(m_bits & low(count)); }
    [[nodiscard]] PieceRun without(int index) const
    {
        return PieceRun((m_bits & low(index)) | (m_bits >> 3U & ~low(index)));
    }
    [[nodiscard]] PieceRun then(PieceType type) const
    {
        return PieceRun(m_bits | std::uint64_t{indexOf(type) + 1} << 3 * size());
    }
    [[nodiscard]] std::uint64_t bits() const { return m_bits; }

private:
    explicit PieceRun(std::uint64_t bits) : m_bits(bits) {}
    static std::uint64_t low(int count)
    {
        return (std::uint64_t{1} << 3 * std::min(count, capacity)) - 1;
    }

    std::uint64_t m_bits = 0;
};

/// The stacks on the way to a perfect clear and the moves between them, found as they are asked
/// for. It serves searches that try one board with many queues, which then generate no move twice.
class ClearGraph {
public:
    using Id = std::uint32_t;

    static std::unique_ptr<ClearGraph> create(const Rules& rules);
    virtual ~ClearGraph() = default;

    /// The stack of a board from which so many lines are to be cleared.
    virtual Id stackOf(const Board& board, int lines) = 0;
    [[nodiscard]] int piecesNeeded(Id stack) const { return m_stacks[stack].needed; }
    [[nodiscard]] int untidiness(Id stack) const { return m_stacks[stack].untidiness; }
    /// Calls `visit(Id)` for the stacks that a piece leads to, the tidiest first, until that
    /// returns true. Says whether it did.
    template <class Visit>
    bool anyMove(Id from, PieceType type, Visit visit)
    {
        for (std::size_t move = firstMove(from, type); m_moves[move] != noStack; ++move) {
            if (visit(Id{m_moves[move]}))
                return true;
        }
        return false;
    }
    /// The placements that are such a move. There may be several, if they clear rows.
    virtual std::vector<Cells> placements(Id from, PieceType type, Id to) = 0;

    /// How many of a run's first pieces are different choices for the next move.
    [[nodiscard]] int choices(PieceRun pieces) const
    {
        return m_holds && pieces.size() > 1 && pieces[0] != pieces[1] ? 2
                                                                      : std::min(1, pieces.size());
    }
    /// How many pieces can play a part in clearing a stack.
    [[nodiscard]] int piecesUsable(Id stack) const
    {
        return piecesNeeded(stack) + (m_holds ? 1 : 0);
    }
    /// Whether these pieces clear the stack. Once it is full, it may say no in error.
    bool solves(Id stack, PieceRun pieces);
    /// It has as many stacks as it may keep, and finds no more moves.
    [[nodiscard]] bool isFull() const;

protected:
    explicit ClearGraph(bool holds);

    Id addStack(int needed, int surplus, int untidiness);
    virtual void findMoves(Id from, PieceType type, std::vector<Id>& to) = 0;

private:
    static constexpr Id noStack = ~Id{0};

    struct Known {
        std::array<std::uint32_t, pieceTypeCount> moves{}; ///< into `m_moves`; 0 until found
        std::uint8_t needed = 0;
        std::uint8_t surplus = 0;
        std::uint16_t untidiness = 0;
    };
    struct Answer {
        std::uint64_t pieces = 0;
        Id stack = noStack;
        bool solves = false;
    };

    std::size_t firstMove(Id from, PieceType type);
    Answer& answerSlot(Id stack, PieceRun pieces);

    bool m_holds;
    std::vector<Known> m_stacks;
    std::vector<Id> m_moves{noStack}; ///< lists that end in `noStack`
    std::vector<Id> m_found;
    std::vector<Answer> m_answers;
};

} // namespace luofang
