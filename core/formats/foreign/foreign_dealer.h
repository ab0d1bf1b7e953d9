#pragma once

#include "core/field/piece.h"

#include <vector>

namespace luofang {

/// Deals another game's pieces a bag at a time, and remembers them.
class ForeignDealer {
public:
    virtual ~ForeignDealer() = default;

    PieceType take();
    /// The pieces taken, and this many after them.
    std::vector<PieceType> sequence(int previews);

private:
    /// At least one piece.
    virtual std::vector<PieceType> drawBag(bool isFirst) = 0;
    void drawUpTo(std::size_t count);

    std::vector<PieceType> m_pieces;
    std::size_t m_taken = 0;
};

} // namespace luofang
