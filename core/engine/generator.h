#pragma once

#include "placements.h"
#include "stack.h"

namespace luofang {

/// The move generator. It works on many boards at once, one in each lane of a vector register, with
/// a column of rows in each lane. `Lane` is `std::int64_t` for any board. Four times as many fit
/// with `std::int16_t`, which takes low stacks 10 wide, and knows neither spins nor turn limits.
template <class Lane>
class Generator {
public:
    static constexpr int capacity = 64 / sizeof(Lane);
    using Lanes = std::array<Lane, capacity>;
    using Columns = std::array<Lanes, Board::maxWidth>;

    /// The highest stack that 16 bits hold with the room that kicks need above it.
    static constexpr int lowStack = 12;

    explicit Generator(VectorSet vectors = widestVectors()) : m_vectors(vectors) {}

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool isFull() const { return m_size == capacity; }
    void clear() { m_size = m_height = 0; }

    LUOFANG_KERNEL void add(const Stack& stack)
    {
        const int lane = m_size++;
        stack.eachColumn([&](int x) LUOFANG_KERNEL {
            m_columns[x][lane] = static_cast<Lane>(stack.columns[x]);
        });
        m_height = std::max(m_height, stack.height);
    }

    /// Finds the placements on every board added. With `rows`, only those below that row.
    void run(const Geometry& geometry, const Entrance& entrance, Gravity gravity = Gravity::Slow,
             int rows = 0);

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
                    auto rows =
                        static_cast<std::make_unsigned_t<Lane>>(m_found[spin][state][x][lane]);
                    for (; rows != 0; rows &= rows - 1) {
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
    alignas(64) Columns m_columns{};
    alignas(64) std::array<std::array<Columns, 4>, 3> m_found{}; ///< by spin and state
    int m_size = 0;
    int m_height = 0;
    VectorSet m_vectors;
};

extern template class Generator<std::int16_t>;
extern template class Generator<std::int64_t>;

} // namespace luofang
