#include "game_state.h"

namespace luofang {

int GarbageQueue::rows() const
{
    int total = 0;
    for (int i = 0; i < size; ++i)
        total += attacks[i].rows;
    return total;
}

void GarbageQueue::push(Attack attack)
{
    constexpr int mostRows = 10'000;
    if (size < std::ssize(attacks))
        attacks[size++] = attack;
    else
        attacks.back().rows = std::min(attacks.back().rows + attack.rows, mostRows);
}

int GarbageQueue::pop()
{
    const int hole = attacks.front().hole;
    if (--attacks.front().rows == 0) {
        std::shift_left(attacks.begin(), attacks.end(), 1);
        --size;
    }
    return hole;
}

} // namespace luofang
