#pragma once

#include "mixer.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <mutex>

namespace luofang {

/// Feeds a mixer's sound to the speaker, in the thread that it is moved to. It holds the speaker
/// open and runs its timer only while there is something to hear. Its public functions are for any
/// thread, and never wait for the speaker.
class SoundWorker : public QObject {
    Q_OBJECT

public:
    using SpeakerSource = std::function<std::unique_ptr<Speaker>()>;

    /// The default device, through the speaker module. Null if either is missing.
    static std::unique_ptr<Speaker> openDefaultSpeaker();

    explicit SoundWorker(SpeakerSource openSpeaker = openDefaultSpeaker);

    /// A cue that cannot be played at once is dropped.
    void play(Cue cue);
    void setVolumes(int effects, int music);
    /// Opens the speaker for a moment, which is slow only the first time.
    void warmUp();

signals:
    void mailed(QPrivateSignal);

private:
    struct Request {
        Cue cue;
        QDeadlineTimer stale;
    };

    struct Mail {
        std::vector<Request> requests;
        int effectsVolume = 0;
        int musicVolume = 0;
        bool warmUp = false;
        bool announced = false;
    };

    void post(const std::function<void(Mail&)>& write);
    void readMail();
    void open();
    void feed();

    std::mutex m_mutex;
    Mail m_mail; ///< the only member that other threads touch

    SpeakerSource m_openSpeaker;
    std::unique_ptr<Speaker> m_speaker;
    Mixer m_mixer;
    QTimer m_timer{this};
    QDeadlineTimer m_nextAttempt; ///< after a failure to open
    QDeadlineTimer m_stalled;     ///< the speaker has taken nothing for too long
    QDeadlineTimer m_drained;     ///< the last sound has left the speaker's buffers
};

} // namespace luofang
