#pragma once

#include <cstdint>

namespace luofang {

/// The game's sound effects.
enum class Sound : std::uint8_t {
    Shift,
    TurnDirection,
    Hold,
    SoftDrop,
    Lock,
    HardDrop,
    Clear,
    Quad,
    Spin,
    PerfectClear,
    Combo,
    BackToBack,
    LevelUp,
    Attack,
    GarbageWarning, ///< an attack has arrived
    GarbageRise,
    Danger,
    Pause,
    Resume,
    GameOver,
    Countdown, ///< each of its beats
    Go,
    Hint,
    Success,
    Failure,
};
inline constexpr int soundCount = static_cast<int>(Sound::Failure) + 1;

/// An effect to play.
struct Cue {
    Sound sound = Sound::Lock;
    int count = 1; ///< the lines of a clear or an attack, or the length of a combo
    float pan = 0; ///< from -1, left, to 1

    friend bool operator==(Cue, Cue) = default;
};

/// What the music follows.
struct MusicMood {
    static constexpr int mostLayers = 3;

    int layers = 0; ///< that have joined the first
    bool isInDanger = false;

    friend bool operator==(MusicMood, MusicMood) = default;
};

} // namespace luofang
