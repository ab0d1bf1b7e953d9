#include "instruments.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace luofang {
namespace {

using Resonances = std::vector<Resonance>;

/// A stiff string on a wooden box.
struct StringBuild {
    float pluckedAt; ///< a share of its length; the overtones with a node there are missing
    float tilt;      ///< how steeply the overtones fall off
    float softness;  ///< hertz above which the finger or nail excites little
    float stiffness; ///< sharpens the overtones
    float decay;     ///< of a string at 220 Hz
    float loss;      ///< the decay that is added at 1 kHz
    float smallest;  ///< hertz below which the box is too small to sound
    std::array<float, 3> body; ///< its resonances
    Rustle nail;
};

// clang-format off
constexpr StringBuild qinBuild  {0.115F, 1.20F, 1700, 2e-5F, 0.95F, 2.3F,  90, {135, 340,  760}, {0.10F, 1100}};
constexpr StringBuild zhengBuild{0.135F, 1.25F, 4200, 7e-5F, 1.45F, 1.25F, 110, {180, 470, 1250}, {0.22F, 2900}};
constexpr StringBuild pipaBuild {0.085F, 1.05F, 4600, 11e-5F, 2.9F, 1.7F, 330, {440, 690, 2100}, {0.34F, 3400}};
// clang-format on

float squared(float value)
{
    return value * value;
}

float responseOf(const StringBuild& build, float hertz)
{
    float response = 1;
    for (const float peak : build.body)
        response += 0.8F / (1 + squared(4 * (hertz / peak - peak / hertz)));
    return response / std::sqrt(1 + squared(build.smallest / hertz)) /
           (1 + squared(hertz / build.softness));
}

Excitation stringOf(const StringBuild& build, float hertz, bool isPlucked)
{
    constexpr int mostOvertones = 18;
    constexpr float highestHertz = 9000;
    Excitation string;
    const float slowest = build.decay * std::sqrt(hertz / 220);
    for (int n = 1; n <= mostOvertones && n * hertz < highestHertz; ++n) {
        const auto order = static_cast<float>(n);
        const float overtone = order * hertz * (1 + build.stiffness * order * order / 2);
        const float level = std::sin(std::numbers::pi_v<float> * order * build.pluckedAt) *
                            std::pow(order, isPlucked ? -build.tilt : -build.tilt - 0.5F) *
                            responseOf(build, overtone);
        const float decay = slowest + build.loss * std::pow(overtone / 1000, 1.4F);
        if (n > 2) {
            string.resonances.push_back({overtone, level, decay});
            continue;
        }
        // A string swings in two planes. The one towards the bridge gives its energy away sooner.
        string.resonances.push_back({overtone, 0.6F * level, decay});
        string.resonances.push_back({overtone * 1.0012F, 0.5F * level, 3.5F * decay});
    }
    if (isPlucked) {
        const float knock = 0.3F * string.resonances.front().level;
        for (const float peak : build.body)
            string.resonances.push_back({peak, knock, 35 + peak / 20, true});
        string.rustle = build.nail;
    } else {
        string.rustle = {
            .level = 0.035F, .hertz = 1900, .attack = 0.04F, .decay = 16, .grain = 0.5F};
    }
    return string;
}

/// The resonances are given for a note of 1 Hz.
Excitation struck(float hertz, Resonances resonances, const Rustle& stick)
{
    for (Resonance& resonance : resonances)
        resonance.hertz *= hertz;
    std::erase_if(resonances, [](const Resonance& each) { return each.hertz > 14'000; });
    return {std::move(resonances), stick};
}

Excitation modelOf(const Note& note)
{
    const float hertz = 440 * std::exp2((note.pitch - 69) / 12);
    // clang-format off
    switch (note.timbre) {
    case Timbre::Qin: return stringOf(qinBuild, hertz, note.isPlucked);
    case Timbre::Zheng: return stringOf(zhengBuild, hertz, note.isPlucked);
    case Timbre::Pipa: return stringOf(pipaBuild, hertz, note.isPlucked);
    case Timbre::Harmonic:
        return struck(hertz, {{1, 1, 1.9F}, {1.002F, 0.4F, 5}, {2, 0.3F, 3.6F}, {3.003F, 0.11F, 7},
                              {4.008F, 0.05F, 12}, {0.5F, 0.12F, 28}}, {0.09F, 1500});
    case Timbre::Woodblock:
        return struck(hertz, {{1, 1, 52}, {1.58F, 0.22F, 110}, {2.41F, 0.3F, 130},
                              {3.93F, 0.16F, 210}}, {.level = 0.4F, .hertz = 2600, .decay = 420});
    case Timbre::Clapper:
        return struck(hertz, {{1, 1, 105}, {1.47F, 0.8F, 130}, {2.09F, 0.6F, 160},
                              {2.86F, 0.45F, 200}, {3.71F, 0.25F, 260}},
                      {.level = 0.7F, .hertz = 3000, .decay = 240});
    case Timbre::Seal:
        return struck(hertz, {{1, 1, 36}, {2, 0.6F, 52}, {3.17F, 0.5F, 75}, {5.3F, 0.3F, 120},
                              {8.9F, 0.18F, 190}},
                      {.level = 0.26F, .hertz = 2100, .rise = -9, .attack = 0.004F, .decay = 42,
                       .grain = 0.5F});
    case Timbre::Drum:
        return struck(hertz, {{1, 1, 9}, {1.59F, 0.62F, 14}, {2.14F, 0.5F, 18}, {2.3F, 0.36F, 21},
                              {2.65F, 0.3F, 25}, {2.92F, 0.26F, 28}, {3.5F, 0.22F, 34},
                              {4.23F, 0.18F, 44}, {5.4F, 0.14F, 60}},
                      {.level = 0.45F, .hertz = 900, .rise = -12, .decay = 70});
    case Timbre::SmallGong:
        return struck(hertz, {{1, 1, 4.2F}, {1.005F, 0.35F, 5}, {2, 0.42F, 6.5F}, {2.72F, 0.2F, 10},
                              {3.01F, 0.2F, 10}, {4.16F, 0.13F, 15}, {5.43F, 0.09F, 22},
                              {6.9F, 0.05F, 30}}, {0.16F, 4200});
    case Timbre::LargeGong:
        return struck(hertz, {{1, 1, 1.3F}, {1.012F, 0.4F, 1.5F}, {1.5F, 0.55F, 1.7F},
                              {2, 0.7F, 1.8F}, {2.53F, 0.5F, 2.1F}, {3.02F, 0.5F, 2.2F},
                              {3.74F, 0.42F, 2.5F}, {4.49F, 0.4F, 2.7F}, {5.37F, 0.3F, 3},
                              {6.71F, 0.28F, 3.3F}, {8.13F, 0.22F, 3.7F}, {9.9F, 0.17F, 4.2F},
                              {12.3F, 0.13F, 4.8F}, {15.1F, 0.09F, 5.5F}},
                      {.level = 0.1F, .hertz = 2400, .rise = 0.5F, .attack = 0.1F, .decay = 4});
    case Timbre::Brush:
        return {{}, {.level = 1.6F, .hertz = hertz, .rise = -note.bend / 12 / note.hold,
                     .attack = note.hold / 4, .decay = 3.5F / note.hold, .grain = 0.7F}};
    }
    // clang-format on
    return {};
}

} // namespace

Excitation excitationOf(const Note& note)
{
    Excitation excitation = modelOf(note);
    float power = 0;
    for (const Resonance& resonance : excitation.resonances)
        power += squared(resonance.level);
    for (Resonance& resonance : excitation.resonances)
        resonance.level /= std::sqrt(power);
    return excitation;
}

} // namespace luofang
