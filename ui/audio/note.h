#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace luofang {

enum class Timbre : std::uint8_t {
    Qin,      ///< the guqin: silk, dark and long
    Harmonic, ///< its string touched at a node
    Zheng,    ///< the guzheng: bright and ringing
    Pipa,     ///< nasal and short
    Woodblock,
    Clapper,
    Seal, ///< stone on paper, on a table
    Drum, ///< the tanggu
    SmallGong,
    LargeGong,
    Brush, ///< on paper; its pitch is the middle of its noise
};

/// One note of an effect or of a tune. Times are in seconds, and intervals in semitones.
struct Note {
    Timbre timbre = Timbre::Zheng;
    float pitch = 69;   ///< MIDI's: 69 is 440 Hz
    float level = 0.1F; ///< the amplitude of a sine that is as strong as its start
    float delay = 0;
    float hold = 8; ///< until it is damped; the length of a brush stroke
    float bend = 0; ///< it starts this far off, and slides home
    float bendTime = 0.15F;
    float vibrato = 0;
    bool isPlucked = true; ///< if not, a finger slides to it along a string that already sounds
    float pan = 0;         ///< from -1, left, to 1
    float room = 1;        ///< how much of it the walls give back
};

using Notes = std::vector<Note>;

/// The interval `step` notes up the pentatonic scale from its first.
constexpr int pentatonic(int step)
{
    constexpr std::array scale{0, 2, 4, 7, 9};
    constexpr int lowestOctave = 6;
    const int index = step + 5 * lowestOctave;
    return 12 * (index / 5 - lowestOctave) + scale[index % 5];
}

} // namespace luofang
