#include "sound_outlet.h"

namespace luofang {
namespace {

constexpr std::chrono::milliseconds deviceDelay{220};
constexpr std::chrono::seconds reopenDelay{2};

} // namespace

SoundOutlet::SoundOutlet(Mixer& mixer, SpeakerSource source, std::chrono::milliseconds buffer,
                         std::chrono::milliseconds patience)
    : m_mixer(mixer), m_source(std::move(source)), m_buffer(buffer), m_patience(patience)
{
}

void SoundOutlet::open()
{
    if (m_speaker || !m_nextAttempt.hasExpired())
        return;
    m_speaker = m_source(m_buffer);
    if (!m_speaker)
        m_nextAttempt.setRemainingTime(reopenDelay);
    m_stalled.setRemainingTime(m_patience);
    m_drained.setRemainingTime(m_buffer + deviceDelay);
}

void SoundOutlet::feed()
{
    if (!m_speaker)
        return;
    const int room = m_speaker->hasFailed() ? 0 : m_speaker->room();
    if (m_stalled.hasExpired())
        m_mixer.stall();
    if (room > 0) {
        if (!m_mixer.isSilent())
            m_drained.setRemainingTime(m_buffer + deviceDelay);
        m_frames.resize(room);
        m_mixer.render(m_frames);
        m_speaker->write(m_frames);
        m_stalled.setRemainingTime(m_patience);
    }
    if (m_speaker->hasFailed() || (m_drained.hasExpired() && m_mixer.isSilent())) {
        m_speaker.reset();
        m_mixer.stall();
    }
}

} // namespace luofang
