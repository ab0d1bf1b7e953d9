#include "mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace luofang {
namespace {

/// The gain that keeps a block under the ceiling.
float gainAllowedBy(const StereoBlock& block)
{
    constexpr int lanes = 32;
    std::array<float, lanes> peaks{};
    for (int start = 0; start < blockFrames; start += lanes) {
        for (int i = 0; i < lanes; ++i) {
            const float left = std::abs(block.left[start + i]);
            const float right = std::abs(block.right[start + i]);
            peaks[i] = std::max(peaks[i], std::max(left, right));
        }
    }
    return Mixer::ceiling / std::max(Mixer::ceiling, *std::max_element(peaks.begin(), peaks.end()));
}

} // namespace

void Mixer::fadeTo(float gain, float seconds)
{
    m_wantedGain = gain;
    m_gainStep = blockSeconds / std::max(seconds, blockSeconds);
}

void Mixer::advance()
{
    StereoBlock block;
    fill(block);
    const float gain = std::clamp(m_wantedGain, m_gain - m_gainStep, m_gain + m_gainStep);
    ramp(block.left, m_gain, gain);
    ramp(block.right, m_gain, gain);
    m_gain = gain;

    constexpr float recovery = blockSeconds / 0.08F;
    const float allowed = gainAllowedBy(block);
    const float limit = std::min({m_limit + (1 - m_limit) * recovery, m_aheadAllows, allowed});
    ramp(m_ahead.left, fullScale * m_limit, fullScale * limit);
    ramp(m_ahead.right, fullScale * m_limit, fullScale * limit);
    for (int i = 0; i < blockFrames; ++i) {
        m_ready[i].left = static_cast<std::int16_t>(m_ahead.left[i]);
        m_ready[i].right = static_cast<std::int16_t>(m_ahead.right[i]);
    }
    m_limit = limit;
    m_ahead = block;
    m_aheadAllows = allowed;
    m_taken = 0;
}

void Mixer::render(std::span<Frame> out)
{
    while (!out.empty()) {
        if (m_taken == m_ready.size())
            advance();
        const std::size_t count = std::min(out.size(), m_ready.size() - m_taken);
        std::copy_n(m_ready.begin() + m_taken, count, out.begin());
        m_taken += count;
        out = out.subspan(count);
    }
}

} // namespace luofang
