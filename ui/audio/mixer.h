#pragma once

#include "samples.h"

namespace luofang {

/// One stream of sound under a volume and a limiter. It has no clock and no thread.
class Mixer {
public:
    /// No stream passes this share of full scale, so that the effects and the music cannot clip
    /// when the system adds them up.
    static constexpr float ceiling = 0.49F;

    virtual ~Mixer() = default;

    void render(std::span<Frame> out);
    [[nodiscard]] virtual bool isSilent() const = 0;
    /// Says that the device takes nothing, and drops what would be late by the time that it does.
    virtual void stall() = 0;

protected:
    /// Adds the next block, before the volume.
    virtual void fill(StereoBlock& block) = 0;
    /// The gain takes this many seconds for its whole range.
    void fadeTo(float gain, float seconds);
    void cutOff() { m_gain = 0; }
    [[nodiscard]] float gain() const { return m_gain; }

private:
    void advance();

    float m_gain = 0;
    float m_wantedGain = 0;
    float m_gainStep = 1;

    StereoBlock m_ahead; ///< the limiter sees a block before it is played
    float m_aheadAllows = 1;
    float m_limit = 1;
    std::array<Frame, blockFrames> m_ready{};
    std::size_t m_taken = blockFrames;
};

} // namespace luofang
