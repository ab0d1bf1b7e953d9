#pragma once

#include <cstdint>
#include <span>

namespace luofang {

inline constexpr int sampleRate = 48'000;

/// One instant of stereo sound.
struct Frame {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

/// An open stream to the sound device. Any of its calls may block, so it lives in a worker thread.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// How many frames it takes now.
    [[nodiscard]] virtual int room() const = 0;
    virtual void write(std::span<const Frame> frames) = 0;
    [[nodiscard]] virtual bool hasFailed() const = 0;
};

/// The one function of the speaker module, `luofangOpenSpeaker`. Null without a device.
using OpenSpeaker = Speaker*();

} // namespace luofang
