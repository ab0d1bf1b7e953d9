#include "voice.h"

#include "speaker.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace luofang {
namespace {

struct Partial {
    float ratio = 0; ///< of its frequency to the note's
    float level = 0;
    float haste = 1; ///< how many times as fast as the note it dies
};

using Partials = std::array<Partial, Voice::mostPartials>;

// clang-format off
constexpr std::array<Partials, 4> timbres{{
    // A stiff string's overtones run slightly sharp.
    {{{1, 1, 1}, {2.001F, 0.55F, 1.4F}, {3.004F, 0.34F, 2}, {4.01F, 0.14F, 2.8F},
      {5.02F, 0.11F, 4}, {6.03F, 0.06F, 5.5F}, {7.05F, 0.04F, 8},
      {8.08F, 0.02F, 10}}},
    {{{1, 1, 1}, {1.003F, 0.3F, 1}, {2, 0.22F, 1.6F}, {3.01F, 0.1F, 2.6F}, {4.18F, 0.05F, 5}}},
    {{{1, 1, 1}, {2.57F, 0.3F, 1.8F}, {4.21F, 0.1F, 3}}},
    {{{1, 1, 1}, {1.59F, 0.4F, 1.5F}, {2.3F, 0.28F, 2.2F}, {3.6F, 0.14F, 3.5F}}},
}};
// clang-format on

constexpr int attackFrames = sampleRate * 3 / 1000;
constexpr int releaseFrames = sampleRate * 10 / 1000;
constexpr int retuneFrames = 64;
constexpr float bendSeconds = 0.05F;
constexpr float decayOverLength = 5.5F; ///< natural logarithm: 48 dB

const Partials& partialsOf(Timbre timbre)
{
    return timbres[static_cast<std::size_t>(timbre)];
}

} // namespace

float pentatonic(int step)
{
    constexpr std::array scale{0, 2, 4, 7, 9};
    constexpr int lowestOctave = 4;
    const int index = step + 5 * lowestOctave;
    const int semitones = 12 * (index / 5 - lowestOctave) + scale[index % 5];
    return static_cast<float>(62 + semitones);
}

Voice::Voice(const Note& note)
    : m_note(note), m_position(-static_cast<int>(note.delay * sampleRate)),
      m_length(static_cast<int>(note.length * sampleRate))
{
    const Partials& partials = partialsOf(note.timbre);
    const float total =
        std::accumulate(partials.begin(), partials.end(), 0.0F,
                        [](float sum, auto& partial) { return sum + partial.level; });
    for (int i = 0; i < mostPartials; ++i)
        m_phases.real[i] = note.level * partials[i].level / total;
}

void Voice::retune()
{
    const float seconds = static_cast<float>(m_position) / sampleRate;
    const float pitch = m_note.pitch + m_note.bend * std::exp(-seconds / bendSeconds);
    const float turn =
        2 * std::numbers::pi_v<float> * 440 * std::exp2((pitch - 69) / 12) / sampleRate;
    for (int i = 0; i < mostPartials; ++i) {
        const Partial& partial = partialsOf(m_note.timbre)[i];
        const float decay =
            std::exp(-decayOverLength * partial.haste / static_cast<float>(m_length));
        m_steps.real[i] = decay * std::cos(turn * partial.ratio);
        m_steps.imaginary[i] = decay * std::sin(turn * partial.ratio);
    }
}

void Voice::addTo(std::span<Sample> out)
{
    const float left = std::min(1.0F, 1 - m_note.pan);
    const float right = std::min(1.0F, 1 + m_note.pan);
    for (Sample& sample : out) {
        if (m_position >= 0 && !isOver()) {
            if (m_position == 0 || (m_note.bend != 0 && m_position % retuneFrames == 0))
                retune();
            auto& [real, imaginary] = m_phases;
            for (int i = 0; i < mostPartials; ++i) {
                const float was = real[i];
                real[i] = was * m_steps.real[i] - imaginary[i] * m_steps.imaginary[i];
                imaginary[i] = was * m_steps.imaginary[i] + imaginary[i] * m_steps.real[i];
            }
            float value = std::accumulate(imaginary.begin(), imaginary.end(), 0.0F);
            const float swell = static_cast<float>(m_position) / attackFrames;
            const float fade = static_cast<float>(m_length - m_position) / releaseFrames;
            value *= std::min({1.0F, swell, fade});
            sample.left += value * left;
            sample.right += value * right;
        }
        ++m_position;
    }
}

} // namespace luofang
