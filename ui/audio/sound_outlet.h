#pragma once

#include "mixer.h"
#include "speaker.h"

#include <QDeadlineTimer>

#include <functional>

namespace luofang {

/// Carries one mixer's sound to a stream of its own, which it holds open only while there is
/// something to hear.
class SoundOutlet {
public:
    /// Opens a stream with a buffer of this length. Null without a device.
    using SpeakerSource = std::function<std::unique_ptr<Speaker>(std::chrono::milliseconds)>;

    /// `patience` is how long the speaker may take nothing before it counts as stalled.
    SoundOutlet(Mixer& mixer, SpeakerSource source, std::chrono::milliseconds buffer,
                std::chrono::milliseconds patience);

    /// After a failure, it does not try again for a while.
    void open();
    /// Fills the speaker's buffer, or closes it.
    void feed();
    [[nodiscard]] bool isOpen() const { return m_speaker != nullptr; }

private:
    Mixer& m_mixer;
    SpeakerSource m_source;
    std::chrono::milliseconds m_buffer;
    std::chrono::milliseconds m_patience;
    std::unique_ptr<Speaker> m_speaker;
    std::vector<Frame> m_frames;
    QDeadlineTimer m_nextAttempt;
    QDeadlineTimer m_stalled;
    QDeadlineTimer m_drained; ///< the last sound has left the speaker's buffers
};

} // namespace luofang
