#pragma once

#include "instruments.h"
#include "samples.h"

#include <complex>
#include <random>

namespace luofang {

/// A sounding note: its instrument's resonances, each a sine that dies away, and its rustle. Every
/// sine starts from zero and is dropped once it cannot be heard, so a voice grows cheaper as it
/// fades.
class Voice {
public:
    /// No two seeds give quite the same stroke. What falls below `faintest` is dropped.
    Voice(const Note& note, unsigned seed, float faintest);

    [[nodiscard]] MonoBlock next();
    [[nodiscard]] bool isOver() const { return m_partials.empty() && m_rustleBody == 0; }
    [[nodiscard]] const Note& note() const { return m_note; }

private:
    struct Partial {
        static constexpr int stride = 32; ///< GCC unrolls a shorter loop instead of vectorising it

        Resonance resonance;
        std::complex<float> phase;
        std::complex<float> leap; ///< turns and shrinks the phase by a stride of frames
        /// The same for each frame within a stride.
        std::array<float, stride> cosines{};
        std::array<float, stride> sines{};

        void tune(float ratio);
        void addTo(MonoBlock& sum);
    };

    [[nodiscard]] float detuning() const;
    [[nodiscard]] float gainAt(float time) const;
    float noise();
    void addRustle(MonoBlock& sum);

    Note m_note;
    float m_faintest;
    std::minstd_rand m_random;
    std::vector<Partial> m_partials;
    float m_time = 0;
    float m_detuning = 0;

    Rustle m_rustle;
    float m_rustleBody = 0; ///< its envelope is the body less the onset, which dies sooner
    float m_rustleOnset = 0;
    float m_band = 0; ///< the state of its filter
    float m_low = 0;
    float m_smooth = 0;
    float m_grain = 1;
};

} // namespace luofang
