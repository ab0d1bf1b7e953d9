#pragma once

#include <cstddef>

namespace luofang {

/// Stands in for the vector types of GCC and Clang. Each operator is a loop of fixed length, which
/// an optimiser can turn into one instruction.
template <class Lane, int Bytes>
struct alignas(Bytes) PlainVector {
    static constexpr std::size_t size = Bytes / sizeof(Lane);

    Lane lanes[size];

    PlainVector& operator&=(const PlainVector& other) { return *this = *this & other; }
    PlainVector& operator|=(const PlainVector& other) { return *this = *this | other; }
    PlainVector& operator+=(const PlainVector& other) { return *this = *this + other; }
    PlainVector& operator&=(Lane mask) { return *this = *this & mask; }

    friend PlainVector operator~(const PlainVector& a)
    {
        return of([&](std::size_t i) { return ~a.lanes[i]; });
    }
    friend PlainVector operator&(const PlainVector& a, const PlainVector& b)
    {
        return of([&](std::size_t i) { return a.lanes[i] & b.lanes[i]; });
    }
    friend PlainVector operator&(const PlainVector& a, Lane mask)
    {
        return of([&](std::size_t i) { return a.lanes[i] & mask; });
    }
    friend PlainVector operator|(const PlainVector& a, const PlainVector& b)
    {
        return of([&](std::size_t i) { return a.lanes[i] | b.lanes[i]; });
    }
    friend PlainVector operator+(const PlainVector& a, const PlainVector& b)
    {
        return of([&](std::size_t i) { return a.lanes[i] + b.lanes[i]; });
    }
    friend PlainVector operator<<(const PlainVector& a, int by)
    {
        return of([&](std::size_t i) { return a.lanes[i] << by; });
    }
    friend PlainVector operator>>(const PlainVector& a, int by)
    {
        return of([&](std::size_t i) { return a.lanes[i] >> by; });
    }

private:
    template <class Value>
    static PlainVector of(const Value& value)
    {
        PlainVector result;
        for (std::size_t i = 0; i < size; ++i)
            result.lanes[i] = static_cast<Lane>(value(i));
        return result;
    }
};

} // namespace luofang
