#include "guide.h"

#include "goal.h"

namespace luofang {

void Guide::add(PieceType type, const Cells& cells)
{
    m_steps.push_back({m_end, type, cells});
    m_end.place(cells, type);
    m_end.clearFullRows();
}

std::optional<Guide::Step> Guide::next(int placed, const Board& board) const
{
    if (placed < 0 || placed >= size() || !haveSameShape(m_steps[placed].before, board))
        return std::nullopt;
    return m_steps[placed];
}

} // namespace luofang
