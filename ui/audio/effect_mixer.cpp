#include "effect_mixer.h"

#include "effects.h"

#include <cmath>

namespace luofang {
namespace {

/// Brings our scores to their level.
constexpr float fullEffectGain = 1.3F;
/// At the default volume, a recording at full scale just fits under the ceiling.
constexpr float clipGain = 0.62F / fullScale;
constexpr std::size_t mostClips = 24;

} // namespace

void EffectMixer::Playing::addTo(StereoBlock& sum)
{
    const auto [left, right] = gainsAt(pan);
    for (int i = 0; i < blockFrames && !isOver(); ++i, position += speed) {
        const auto index = static_cast<std::size_t>(position);
        const auto share = static_cast<float>(position - static_cast<double>(index));
        const Frame from = (*clip)[index];
        const Frame to = (*clip)[index + 1];
        sum.left[i] += clipGain * left * (from.left + share * (to.left - from.left));
        sum.right[i] += clipGain * right * (from.right + share * (to.right - from.right));
    }
}

void EffectMixer::setVolume(int volume)
{
    // Curved, so that equal steps of a slider sound about equal.
    const float share = static_cast<float>(volume) / 100;
    fadeTo(fullEffectGain * share * std::sqrt(share), isSilent() ? 0 : 0.08F);
}

void EffectMixer::play(Cue cue, int key)
{
    const auto index = static_cast<std::size_t>(cue.sound);
    if (m_resting[index] > 0)
        return;
    m_resting[index] = cue.sound == Sound::SoftDrop ? 0.045F : 0.02F;
    if (!m_clips[index]) {
        m_ensemble.play(notesFor(cue, key));
        return;
    }
    if (m_playing.size() == mostClips)
        m_playing.erase(m_playing.begin());
    const int semitones = cue.sound == Sound::Combo ? riseOfCombo(cue.count) : 0;
    m_playing.push_back({m_clips[index], cue.pan, std::exp2(semitones / 12.0)});
}

void EffectMixer::stall()
{
    m_ensemble.stop();
    m_playing.clear();
    m_resting = {};
}

void EffectMixer::fill(StereoBlock& block)
{
    m_ensemble.addTo(block);
    for (Playing& playing : m_playing)
        playing.addTo(block);
    std::erase_if(m_playing, [](const Playing& playing) { return playing.isOver(); });
    for (float& resting : m_resting)
        resting -= blockSeconds;
}

} // namespace luofang
