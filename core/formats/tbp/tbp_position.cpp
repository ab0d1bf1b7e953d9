#include "tbp_message.h"

#include <bit>

namespace luofang::tbp {

bool Start::play(const Move& move)
{
    if (queue.empty() || !board.fits(move.cells()))
        return false;
    if (move.type != queue.front()) {
        if (hold ? *hold != move.type : queue.size() < 2 || queue[1] != move.type)
            return false;
        const bool wasEmpty = !hold;
        hold = queue.front();
        if (wasEmpty)
            queue.erase(queue.begin());
    }
    queue.erase(queue.begin());
    board.place(move.cells(), move.type);
    const int lines = std::popcount(board.clearFullRows());
    static const Rules plainRules;
    streak.add(plainRules, lines, move.spin, board.isEmpty());
    return true;
}

void Start::reveal(PieceType piece)
{
    queue.push_back(piece);
    if (!bag)
        return;
    const auto left = static_cast<PieceSet>(*bag & ~(1U << indexOf(piece)));
    bag = left == 0 ? everyPiece : left;
}

} // namespace luofang::tbp
