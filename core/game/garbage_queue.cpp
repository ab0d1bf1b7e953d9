#include "garbage_queue.h"

#include <algorithm>

namespace luofang {

int GarbageQueue::ripeRows(Time time) const
{
    int total = 0;
    for (int i = 0; i < size && packets[i].ripeAt <= time; ++i)
        total += packets[i].rows;
    return total;
}

void GarbageQueue::push(Packet packet)
{
    constexpr int mostRows = 10'000;
    if (size < std::ssize(packets))
        packets[size++] = packet;
    else
        packets.back().rows = std::min(packets.back().rows + packet.rows, mostRows);
}

int GarbageQueue::pop()
{
    const int hole = packets.front().hole;
    if (--packets.front().rows == 0) {
        std::shift_left(packets.begin(), packets.end(), 1);
        --size;
    }
    return hole;
}

} // namespace luofang
