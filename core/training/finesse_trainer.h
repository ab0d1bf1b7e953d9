#pragma once

#include "core/coach/finesse.h"

namespace luofang {

/// Deals every place of every piece as a target, in shuffled rounds, and repeats each until it is
/// reached with the fewest presses.
class FinesseTrainer {
public:
    enum class Try : std::uint8_t { Clean, WrongPlace, TooManyKeys };

    FinesseTrainer(Setup setup, std::uint64_t seed);

    [[nodiscard]] const FinesseTarget& target() const { return m_targets[m_next]; }
    /// An empty board with the target's piece alone.
    [[nodiscard]] Setup setup() const;

    /// Judges a lock, given what a `FinesseCounter` made of it. A clean one moves on.
    Try judge(const Event& locked, const Finesse& finesse);

    /// Whether the present target has been missed.
    [[nodiscard]] bool isRepeating() const { return m_isRepeating; }
    /// Targets in a row that were clean at the first try.
    [[nodiscard]] int streak() const { return m_streak; }
    /// The targets that are done in this round, and how many it has.
    [[nodiscard]] int done() const { return static_cast<int>(m_next); }
    [[nodiscard]] int roundSize() const { return static_cast<int>(m_targets.size()); }

private:
    void shuffle();

    Setup m_setup;
    Random m_random;
    std::vector<FinesseTarget> m_targets;
    std::size_t m_next = 0;
    bool m_isRepeating = false;
    int m_streak = 0;
};

} // namespace luofang
