#include "tune_player.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace luofang {
namespace {

/// The notes over the bass digits 1 to 6, as intervals from the key. Only the chord on 4 leaves the
/// five notes of the scale, and only in its bass, so every effect agrees with every chord.
constexpr std::array<std::array<int, 7>, 6> chordNotes{{
    {0, 7, 12, 16, 19, 24, 26},
    {2, 9, 14, 19, 21, 24, 26},
    {4, 12, 16, 19, 24, 26, 28},
    {5, 12, 19, 21, 24, 28, 31},
    {7, 14, 19, 21, 26, 28, 31},
    {9, 16, 21, 24, 28, 31, 33},
}};
constexpr int lowestBass = 41;

/// The strokes 1 to 7. Pitches are intervals from the key.
constexpr std::array<Note, 7> percussion{{
    {.timbre = Timbre::Woodblock, .pitch = 7, .level = 0.17F, .pan = 0.55F},
    {.timbre = Timbre::Woodblock, .pitch = 14, .level = 0.11F, .pan = 0.65F},
    {.timbre = Timbre::Clapper, .pitch = 26, .level = 0.13F, .pan = -0.6F},
    {.timbre = Timbre::SmallGong, .pitch = 19, .level = 0.07F, .bend = -2, .pan = -0.5F},
    {.timbre = Timbre::Drum, .pitch = -5, .level = 0.1F, .hold = 0.12F, .pan = 0.3F},
    {.timbre = Timbre::Drum,
     .pitch = -17,
     .level = 0.36F,
     .bend = 3,
     .bendTime = 0.07F,
     .room = 0.4F},
    {.timbre = Timbre::Drum,
     .pitch = -12,
     .level = 0.17F,
     .hold = 0.25F,
     .bend = 2,
     .bendTime = 0.05F,
     .pan = -0.15F,
     .room = 0.4F},
}};

/// Instruments that die away sooner are played harder.
float effortOn(Timbre timbre)
{
    return timbre == Timbre::Pipa ? 1.3F : timbre == Timbre::Harmonic ? 0.8F : 1;
}

} // namespace

TunePlayer::TunePlayer(const Tune& tune)
    : m_tune(&tune), m_wood(readCiphers(tune.wood)), m_gongs(readCiphers(tune.gongs)),
      m_drum(readCiphers(tune.drum))
{
}

void TunePlayer::beginBar(int layers)
{
    if (m_beat == 0) {
        m_melody = readCiphers(section().passage->melody);
        m_reply = readCiphers(section().passage->reply);
    }
    m_layers = layers;
    const bool isLastBar = m_beat + beatsInBar == m_melody.beats;
    const bool isEnding = m_section + 1 == m_tune->form.size();
    const int texture = static_cast<int>(section().texture) + (layers >= 2 ? 1 : 0);
    m_figure = readCiphers(m_tune->figures[isLastBar && isEnding ? 0 : texture]);
    m_bass = readCiphers(m_tune->basses[layers >= 1 && texture > 0 ? 1 : 0]);

    const float haste = 1 + 0.035F * static_cast<float>(layers);
    const float lingering = isEnding ? 1 + 0.01F * static_cast<float>(m_beat) : 1;
    m_beatSeconds = 60 / m_tune->beatsAMinute / haste * lingering;
}

template <class Play>
void TunePlayer::forBeat(const CipherLine& line, Play play) const
{
    for (std::size_t i = 0; i < line.notes.size(); ++i) {
        if (line.notes[i].beat == m_beat % line.beats)
            play(line.notes[i], line.notes[i > 0 ? i - 1 : 0]);
    }
}

Note TunePlayer::noteFor(const Cipher& cipher, const Desk& desk, int semitones)
{
    // Each four bars swell and sink like a breath, and the beats within them are stressed.
    constexpr int breath = 4 * beatsInBar;
    const float swell =
        0.88F + 0.18F * std::sin(std::numbers::pi_v<float> * (m_beat % breath) / breath);
    const float stress = cipher.offset > 0 ? 0.78F : m_beat % 2 == 0 ? 1 : 0.9F;
    return {.timbre = desk.timbre,
            .pitch = static_cast<float>(m_tune->key + 12 * desk.octave + semitones),
            .level = desk.level * effortOn(desk.timbre) * swell * stress * (1 + 0.08F * wobble()),
            .delay = cipher.offset * m_beatSeconds + 0.004F * (1 + wobble()),
            .hold = cipher.length * m_beatSeconds,
            .pan = desk.pan};
}

void TunePlayer::addTremolo(Note note, float seconds)
{
    constexpr float gap = 0.072F;
    const int strokes = std::max(1, static_cast<int>(seconds / gap));
    const float level = note.level;
    const float start = note.delay;
    for (int i = 0; i < strokes; ++i) {
        // After the first stroke the fingers fall back, and then lean into the note.
        const float share = static_cast<float>(i) / static_cast<float>(strokes);
        const float lean = 0.4F + 0.2F * std::sin(std::numbers::pi_v<float> * share);
        note.level = level * (i == 0 ? 0.9F : lean * (1 + 0.2F * wobble()));
        note.delay = start + gap * static_cast<float>(i) + 0.005F * (1 + wobble());
        note.hold = i + 1 < strokes ? gap - 0.03F : 0.3F;
        m_notes.push_back(note);
    }
}

void TunePlayer::addMelody(const Cipher& cipher, const Cipher& last, const Desk& desk)
{
    const int step = cipher.step();
    Note note = noteFor(cipher, desk, pentatonic(step));
    const float seconds = note.hold;
    const bool hasFreeString =
        desk.timbre == Timbre::Qin || desk.timbre == Timbre::Zheng || desk.timbre == Timbre::Pipa;
    if (cipher.has('*') && hasFreeString) {
        addTremolo(note, seconds);
        return;
    }
    // On a qin or a pipa the next note takes the string. On the others it has one of its own.
    if (desk.timbre != Timbre::Qin && desk.timbre != Timbre::Pipa)
        note.hold += std::min(1.5F * seconds, 0.6F);
    if (hasFreeString && (cipher.has('/') || cipher.has('='))) {
        const int from = cipher.has('=') ? last.step() : step - 1;
        note.bend = static_cast<float>(pentatonic(from) - pentatonic(step));
        note.bendTime = std::min(0.22F, seconds / 2);
        note.isPlucked = !cipher.has('=');
        note.level *= note.isPlucked ? 1.1F : 0.62F;
    }
    if (hasFreeString && cipher.has('~'))
        note.vibrato = desk.timbre == Timbre::Qin ? 0.3F : 0.22F;
    if (cipher.has('&')) {
        for (const int below : {5, 2}) {
            Note lower = noteFor(cipher, desk, pentatonic(step - below));
            lower.level *= 0.55F;
            lower.delay = note.delay;
            m_notes.push_back(lower);
            note.delay += 0.011F;
        }
    }
    m_notes.push_back(note);
}

void TunePlayer::addHarmony(const CipherLine& line, const Desk& desk)
{
    const auto& chord = chordNotes[section().passage->chords[m_beat / beatsInBar] - '1'];
    const int octaves = (m_tune->key + chord[0] - lowestBass) / 12;
    forBeat(line, [&](const Cipher& cipher, const Cipher&) {
        for (int i = 0; i < (cipher.has('&') ? 2 : 1); ++i) {
            const int index = cipher.digit + 2 * i;
            Note note = noteFor(cipher, desk, chord[index] - 12 * octaves);
            // Strings ring on, but not into the next chord.
            const float barLeft =
                static_cast<float>(beatsInBar - m_beat % beatsInBar) - cipher.offset;
            note.hold = std::min(3 * note.hold, barLeft * m_beatSeconds + 0.05F);
            note.pan += 0.07F * static_cast<float>(index);
            note.room = index == 0 ? 0.3F : 1;
            m_notes.push_back(note);
        }
    });
}

void TunePlayer::addPercussion(const CipherLine& line)
{
    forBeat(line, [&](const Cipher& cipher, const Cipher&) {
        Note note = percussion[cipher.digit - 1];
        note.pitch += static_cast<float>(m_tune->key);
        note.level *= (cipher.offset > 0 ? 0.8F : 1) * (1 + 0.1F * wobble());
        note.delay = cipher.offset * m_beatSeconds + 0.004F;
        m_notes.push_back(note);
    });
}

Notes TunePlayer::nextBeat(MusicMood mood)
{
    if (m_beat % beatsInBar == 0)
        beginBar(mood.layers);
    const TuneSection& now = section();
    const bool isStill = now.texture == TuneTexture::Still;

    forBeat(m_melody, [&](const Cipher& cipher, const Cipher& last) {
        addMelody(cipher, last, {now.lead, now.octave, isStill ? 0.25F : 0.23F, 0.12F});
        // The partner plays the melody's bones, as a silk-and-bamboo band does.
        if (m_layers >= 2 && cipher.offset == 0 && cipher.length >= 1 && !cipher.has('=')) {
            Cipher plain = cipher;
            std::erase_if(plain.marks, [](char mark) { return mark != ',' && mark != '\''; });
            const int octave = now.partnerOctave == now.octave && plain.step() < 5 ? 1 : 0;
            addMelody(plain, last, {now.partner, now.partnerOctave + octave, 0.08F, 0.6F});
        }
    });
    forBeat(m_reply, [&](const Cipher& cipher, const Cipher& last) {
        addMelody(cipher, last, {now.partner, now.partnerOctave, 0.14F, 0.6F});
    });
    addHarmony(m_figure, {Timbre::Zheng, 0, m_layers >= 2 ? 0.075F : 0.09F, -0.75F});
    addHarmony(m_bass, {Timbre::Qin, 0, 0.135F, -0.1F});
    if (m_layers >= (isStill ? 2 : 1))
        addPercussion(m_wood);
    if (m_layers >= 3)
        addPercussion(m_gongs);
    if (mood.isInDanger)
        addPercussion(m_drum);

    for (Note& note : m_notes)
        note.level *= m_tune->level;
    if (++m_beat == m_melody.beats) {
        m_beat = 0;
        ++m_section;
    }
    return std::exchange(m_notes, {});
}

} // namespace luofang
