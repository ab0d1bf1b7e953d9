#pragma once

#include "tetrio_options.h"

namespace luofang::tetrio {

/// The generator of Park and Miller, of which a game has one for pieces and one for holes.
class Generator {
public:
    explicit Generator(std::int64_t seed);

    /// From 0 up to, but not including, 1.
    double draw();
    int below(int count) { return static_cast<int>(draw() * count); }

private:
    std::int64_t m_state;
};

/// Deals a game's pieces, and remembers them.
class Dealer {
public:
    explicit Dealer(const Options& options);

    PieceType take();
    /// The pieces taken, and this many after them.
    std::vector<PieceType> sequence(int previews);

private:
    void addBag();

    Generator m_generator;
    BagType m_bag;
    bool m_avoidsSzo;
    std::vector<PieceType> m_pieces;
    std::size_t m_taken = 0;
};

} // namespace luofang::tetrio
