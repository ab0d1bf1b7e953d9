#pragma once

#include <cstdint>

namespace luofang {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers under every compiler.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// A number from 0 to `bound` - 1.
    constexpr int below(int bound)
    {
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

private:
    std::uint64_t m_state = 0;
};

} // namespace luofang
