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

    Clear play(const Placement& placement);
    /// Queues an attack with one hole.
    void receive(int rows);

private:
    void deal();
    PieceType take();

    Situation m_situation;
    Randomizer m_randomizer;
    Random m_holeRandom;
    std::deque<PieceSet> m_bags;
    std::deque<int> m_holes; ///< of the waiting rows
};

} // namespace luofang
