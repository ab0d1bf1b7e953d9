#pragma once

// The cipher notation that the tunes are written in.
//
// Spaces part the beats and `|` the bars. A beat is shared evenly among its signs: a digit is a
// note, `-` holds the last one and `.` is a rest. Marks go with a digit:
//
//     before it    /  pressed up from the note below    =  slid to, with no new pluck
//     after it     '  an octave up      ,  an octave down
//                  ~  vibrato           *  tremolo           &  a full chord

#include <string>
#include <string_view>
#include <vector>

namespace luofang {

inline constexpr int beatsInBar = 4;

/// A note as it is written. Times are in beats.
struct Cipher {
    int digit = 1;
    int beat = 0;
    float offset = 0; ///< within that beat
    float length = 0;
    std::string marks;

    [[nodiscard]] bool has(char mark) const { return marks.find(mark) != std::string::npos; }
    /// In a melody, where the digits are 1, 2, 3, 5 and 6: the step of the pentatonic scale.
    [[nodiscard]] int step() const;
};

struct CipherLine {
    std::vector<Cipher> notes;
    int beats = 0;
};

CipherLine readCiphers(std::string_view text);

} // namespace luofang
