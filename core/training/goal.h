#pragma once

#include "core/game/game.h"

#include <QCoreApplication>

namespace luofang {

enum class Attempt : std::uint8_t { Open, Solved, Failed };

/// What a puzzle asks for.
struct Goal {
    Q_DECLARE_TR_FUNCTIONS(Goal)

public:
    enum class Kind : std::uint8_t {
        Lines, ///< `lines` in all
        Quad,
        TSpin, ///< one that clears `lines`
        Dig,   ///< leave no garbage
        PerfectClear,
        Shape,     ///< build `shape`, in any colours
        AllPieces, ///< place the whole queue
    };

    Kind kind = Kind::Lines;
    int lines = 1;
    int pieces = 0; ///< the most that may be placed; 0: all that there are
    Board shape;

    /// Judges a game that has made these locks since the puzzle began.
    [[nodiscard]] Attempt judge(const Events& locks, const Game& game) const;
    /// As a translated sentence.
    [[nodiscard]] QString text() const;

private:
    [[nodiscard]] bool isMet(const Events& locks, const Game& game) const;
    [[nodiscard]] QString task() const;
};

/// Whether the same cells are filled, whatever their colours.
bool haveSameShape(const Board& a, const Board& b);

} // namespace luofang
