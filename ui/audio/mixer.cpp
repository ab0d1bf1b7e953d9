#include "mixer.h"

#include "tune.h"

#include <algorithm>
#include <cmath>

namespace luofang {
namespace {

constexpr std::size_t blockFrames = 256;
constexpr std::size_t mostVoices = 64;
constexpr int restFrames = sampleRate * 20 / 1000;
constexpr float gainStep = 1 / (0.08F * sampleRate);

/// Curved, so that equal steps of a slider sound about equal.
float gainOf(int volume)
{
    const float share = static_cast<float>(volume) / 100;
    return share * std::sqrt(share);
}

/// Leaves quiet sound alone, and bends loud sound smoothly towards a ceiling below full scale.
std::int16_t limited(float value)
{
    constexpr float knee = 0.6F;
    constexpr float range = 0.3F;
    if (const float excess = std::abs(value) - knee; excess > 0)
        value = std::copysign(knee + range * std::tanh(excess / range), value);
    return static_cast<std::int16_t>(std::lrint(value * 32767));
}

} // namespace

void Mixer::Bus::start(const std::vector<Note>& notes)
{
    if (voices.empty())
        gain = wantedGain;
    if (voices.size() + notes.size() > mostVoices)
        return;
    for (const Note& note : notes)
        voices.emplace_back(note);
}

void Mixer::Bus::addTo(std::span<Sample> out)
{
    std::array<Sample, blockFrames> sum{};
    for (Voice& voice : voices)
        voice.addTo(std::span(sum).first(out.size()));
    for (std::size_t i = 0; i < out.size(); ++i) {
        gain = std::clamp(wantedGain, gain - gainStep, gain + gainStep);
        out[i].left += gain * sum[i].left;
        out[i].right += gain * sum[i].right;
    }
    std::erase_if(voices, [this](const Voice& voice) { return voice.isOver() || gain == 0; });
}

void Mixer::setVolumes(int effects, int music)
{
    m_effects.wantedGain = gainOf(effects);
    m_music.wantedGain = gainOf(music);
}

void Mixer::play(Cue cue)
{
    int& resting = m_resting[static_cast<std::size_t>(cue.sound)];
    if (resting > 0)
        return;
    resting = restFrames;
    m_effects.start(notesFor(cue));
}

void Mixer::dropEffects()
{
    m_effects.voices.clear();
    m_resting = {};
}

void Mixer::render(std::span<Frame> out)
{
    while (!out.empty()) {
        std::size_t count = std::min(out.size(), blockFrames);
        if (playsTune()) {
            if (m_framesToQuaver == 0) {
                m_music.start(tune::notesAt(m_quaver));
                m_quaver = (m_quaver + 1) % tune::length();
                m_framesToQuaver = tune::quaverFrames;
            }
            count = std::min<std::size_t>(count, m_framesToQuaver);
            m_framesToQuaver -= static_cast<int>(count);
        }
        renderBlock(out.first(count));
        out = out.subspan(count);
    }
}

bool Mixer::isSilent() const
{
    return m_effects.voices.empty() && m_music.voices.empty() && !playsTune();
}

void Mixer::renderBlock(std::span<Frame> out)
{
    std::array<Sample, blockFrames> sum{};
    m_effects.addTo(std::span(sum).first(out.size()));
    m_music.addTo(std::span(sum).first(out.size()));
    for (std::size_t i = 0; i < out.size(); ++i)
        out[i] = {limited(sum[i].left), limited(sum[i].right)};
    for (int& resting : m_resting)
        resting = std::max(0, resting - static_cast<int>(out.size()));
}

} // namespace luofang
