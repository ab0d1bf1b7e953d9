#include "voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace luofang {
namespace {

constexpr float radiansPerHertz = 2 * std::numbers::pi_v<float> / sampleRate;
constexpr float dampingSeconds = 0.07F;
constexpr float slideSeconds = 0.035F;

/// From 0 to 1, at rest at both ends.
float eased(float share)
{
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// The operator would check for infinities, at several times the cost.
std::complex<float> product(std::complex<float> a, std::complex<float> b)
{
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

} // namespace

void Voice::Partial::tune(float ratio)
{
    const std::complex<float> step =
        std::polar(1 - resonance.decay / sampleRate, radiansPerHertz * resonance.hertz * ratio);
    leap = 1;
    for (int i = 0; i < stride; ++i) {
        cosines[i] = leap.real();
        sines[i] = leap.imag();
        leap = product(leap, step);
    }
}

void Voice::Partial::addTo(MonoBlock& sum)
{
    // Copies, which cannot overlap the sum and so stay in registers.
    const auto across = cosines;
    const auto along = sines;
    const auto by = leap;
    auto at = phase;
    for (int start = 0; start < blockFrames; start += stride) {
        for (int i = 0; i < stride; ++i)
            sum[start + i] += at.imag() * across[i] + at.real() * along[i];
        at = product(at, by);
    }
    phase = at;
}

Voice::Voice(const Note& note, unsigned seed, float faintest)
    : m_note(note), m_faintest(faintest), m_random(seed), m_detuning(detuning())
{
    const Excitation excitation = excitationOf(note);
    m_partials.reserve(excitation.resonances.size());
    for (const Resonance& resonance : excitation.resonances) {
        // With all in step, the first instant would be a spike. Twins must start in step.
        const bool isFlipped = m_partials.size() > 3 && noise() < 0;
        const float level = note.level * resonance.level * (1 + 0.12F * noise());
        m_partials.push_back({.resonance = resonance, .phase = isFlipped ? -level : level});
        m_partials.back().tune(resonance.isBody ? 1 : std::exp2(m_detuning / 12));
    }
    m_rustle = excitation.rustle;
    m_rustleBody = m_rustleOnset = note.level * m_rustle.level;
}

float Voice::detuning() const
{
    constexpr float vibratoRadians = 2 * std::numbers::pi_v<float> * 5.2F;
    float semitones = m_note.bend * (1 - eased(m_time / m_note.bendTime));
    if (const float since = m_time - 0.2F; m_note.vibrato > 0 && since > 0)
        semitones += m_note.vibrato * eased(since / 0.3F) * std::sin(vibratoRadians * since);
    return semitones;
}

float Voice::gainAt(float time) const
{
    return (m_note.isPlucked ? 1 : eased(time / slideSeconds)) *
           (1 - eased((time - m_note.hold) / dampingSeconds));
}

float Voice::noise()
{
    return static_cast<float>(m_random()) * (2.0F / static_cast<float>(std::minstd_rand::max())) -
           1;
}

void Voice::addRustle(MonoBlock& sum)
{
    const float hertz = std::min(m_rustle.hertz * std::exp2(m_rustle.rise * m_time), 6000.0F);
    const float pull = radiansPerHertz * hertz;
    const float bodyKept = 1 - m_rustle.decay / sampleRate;
    const float onsetKept = bodyKept - 1 / (m_rustle.attack * sampleRate);
    const float evenness = std::sqrt(3000 / hertz);
    MonoBlock band;
    for (float& sample : band) {
        m_low += pull * m_band;
        m_band += pull * (noise() - m_low - m_band);
        m_smooth += pull * (m_band - m_smooth);
        sample = m_smooth * (m_rustleBody - m_rustleOnset);
        m_rustleBody *= bodyKept;
        m_rustleOnset *= onsetKept;
    }
    const float grain = 1 + m_rustle.grain * noise();
    ramp(band, std::exchange(m_grain, grain), grain);
    addScaled(sum, band, 2.5F * evenness);
    // Left to shrink, these would reach numbers so small that processors are slow with them.
    if (m_rustleOnset < m_faintest)
        m_rustleOnset = 0;
    if (m_rustleBody < m_faintest)
        m_rustleBody = 0;
}

MonoBlock Voice::next()
{
    constexpr float noticeable = 0.03F;
    if (const float now = detuning();
        std::abs(now - m_detuning) > noticeable || (now == 0 && m_detuning != 0)) {
        m_detuning = now;
        const float ratio = std::exp2(now / 12);
        for (Partial& partial : m_partials) {
            if (!partial.resonance.isBody)
                partial.tune(ratio);
        }
    }

    MonoBlock sum{};
    for (Partial& partial : m_partials)
        partial.addTo(sum);
    if (m_rustleBody > 0)
        addRustle(sum);

    const float from = gainAt(m_time);
    m_time += blockSeconds;
    const float to = gainAt(m_time);
    if (from < 1 || to < 1)
        ramp(sum, from, to);
    if (to == 0)
        m_rustleBody = 0;
    std::erase_if(m_partials, [this, to](const Partial& partial) {
        const std::complex<float> at = partial.phase;
        return to == 0 || at.real() * at.real() + at.imag() * at.imag() < m_faintest * m_faintest;
    });
    return sum;
}

} // namespace luofang
