#include "tbp_message.h"

#include <algorithm>
#include <bit>

namespace luofang::tbp {

Cells Move::cells() const
{
    static constexpr std::array<Cells, pieceTypeCount> north{{
        {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},  // I
        {{{-1, 0}, {-1, 1}, {0, 0}, {1, 0}}}, // J
        {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},  // L
        {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},   // O
        {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},  // S
        {{{-1, 0}, {0, 0}, {0, 1}, {1, 0}}},  // T
        {{{-1, 1}, {0, 0}, {0, 1}, {1, 0}}},  // Z
    }};
    Cells result = north[indexOf(type)];
    for (Point& cell : result) {
        for (std::size_t turn = 0; turn < indexOf(orientation); ++turn)
            cell = {cell.y, -cell.x};
        cell = cell + centre;
    }
    std::sort(result.begin(), result.end());
    return result;
}

Move Move::covering(PieceType type, const Cells& cells, Spin spin)
{
    Move move{.type = type, .spin = spin};
    for (const Rotation orientation : allRotations) {
        move.orientation = orientation;
        for (const Point centre : cells) {
            move.centre = centre;
            if (move.cells() == cells)
                return move;
        }
    }
    return move;
}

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
    streak.add(lines, move.spin, board.isEmpty());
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
