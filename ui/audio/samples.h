#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace luofang {

inline constexpr int sampleRate = 48'000;

/// One instant of stereo sound, as devices and files have it.
struct Frame {
    std::int16_t left = 0;
    std::int16_t right = 0;
};
inline constexpr float fullScale = 32768;

/// A recording that is read as it plays.
class SoundReader {
public:
    virtual ~SoundReader() = default;

    /// Returns how many frames it filled, which is fewer only at its end.
    virtual std::size_t read(std::span<Frame> out) = 0;
};

/// Sound is made in blocks of this length, in loops that the compiler can vectorise.
inline constexpr int blockFrames = 128;
inline constexpr float blockSeconds = static_cast<float>(blockFrames) / sampleRate;

using MonoBlock = std::array<float, blockFrames>;

struct StereoBlock {
    MonoBlock left{};
    MonoBlock right{};
};

inline void addScaled(MonoBlock& __restrict sum, const MonoBlock& __restrict part, float gain)
{
    for (int i = 0; i < blockFrames; ++i)
        sum[i] += gain * part[i];
}

/// Scales a block by a gain that moves evenly across it.
inline void ramp(MonoBlock& block, float from, float to)
{
    const float step = (to - from) / blockFrames;
    for (int i = 0; i < blockFrames; ++i)
        block[i] *= from + step * static_cast<float>(i);
}

} // namespace luofang
