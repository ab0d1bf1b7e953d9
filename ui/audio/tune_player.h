#pragma once

#include "notation.h"
#include "sound.h"
#include "tunes.h"

#include <random>

namespace luofang {

/// Plays through a tune as a small band would, a beat at a time. Layers join and leave at a bar
/// line, and the drum on the next beat.
class TunePlayer {
public:
    explicit TunePlayer(const Tune& tune);

    [[nodiscard]] bool isOver() const { return m_section == m_tune->form.size(); }
    /// The notes that start within the next beat. Not to be called once it is over.
    Notes nextBeat(MusicMood mood);
    /// The length of that beat.
    [[nodiscard]] float beatSeconds() const { return m_beatSeconds; }

private:
    /// Where a player sits, and how they play.
    struct Desk {
        Timbre timbre;
        int octave;
        float level;
        float pan;
    };

    [[nodiscard]] const TuneSection& section() const { return m_tune->form[m_section]; }
    void beginBar(int layers);
    /// Calls `play` with each note that starts in this beat, and the note before it.
    template <class Play>
    void forBeat(const CipherLine& line, Play play) const;
    Note noteFor(const Cipher& cipher, const Desk& desk, int semitones);
    void addMelody(const Cipher& cipher, const Cipher& last, const Desk& desk);
    void addTremolo(Note note, float seconds);
    void addHarmony(const CipherLine& line, const Desk& desk);
    void addPercussion(const CipherLine& line);
    float wobble() { return std::uniform_real_distribution<float>(-1, 1)(m_random); }

    const Tune* m_tune;
    std::size_t m_section = 0;
    int m_beat = 0; ///< within the section
    int m_layers = 0;
    float m_beatSeconds = 0;
    CipherLine m_melody;
    CipherLine m_reply;
    CipherLine m_figure;
    CipherLine m_bass;
    CipherLine m_wood;
    CipherLine m_gongs;
    CipherLine m_drum;
    Notes m_notes; ///< of the beat being played
    std::minstd_rand m_random;
};

} // namespace luofang
