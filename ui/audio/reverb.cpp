#include "reverb.h"

#include <algorithm>
#include <cmath>

namespace luofang {

MonoBlock Reverb::Delay::read(int sooner) const
{
    const auto size = static_cast<int>(m_ring.size());
    const int start = (m_oldest + sooner) % size;
    const int toEnd = std::min(blockFrames, size - start);
    MonoBlock block;
    std::copy_n(m_ring.begin() + start, toEnd, block.begin());
    std::copy_n(m_ring.begin(), blockFrames - toEnd, block.begin() + toEnd);
    return block;
}

void Reverb::Delay::write(const MonoBlock& block)
{
    const auto size = static_cast<int>(m_ring.size());
    const int toEnd = std::min(blockFrames, size - m_oldest);
    std::copy_n(block.begin(), toEnd, m_ring.begin() + m_oldest);
    std::copy(block.begin() + toEnd, block.end(), m_ring.begin());
    m_oldest = (m_oldest + blockFrames) % size;
}

Reverb::Reverb(float seconds) : m_diffusers{Delay(173), Delay(419), Delay(647)}
{
    constexpr std::array<int, echoCount> lengths{1303, 1607, 1931, 2269, 2621, 3011, 3433, 3889};
    for (const int frames : lengths) {
        m_gains[m_echoes.size()] =
            std::pow(0.001F, static_cast<float>(frames) / sampleRate / seconds) /
            std::sqrt(float{echoCount});
        m_echoes.emplace_back(frames);
    }
}

void Reverb::addTo(StereoBlock& sum, MonoBlock input)
{
    constexpr float diffusion = 0.62F;
    for (Delay& diffuser : m_diffusers) {
        MonoBlock delayed = diffuser.read();
        addScaled(input, delayed, diffusion);
        diffuser.write(input);
        addScaled(delayed, input, -diffusion);
        input = delayed;
    }

    std::array<MonoBlock, echoCount> echoes;
    for (int n = 0; n < echoCount; ++n) {
        // The mean of two nearby frames is duller than either.
        const MonoBlock late = m_echoes[n].read();
        const MonoBlock early = m_echoes[n].read(2 + n % 2);
        const float gain = m_gains[n] / 2;
        for (int i = 0; i < blockFrames; ++i)
            echoes[n][i] = gain * (late[i] + early[i]);
    }
    // A Hadamard matrix, which mixes each echo into all and loses nothing.
    for (int i = 0; i < blockFrames; ++i) {
        const auto cross = [&](int a, int b) {
            const float first = echoes[a][i];
            echoes[a][i] = first + echoes[b][i];
            echoes[b][i] = first - echoes[b][i];
        };
        // clang-format off
        cross(0, 1); cross(2, 3); cross(4, 5); cross(6, 7);
        cross(0, 2); cross(1, 3); cross(4, 6); cross(5, 7);
        cross(0, 4); cross(1, 5); cross(2, 6); cross(3, 7);
        // clang-format on
    }
    addScaled(sum.left, echoes[3], 1);
    addScaled(sum.right, echoes[5], 1);
    for (int n = 0; n < echoCount; ++n) {
        addScaled(echoes[n], input, 1);
        m_echoes[n].write(echoes[n]);
    }
}

} // namespace luofang
