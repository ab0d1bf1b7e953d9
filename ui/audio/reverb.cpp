#include "reverb.h"

#include <algorithm>
#include <cmath>

namespace luofang {

Reverb::Delay::Delay(int frames)
    : m_frames(frames), m_size((frames / blockFrames + 1) * blockFrames),
      m_ring(m_size + blockFrames)
{
}

const float* Reverb::Delay::read(int sooner) const
{
    return &m_ring[(m_next + m_size - m_frames + sooner) % m_size];
}

void Reverb::Delay::write(const MonoBlock& block)
{
    std::copy(block.begin(), block.end(), m_ring.begin() + m_next);
    if (m_next == 0)
        std::copy(block.begin(), block.end(), m_ring.begin() + m_size);
    m_next = (m_next + blockFrames) % m_size;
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
        const float* delayed = diffuser.read();
        MonoBlock fed;
        for (int i = 0; i < blockFrames; ++i) {
            const float old = delayed[i];
            fed[i] = input[i] + diffusion * old;
            input[i] = old - diffusion * fed[i];
        }
        diffuser.write(fed);
    }

    std::array<MonoBlock, echoCount> echoes;
    for (int n = 0; n < echoCount; ++n) {
        // The mean of two nearby frames is duller than either.
        const float* late = m_echoes[n].read();
        const float* early = m_echoes[n].read(2 + n % 2);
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
        for (int i = 0; i < blockFrames; ++i)
            echoes[n][i] += input[i];
        m_echoes[n].write(echoes[n]);
    }
}

} // namespace luofang
