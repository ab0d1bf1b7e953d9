#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace luofang {

enum class Timbre : std::uint8_t {
    String, ///< plucked, like a zither's
    Bell,
    Wood, ///< a struck block
    Drum,
};

/// One note of an effect or of the tune.
struct Note {
    Timbre timbre = Timbre::String;
    float pitch = 69;   ///< in MIDI's semitones: 69 is 440 Hz
    float level = 0.2F; ///< its peak at most, as a share of full scale
    float length = 1;   ///< seconds until it has died away
    float delay = 0;    ///< seconds before it starts
    float bend = 0;     ///< it starts this many semitones off, and slides home
    float pan = 0;      ///< from -1, left, to 1
};

/// The pitch `step` notes up the pentatonic scale from the D above middle C. All sounds keep to
/// this scale, so they agree with each other and with the tune.
float pentatonic(int step);

/// A stereo sample before it is limited and rounded.
struct Sample {
    float left = 0;
    float right = 0;
};

/// A sounding note: a few sine partials, each dying away at its own pace. It swells from silence
/// and ends in it, so it cannot click.
class Voice {
public:
    explicit Voice(const Note& note);

    /// Adds the next stretch of the note to `out`.
    void addTo(std::span<Sample> out);
    [[nodiscard]] bool isOver() const { return m_position >= m_length; }

    static constexpr int mostPartials = 8;

private:
    /// A complex number for each partial, laid out so that the compiler can work on all at once.
    struct Points {
        std::array<float, mostPartials> real{};
        std::array<float, mostPartials> imaginary{};
    };

    void retune();

    Note m_note;
    int m_position; ///< in frames; negative during the delay
    int m_length;
    Points m_phases;
    Points m_steps; ///< each frame multiplies a phase by this, which turns and shrinks it
};

} // namespace luofang
