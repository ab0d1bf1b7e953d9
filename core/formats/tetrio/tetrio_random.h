#pragma once

#include "core/formats/foreign/foreign_dealer.h"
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

class Dealer : public ForeignDealer {
public:
    explicit Dealer(const Options& options);

private:
    std::vector<PieceType> drawBag(bool isFirst) override;

    Generator m_generator;
    BagType m_bag;
    bool m_avoidsSzo;
};

} // namespace luofang::tetrio
