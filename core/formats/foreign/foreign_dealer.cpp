#include "foreign_dealer.h"

namespace luofang {

void ForeignDealer::drawUpTo(std::size_t count)
{
    while (m_pieces.size() < count) {
        const std::vector<PieceType> bag = drawBag(m_pieces.empty());
        m_pieces.insert(m_pieces.end(), bag.begin(), bag.end());
    }
}

PieceType ForeignDealer::take()
{
    drawUpTo(m_taken + 1);
    return m_pieces[m_taken++];
}

std::vector<PieceType> ForeignDealer::sequence(int previews)
{
    const std::size_t size = m_taken + previews;
    drawUpTo(size);
    return {m_pieces.begin(), m_pieces.begin() + static_cast<std::ptrdiff_t>(size)};
}

} // namespace luofang
