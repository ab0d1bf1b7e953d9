#pragma once

#include "placements.h"
#include "stack_batch.h"

namespace luofang {

template <class Lane, int Bytes>
class Flood;

/// The highest stack on which the piece can be placed in a `LowLane`, or -1 if there is none.
inline int highestLowStack(const Geometry& geometry, Gravity gravity)
{
    const bool plain = geometry.wellWidth == Stack::usualWidth &&
                       geometry.limit == TurnLimit::None && gravity == Gravity::Slow;
    return plain ? std::min(lowStack, geometry.spawn.openUpTo) : -1;
}

/// The move generator. It works on many boards at once, one in each lane of a vector register.
/// `FullLane` takes any board. Four times as many fit with `LowLane`, up to `highestLowStack`.
template <class Lane>
class Generator {
public:
    explicit Generator(VectorSet vectors = widestVectors()) : m_vectors(vectors) {}

    /// Finds the placements on each of the stacks.
    void run(const StackBatch<Lane>& stacks, const Geometry& geometry, const Entrance& entrance,
             Gravity gravity = Gravity::Slow);

    /// Calls `visit(Landing)` for each placement found on one board.
    template <class Visit>
    LUOFANG_KERNEL void forEach(const Geometry& geometry, int lane, const Visit& visit) const
    {
        const std::uint8_t spins = geometry.cornerSpins ? 3 : geometry.stuckSpins ? 2 : 1;
        const auto states = static_cast<std::uint8_t>(geometry.states);
        for (std::uint8_t spin = 0; spin < spins; ++spin) {
            for (std::uint8_t state = 0; state < states; ++state) {
                const Shape& shape = geometry.shapes[state];
                if (shape.twin != state)
                    continue;
                for (std::uint8_t x = 0; x + shape.width <= geometry.wellWidth; ++x) {
                    for (Lane rows = m_found[spin][state][x][lane]; rows != 0; rows &= rows - 1) {
                        const auto y = static_cast<std::uint8_t>(std::countr_zero(rows));
                        visit(Landing{geometry.type, state, x, y, static_cast<Spin>(spin)});
                    }
                }
            }
        }
    }

    /// The number of placements without a spin, over all boards.
    [[nodiscard]] std::uint64_t count(const Geometry& geometry) const;

private:
    using Lanes = std::array<Lane, StackBatch<Lane>::capacity>;
    using Columns = std::array<Lanes, StackBatch<Lane>::widest>;

    template <int Bytes>
    LUOFANG_KERNEL inline void keep(const Flood<Lane, Bytes>& flood, int first);

    alignas(64) std::array<std::array<Columns, 4>, 3> m_found{}; ///< by spin and state
    int m_size = 0;
    VectorSet m_vectors;
};

extern template class Generator<LowLane>;
extern template class Generator<FullLane>;

} // namespace luofang
