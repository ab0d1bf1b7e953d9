#pragma once

#include <cstdint>

namespace luofang {

/// The game's sound effects.
enum class Sound : std::uint8_t {
    Shift,
    TurnDirection,
    Hold,
    Lock,
    HardDrop,
    Clear,
    Quad,
    Spin,
    PerfectClear,
    Combo,
    LevelUp,
    GarbageWarning,
    GarbageRise,
    GameOver,
    Countdown, ///< each of its beats
    Go,
    Hint,
    Success,
    Failure,
};
inline constexpr int soundCount = static_cast<int>(Sound::Failure) + 1;

} // namespace luofang
