#include "tune.h"

#include <algorithm>
#include <string_view>

namespace luofang::tune {
namespace {

constexpr int barQuavers = 8;
constexpr int phraseBars = 8;

/// A character is a quaver. The scale's five notes are `abcde` in the low octave, `12356` in the
/// middle as in cipher notation, and `ABCDE` in the high one; `-` lets the last ring.
constexpr std::string_view noteNames = "abcde12356ABCDE";

struct Phrase {
    std::string_view melody; ///< eight bars, with a space after each
    std::string_view roots;  ///< a low note for each bar
    std::string_view figure; ///< the accompaniment's bar, in steps of the scale above the root
    Timbre timbre = Timbre::String;
};

constexpr std::string_view opening =
    "3--56-A- 6-532--- 2--35-2- 1-e-1--- 3--56-B- A-653--- 5-2-32e- d------- ";
constexpr std::string_view answer =
    "3--56-A- B-A65--- 6--A6-3- 5-32e--- d-e-2-3- 6-5-2--3 2-e-d-e2 1------- ";
constexpr std::string_view bridge =
    "6---A-C- B--A6--- 5-6-B--- A6-53--- C--BC-D- B-6-A--5 3-6-5-23 2------- ";
constexpr std::string_view stillness =
    "A------- --6-B--- 5------- --3-6--- C------- --B-6--- A---5--- 6---B--- ";
constexpr std::string_view brook =
    "e123-2e- d-e1-3-- 2356-53- 2-35-A-- 6AB6-53- 5-36-21- e-23-1e- d---2--- ";

// clang-format off
constexpr auto phrases = std::to_array<Phrase>({
    {opening,   "adbaaebd", "0---3---"},
    {answer,    "adeedbda", "0-3-5-3-"},
    {bridge,    "eedaeeab", "0-35-3-3"},
    {answer,    "adeedbda", "0-3-5-3-"},
    {stillness, "aedeabad", "0--3--5-", Timbre::Bell},
    {brook,     "eabdeaed", "0--3-5--"},
    {bridge,    "eedaeeab", "0---5-3-", Timbre::Bell},
    {answer,    "adeedbda", "0--3--5-"},
});
// clang-format on

static_assert(std::all_of(phrases.begin(), phrases.end(), [](const Phrase& phrase) {
    return phrase.melody.size() == std::size_t{phraseBars * (barQuavers + 1)} &&
           phrase.roots.size() == phraseBars && phrase.figure.size() == barQuavers;
}));

int stepOf(char name)
{
    return static_cast<int>(noteNames.find(name)) - 5;
}

} // namespace

int length()
{
    return static_cast<int>(phrases.size()) * phraseBars * barQuavers;
}

std::vector<Note> notesAt(int quaver)
{
    const int beat = quaver % barQuavers;
    const int bar = quaver / barQuavers % phraseBars;
    const Phrase& phrase = phrases[quaver % length() / (barQuavers * phraseBars)];
    const float stress = beat == 0 ? 1 : beat % 2 == 0 ? 0.85F : 0.7F;

    std::vector<Note> notes;
    const auto rest = phrase.melody.substr(bar * (barQuavers + 1) + beat);
    if (rest.front() != '-') {
        const int step = stepOf(rest.front());
        const bool isLong = rest.substr(1).starts_with("--");
        // A player presses the string to slide into some of the long notes.
        const bool slides = isLong && phrase.timbre == Timbre::String && bar % 2 == 1;
        const Note note{.timbre = phrase.timbre,
                        .pitch = pentatonic(step),
                        .level = (phrase.timbre == Timbre::Bell ? 0.28F : 0.42F) * stress,
                        .length = isLong ? 3.2F : 2,
                        .bend = slides ? pentatonic(step - 1) - pentatonic(step) : 0,
                        .pan = 0.2F};
        Note echo = note;
        echo.level /= 6;
        echo.delay = 1.5F * quaverFrames / sampleRate;
        echo.pan = -0.7F;
        notes = {note, echo};
    }
    if (const char above = phrase.figure[beat]; above != '-') {
        // The two highest roots sound an octave down, to stay clear of the melody.
        const int root = stepOf(phrase.roots[bar]);
        notes.push_back({.pitch = pentatonic(root - (root > -3 ? 5 : 0) + (above - '0')),
                         .level = beat == 0 ? 0.28F : 0.17F * stress,
                         .length = beat == 0 ? 3.5F : 2,
                         .pan = -0.3F});
    }
    return notes;
}

} // namespace luofang::tune
