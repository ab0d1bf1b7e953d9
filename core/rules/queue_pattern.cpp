#include "queue_pattern.h"

#include <algorithm>
#include <bit>

namespace luofang {
namespace {

/// Goes on in the first of `parts`, of which `taken` are in the queue.
bool spell(std::span<const QueuePattern::Part> parts, unsigned taken, std::vector<PieceType>& queue,
           const QueuePattern::Visit& visit)
{
    if (parts.empty())
        return visit(queue);
    if (std::popcount(taken) == parts.front().count)
        return spell(parts.subspan(1), 0, queue, visit);
    for (unsigned left = parts.front().pieces & ~taken; left != 0; left &= left - 1) {
        const int piece = std::countr_zero(left);
        queue.push_back(allPieceTypes[piece]);
        const bool goesOn = spell(parts, taken | 1U << piece, queue, visit);
        queue.pop_back();
        if (!goesOn)
            return false;
    }
    return true;
}

} // namespace

int QueuePattern::length() const
{
    int pieces = 0;
    for (const Part& part : parts)
        pieces += part.count;
    return pieces;
}

double QueuePattern::count() const
{
    double queues = 1;
    for (const Part& part : parts) {
        for (int i = 0; i < part.count; ++i)
            queues *= std::popcount(part.pieces) - i;
    }
    return queues;
}

QueuePattern QueuePattern::first(int pieces) const
{
    QueuePattern start;
    for (auto part = parts.begin(); part != parts.end() && pieces > 0; pieces -= part++->count)
        start.parts.push_back({part->pieces, std::min(part->count, pieces)});
    return start;
}

std::vector<PieceType> QueuePattern::draw(Random& random) const
{
    std::vector<PieceType> queue;
    for (const Part& part : parts) {
        unsigned left = part.pieces;
        for (int i = 0; i < part.count; ++i) {
            unsigned from = left;
            for (int skipped = random.below(std::popcount(left)); skipped > 0; --skipped)
                from &= from - 1;
            queue.push_back(allPieceTypes[std::countr_zero(from)]);
            left &= ~(1U << indexOf(queue.back()));
        }
    }
    return queue;
}

void QueuePattern::forEach(const Visit& visit) const
{
    std::vector<PieceType> queue;
    spell(parts, 0, queue, visit);
}

} // namespace luofang
