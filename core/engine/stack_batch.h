#pragma once

#include "stack.h"

namespace luofang {

/// The lane of a stack 10 wide and at most `lowStack` high, and that of any stack.
using LowLane = std::uint16_t;
using FullLane = std::uint64_t;

/// The highest stack that a `LowLane` holds with the room that kicks need above it.
inline constexpr int lowStack = 16 - turnReach;

/// Stacks side by side: the same column of all of them fills the widest vector register.
template <class Lane>
class StackBatch {
public:
    static constexpr bool low = std::is_same_v<Lane, LowLane>;
    static constexpr int widest = low ? Stack::usualWidth : Board::maxWidth;
    static constexpr int capacity = 64 / sizeof(Lane);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool isFull() const { return m_size == capacity; }
    /// No stack is higher.
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] const Lane* column(int x) const { return m_columns[x].data(); }

    void clear() { m_size = m_height = 0; }

    LUOFANG_KERNEL void add(const Stack& stack)
    {
        const int lane = m_size++;
        stack.eachColumn([&](int x) LUOFANG_KERNEL {
            m_columns[x][lane] = static_cast<Lane>(stack.columns[x]);
        });
        m_height = std::max(m_height, stack.height);
    }

    /// Writes the stack into all the free lanes, which is quicker than into each as it is needed.
    /// For stacks of the usual width, like the rest.
    LUOFANG_KERNEL void prime(const Stack& stack)
    {
        const int first = m_size;
        unrolled<Stack::usualWidth>([&](int x) LUOFANG_KERNEL {
            std::fill_n(&m_columns[x][first], capacity, static_cast<Lane>(stack.columns[x]));
        });
        m_height = std::max(m_height, stack.height);
    }

    /// Adds the primed stack with a piece locked on it. Rows that this fills wait for
    /// `clearFullRows`.
    LUOFANG_KERNEL void addPlayed(const Stack& primed, const Shape& shape, int x, int y)
    {
        const int lane = m_size++;
        unrolled<4>([&](int i) LUOFANG_KERNEL {
            m_columns[x + i][lane] =
                static_cast<Lane>(primed.columns[x + i] | RowSet{shape.columns[i]} << y);
        });
        m_height = std::max(m_height, y + shape.height);
    }

    LUOFANG_KERNEL void clearFullRows()
    {
        for (;;) {
            std::array<Lane, capacity> kept;
            Lane any = 0;
            for (int lane = 0; lane < capacity; ++lane) {
                Lane full = m_columns[0][lane];
                unrolled<Stack::usualWidth>([&](int x)
                                                LUOFANG_KERNEL { full &= m_columns[x][lane]; });
                kept[lane] = static_cast<Lane>((full - 1) & ~full);
                any |= full;
            }
            if (any == 0)
                return;
            for (int x = 0; x < Stack::usualWidth; ++x) {
                for (int lane = 0; lane < capacity; ++lane) {
                    Lane& rows = m_columns[x][lane];
                    rows = static_cast<Lane>((rows & kept[lane]) | (rows >> 1U & ~kept[lane]));
                }
            }
        }
    }

    LUOFANG_KERNEL void copyTo(Stack& stack, int lane) const
    {
        RowSet any = 0;
        unrolled<Stack::usualWidth>(
            [&](int x) LUOFANG_KERNEL { any |= stack.columns[x] = m_columns[x][lane]; });
        stack.height = static_cast<int>(std::bit_width(any));
    }

private:
    /// With room for what `prime` writes past the last lane.
    using Lanes = std::array<Lane, 2 * capacity>;

    alignas(64) std::array<Lanes, std::tuple_size_v<decltype(Stack::columns)>> m_columns{};
    int m_size = 0;
    int m_height = 0;
};

} // namespace luofang
