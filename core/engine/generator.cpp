#include "generator.h"

#include "spin_split.h"

namespace luofang {

/// Writes down the resting positions from lane `first` on, with twin states merged.
template <class Lane>
template <int Bytes>
LUOFANG_KERNEL inline void Generator<Lane>::keep(const Flood<Lane, Bytes>& flood, int first)
{
    using Word = typename Flood<Lane, Bytes>::Word;
    const auto& terrain = flood.terrain();
    const Geometry& geometry = terrain.geometry();
    for (int state = 0; state < geometry.states; ++state) {
        const int twin = geometry.shapes[state].twin;
        const Word* reached = flood.reached(state);
        const Word* fits = terrain.fits(state);
        const auto write = [&](Spin spin, int x, const Word& rows) LUOFANG_KERNEL {
            Lane* lanes = &m_found[indexOf(spin)][twin][x][first];
            Word known{};
            if (twin != state)
                std::memcpy(&known, lanes, sizeof known);
            known |= rows;
            std::memcpy(lanes, &known, sizeof known);
        };
        if (!geometry.cornerSpins && !geometry.stuckSpins) {
            terrain.eachColumn(
                [&](int x) LUOFANG_KERNEL { write(Spin::None, x, reached[x] & ~(fits[x] << 1)); });
            continue;
        }
        for (int x = 0; x + geometry.shapes[state].width <= terrain.width(); ++x) {
            const SpinSplit split(flood, state, x, reached[x] & ~(fits[x] << 1));
            write(Spin::None, x, split.plain);
            write(Spin::Mini, x, split.mini);
            write(Spin::Full, x, split.full);
        }
    }
}

template <class Lane>
void Generator<Lane>::run(const StackBatch<Lane>& stacks, const Geometry& geometry,
                          const Entrance& entrance, Gravity gravity)
{
    const bool open = gravity == Gravity::Slow && stacks.height() <= entrance.openUpTo;
    m_size = stacks.size();
    withVectors(m_vectors, [&]<int Bytes>() LUOFANG_KERNEL {
        Terrain<Lane, Bytes> terrain(geometry);
        Flood<Lane, Bytes> flood(terrain, gravity);
        for (int first = 0; first < m_size; first += Bytes / sizeof(Lane)) {
            terrain.load(stacks, first);
            if (StackBatch<Lane>::low || open)
                flood.startInTheOpen();
            else
                flood.startAt(entrance);
            flood.spread();
            keep(flood, first);
        }
    });
}

template <class Lane>
std::uint64_t Generator<Lane>::count(const Geometry& geometry) const
{
    constexpr int capacity = StackBatch<Lane>::capacity;
    std::uint64_t total = 0;
    if (m_size < capacity) {
        for (int lane = 0; lane < m_size; ++lane)
            forEach(geometry, lane, [&](Landing landing) { total += landing.spin == Spin::None; });
        return total;
    }
    return withVectors(m_vectors, [&]<int>() LUOFANG_KERNEL {
        std::uint64_t sum = 0;
        for (int state = 0; state < geometry.states; ++state) {
            const Shape& shape = geometry.shapes[state];
            for (int x = 0; shape.twin == state && x + shape.width <= geometry.wellWidth; ++x) {
                LUOFANG_UNROLL(8)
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

template class Generator<LowLane>;
template class Generator<FullLane>;

} // namespace luofang
