#pragma once

#include "core/field/piece.h"

#include <string_view>
#include <vector>

namespace luofang::jstris {

/// Deals bags by Baagøe's Alea generator, and remembers the pieces.
class AleaDealer {
public:
    /// A sprint does not start with an S or a Z.
    AleaDealer(std::u16string_view seed, bool isSprint);

    PieceType take();
    /// The pieces taken, and this many after them.
    std::vector<PieceType> sequence(int previews);

private:
    double draw();
    void addBag();

    std::array<double, 3> m_state{};
    double m_carry = 1;
    std::vector<PieceType> m_pieces;
    std::size_t m_taken = 0;
};

} // namespace luofang::jstris
