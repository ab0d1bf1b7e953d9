#pragma once

#include <algorithm>
#include <chrono>

namespace luofang::net {

/// A reading of a monotonic clock.
using Instant = std::chrono::nanoseconds;

/// Limits a rate, and lets a burst through.
class Allowance {
public:
    constexpr Allowance(double burst, double perSecond)
        : m_burst(burst), m_perSecond(perSecond), m_left(burst)
    {
    }

    [[nodiscard]] constexpr double left(Instant now) const
    {
        const double seconds = std::chrono::duration<double>(now - m_spentAt).count();
        return std::min(m_burst, m_left + std::max(seconds, 0.0) * m_perSecond);
    }
    [[nodiscard]] constexpr bool isWhole(Instant now) const { return left(now) >= m_burst; }

    /// False, and nothing is spent, if that much is not left.
    constexpr bool spend(Instant now, double amount = 1)
    {
        if (left(now) < amount)
            return false;
        m_left = left(now) - amount;
        m_spentAt = now;
        return true;
    }

private:
    double m_burst;
    double m_perSecond;
    double m_left;
    Instant m_spentAt{};
};

} // namespace luofang::net
