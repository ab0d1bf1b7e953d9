#pragma once

#include "core/formats/foreign/foreign_dealer.h"

#include <string_view>
#include <vector>

namespace luofang::jstris {

/// Deals bags by Baagøe's Alea generator.
class AleaDealer : public ForeignDealer {
public:
    /// A sprint does not start with an S or a Z.
    AleaDealer(std::u16string_view seed, bool isSprint);

private:
    double draw();
    std::vector<PieceType> drawBag(bool isFirst) override;

    std::array<double, 3> m_state{};
    double m_carry = 1;
    bool m_isSprint;
};

} // namespace luofang::jstris
