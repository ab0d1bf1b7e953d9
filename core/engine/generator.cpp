#include "generator.h"

#include "flood.h"

namespace luofang {

template <class Lane>
void Generator<Lane>::run(const Geometry& geometry, const Entrance& entrance, Gravity gravity,
                          int rows)
{
    const bool open = gravity == Gravity::Slow && m_height <= entrance.openUpTo;
    const auto wanted = static_cast<Lane>(rows > 0 ? rowsBelow(rows) : ~RowSet{0});
    // Narrow registers are quicker for a few boards, but lack the signed shift of 64 bits.
    const bool few = sizeof(Lane) == 2 && m_size <= 8;

    withVectors(few ? VectorSet::Baseline : m_vectors, [&]<int Bytes>() LUOFANG_KERNEL {
        constexpr int lanes = sizeof(typename Flood<Lane, Bytes>::Word) / sizeof(Lane);
        for (int first = 0; first < m_size; first += lanes) {
            Flood<Lane, Bytes> flood(geometry);
            flood.load(m_columns, first);
            if (open)
                flood.startInTheOpen();
            else
                flood.startAt(entrance);
            flood.spread(gravity, wanted);
            flood.store(m_found, first, wanted);
        }
    });
}

template <class Lane>
std::uint64_t Generator<Lane>::count(const Geometry& geometry) const
{
    std::uint64_t total = 0;
    if (!isFull()) {
        for (int lane = 0; lane < m_size; ++lane)
            forEach(geometry, lane, [&](Landing landing) { total += landing.spin == Spin::None; });
        return total;
    }
    return withVectors(m_vectors, [&]<int>() LUOFANG_KERNEL {
        std::uint64_t sum = 0;
        for (int state = 0; state < geometry.states; ++state) {
            const Shape& shape = geometry.shapes[state];
            for (int x = 0; shape.twin == state && x + shape.width <= geometry.wellWidth; ++x) {
#pragma GCC unroll 8
                for (int lane = 0; lane < capacity; lane += capacity / 8) {
                    std::uint64_t word = 0;
                    std::memcpy(&word, &m_found[0][state][x][lane], sizeof word);
                    sum += std::popcount(word);
                }
            }
        }
        return sum;
    });
}

template class Generator<std::int16_t>;
template class Generator<std::int64_t>;

} // namespace luofang
