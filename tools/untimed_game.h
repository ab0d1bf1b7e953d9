#pragma once

#include "core/engine/situation.h"

#include <deque>

namespace luofang {

/// A game without time, in which placements are simply put down: the fastest way to self-play.
class UntimedGame {
public:
    /// Takes the rules, the aim and the gravity from `blank`.
    UntimedGame(Situation blank, std::uint64_t seed);

    [[nodiscard]] const Situation& situation() const { return m_situation; }
    /// What was left in the bag before each piece of the queue was drawn.
    [[nodiscard]] const std::deque<PieceSet>& bags() const { return m_bags; }

    /// Starts over on this board, with the same pieces to come.
    void setBoard(const Board& board) { m_situation.board = board; }

    Clear play(const Placement& placement);
    /// As `play`, but as the search sees it: rows that rise stay out of the board until `settle`.
    Clear playInLine(const Placement& placement);
    [[nodiscard]] int unsettledRows() const { return static_cast<int>(m_risen.size()); }
    void settle();
    /// Queues an attack with one hole.
    void receive(int rows);

private:
    void deal();
    PieceType take();

    Situation m_situation;
    Randomizer m_randomizer;
    Random m_holeRandom;
    std::deque<PieceSet> m_bags;
    std::deque<int> m_holes;  ///< of the waiting rows
    std::vector<int> m_risen; ///< the holes of the unsettled rows
};

} // namespace luofang
