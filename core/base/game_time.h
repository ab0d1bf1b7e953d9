#pragma once

#include <chrono>
#include <cstdint>

namespace luofang {

/// Game time. The tick makes milliseconds and 60 Hz frames exact, and 60.0988 Hz right to seven
/// digits. Time 0 is the first piece's entry, so a countdown runs in negative time.
using Time = std::chrono::duration<std::int64_t, std::ratio<1, 60'000'000>>;
using Millis = std::chrono::milliseconds;

/// The deadline of something that is not due.
inline constexpr Time never = Time::max();

constexpr std::int64_t toMillis(Time time)
{
    return std::chrono::floor<Millis>(time).count();
}

} // namespace luofang
