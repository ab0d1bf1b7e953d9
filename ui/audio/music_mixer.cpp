#include "music_mixer.h"

namespace luofang {
namespace {

/// A loudly mastered recording comes out near our tunes.
constexpr float recordingGain = 0.7F / fullScale;
constexpr float shortestTurnSeconds = 20;

/// A half at half volume. It flattens towards the top, where the ceiling leaves little room.
float musicGainAt(int volume)
{
    const float share = static_cast<float>(volume) / 100;
    return share * (1.2F - 0.4F * share);
}

} // namespace

void MusicMixer::setPlaylist(Playlist playlist)
{
    m_isStale = true;
    m_playlist = std::move(playlist);
}

void MusicMixer::beginGame()
{
    if (static_cast<float>(m_heardBlocks) * blockSeconds >= shortestTurnSeconds)
        passTurn();
}

void MusicMixer::passTurn()
{
    ++m_turn;
    m_heardBlocks = 0;
    m_isStale = true;
}

void MusicMixer::open()
{
    m_isStale = false;
    m_ensemble.stop();
    m_recording = m_playlist ? m_playlist(m_turn) : nullptr;
    m_player.reset();
    if (!m_recording)
        m_player.emplace(tuneAt(m_turn));
    m_toNextBeat = 0.05F;
}

void MusicMixer::fill(StereoBlock& block)
{
    const bool isOut = gain() == 0;
    if (isOut && m_isStale && isWanted())
        open();
    if (m_isStale || !isWanted())
        fadeTo(0, 0.3F);
    else
        fadeTo(musicGainAt(m_volume), 0.08F);
    if (isOut && !isWanted())
        return;

    m_heardBlocks += m_isStale ? 0 : 1;
    if (m_recording)
        addRecording(block);
    else if (m_player)
        addTune(block);
}

void MusicMixer::addTune(StereoBlock& block)
{
    m_toNextBeat -= blockSeconds;
    if (m_toNextBeat < 0 && !m_isStale) {
        if (m_player->isOver()) {
            passTurn();
        } else {
            m_ensemble.play(m_player->nextBeat(m_mood));
            constexpr float ringingOut = 1.2F;
            m_toNextBeat += m_player->beatSeconds() + (m_player->isOver() ? ringingOut : 0);
        }
    }
    m_ensemble.addTo(block);
}

void MusicMixer::addRecording(StereoBlock& block)
{
    std::array<Frame, blockFrames> frames{};
    if (m_recording->read(frames) < frames.size()) {
        m_recording.reset();
        if (!m_isStale)
            passTurn();
    }
    for (int i = 0; i < blockFrames; ++i) {
        block.left[i] += recordingGain * frames[i].left;
        block.right[i] += recordingGain * frames[i].right;
    }
}

} // namespace luofang
