#pragma once

#include "ensemble.h"
#include "mixer.h"
#include "tune_player.h"

#include <functional>
#include <memory>
#include <optional>

namespace luofang {

/// The stream of the music. Its pieces take turns: when one ends, and when a game begins.
class MusicMixer final : public Mixer {
public:
    /// Opens the recording for a turn. Null leaves that turn to our own tunes.
    using Playlist = std::function<std::unique_ptr<SoundReader>(int turn)>;

    explicit MusicMixer(int firstTurn = 0) : m_turn(firstTurn) {}

    /// From 0 to 100. At 0 the music fades out and waits.
    void setVolume(int volume) { m_volume = volume; }
    void setMood(MusicMood mood) { m_mood = mood; }
    void setPlaylist(Playlist playlist);
    /// Goes on to the next piece, unless this one has hardly begun: some players restart every few
    /// seconds.
    void beginGame();

    [[nodiscard]] int turn() const { return m_turn; }
    /// The first note of the scale that effects must keep to.
    [[nodiscard]] int key() const { return tuneAt(m_turn).key; }
    [[nodiscard]] bool isWanted() const { return m_volume > 0; }
    [[nodiscard]] bool isSilent() const override { return !isWanted() && gain() == 0; }
    void stall() override { cutOff(); }

private:
    void fill(StereoBlock& block) override;
    void open();
    void addTune(StereoBlock& block);
    void addRecording(StereoBlock& block);
    void passTurn();

    int m_turn;
    int m_volume = 0;
    MusicMood m_mood;
    Playlist m_playlist;
    bool m_isStale = true; ///< what plays is not this turn's piece
    int m_heardBlocks = 0;

    std::unique_ptr<SoundReader> m_recording;
    std::optional<TunePlayer> m_player;
    Ensemble m_ensemble{{.seconds = 2.1F, .wetness = 0.32F, .faintest = 9e-4F}};
    float m_toNextBeat = 0; ///< seconds
};

} // namespace luofang
