#pragma once

// The game's music, in the notation of notation.h.

#include "note.h"

#include <span>
#include <string_view>

namespace luofang {

struct TunePassage {
    std::string_view chords; ///< the bass's digit for each bar
    std::string_view melody;
    std::string_view reply; ///< a second player's, in the melody's long notes
};

/// How much goes on under a melody.
enum class TuneTexture : std::uint8_t { Still, Walking, Flowing };

/// A passage as it is played at one place in a tune.
struct TuneSection {
    const TunePassage* passage = nullptr;
    TuneTexture texture = TuneTexture::Walking;
    Timbre lead = Timbre::Zheng;
    int octave = 0;
    /// Plays the reply, and from the second layer on shadows the melody.
    Timbre partner = Timbre::Harmonic;
    int partnerOctave = 0;
};

struct Tune {
    int key = 62; ///< the pitch of the digit 1
    float beatsAMinute = 90;
    float level = 1; ///< makes it as loud as the others
    /// In these, a digit counts the notes of the bar's chord from its bass, which is 0. They
    /// repeat. There is one for each texture, and a last for a flowing passage in the upper layers.
    std::array<std::string_view, 4> figures;
    std::array<std::string_view, 2> basses; ///< without and with the first layer
    /// In these, the digits 1 to 7 are the low and the high woodblock, the clapper, the small gong,
    /// the small drum, and a heavy and a light stroke on the tanggu.
    std::string_view wood;
    std::string_view gongs;
    std::string_view drum;
    std::span<const TuneSection> form;
};

inline constexpr int tuneCount = 4;
const Tune& tuneAt(int index);

} // namespace luofang
