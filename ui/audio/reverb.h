#pragma once

#include "samples.h"

#include <vector>

namespace luofang {

/// A room: eight echoes that feed each other and lose their highs as they go round.
class Reverb {
public:
    /// An echo has fallen by 60 dB after `seconds`.
    explicit Reverb(float seconds);

    void addTo(StereoBlock& sum, MonoBlock input);

private:
    /// Longer than a block, so that a whole block can be read before any is written.
    class Delay {
    public:
        explicit Delay(int frames);
        /// A block's worth of what was written that many frames ago.
        [[nodiscard]] const float* read(int sooner = 0) const;
        void write(const MonoBlock& block);

    private:
        int m_frames;
        int m_size;
        std::vector<float> m_ring; ///< its first block stands again at its end, so no read wraps
        int m_next = 0;
    };

    static constexpr int echoCount = 8;

    std::vector<Delay> m_diffusers;
    std::vector<Delay> m_echoes;
    std::array<float, echoCount> m_gains{};
};

} // namespace luofang
