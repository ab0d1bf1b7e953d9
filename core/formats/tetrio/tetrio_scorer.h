#pragma once

#include "core/formats/foreign/foreign_board.h"
#include "tetrio_random.h"

namespace luofang::tetrio {

/// What a lock did to the board.
struct LockEffect {
    ForeignBoard::Clear clear;
    Spin spin = Spin::None;
    bool isAllClear = false;
};

/// Keeps the level, the combo and the back-to-back chain, and prices each lock.
class Scorer {
public:
    struct Award {
        std::int64_t score = 0;
        /// In the order of spending: three of a surge, the clear's own, and an all clear's.
        std::array<int, 5> packets{};
    };

    explicit Scorer(const Options& options);

    /// `chance` is drawn from only where attacks are rounded by chance.
    Award lock(const LockEffect& effect, Generator& chance);
    /// Lets gravity and attack grow, once this many frames are over.
    void endFrame(int frames);

    [[nodiscard]] double gravity() const { return m_gravity; }
    [[nodiscard]] int topCombo() const { return m_topCombo; }
    [[nodiscard]] int topChain() const { return m_topChain; }

private:
    void raiseLevel(int lines);
    /// Returns the rows of the surge that a broken chain releases.
    int extendChain(const LockEffect& effect);
    [[nodiscard]] std::int64_t scoreOf(const LockEffect& effect) const;
    [[nodiscard]] double attackOf(const LockEffect& effect) const;

    AttackOptions m_attack;
    LevelOptions m_levels;
    double m_gravity;
    double m_gravityIncrease;
    int m_gravityMargin;
    double m_multiplier;
    int m_level;
    int m_levelLines = 0;
    int m_combo = 0;
    int m_chain = 0;
    int m_topCombo = 0;
    int m_topChain = 0;
};

} // namespace luofang::tetrio
