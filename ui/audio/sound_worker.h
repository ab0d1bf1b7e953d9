#pragma once

#include "music_mixer.h"
#include "sound_outlet.h"
#include "sound_skin.h"

#include <QObject>
#include <QTimer>

#include <condition_variable>
#include <mutex>

namespace luofang {

/// Feeds the effects and the music to the speaker, in the thread that it is moved to. Effects have
/// a short buffer, to be prompt, and music a long one, to be cheap. Its timer runs only while there
/// is something to hear. Its public functions are for any thread, and never wait for the speaker.
class SoundWorker : public QObject {
    Q_OBJECT

public:
    /// The default device, through the speaker module. Null if either is missing.
    static std::unique_ptr<Speaker> openDefaultSpeaker(std::chrono::milliseconds buffer);

    explicit SoundWorker(const SoundOutlet::SpeakerSource& openSpeaker = openDefaultSpeaker,
                         int firstTurn = 0);

    /// A cue that cannot be played at once is dropped.
    void play(Cue cue);
    void setVolumes(int effects, int music);
    void setMood(MusicMood mood);
    void beginGame();
    void setSkin(const SoundSkin& skin);
    /// Opens the speaker for a moment, which is slow only the first time.
    void warmUp();

signals:
    /// A skin's piece of music could no longer be opened when its turn came.
    void trackFailed(const QString& message);
    void mailed(QPrivateSignal);

private:
    struct Request {
        Cue cue;
        QDeadlineTimer stale;
    };

    /// What holds until it is changed.
    struct Wishes {
        int effectsVolume = 0;
        int musicVolume = 0;
        MusicMood mood;
    };

    struct Mail {
        Wishes wishes;
        std::vector<Request> requests;
        std::optional<SoundSkin> skin;
        bool beginsGame = false;
        bool warmUp = false;
        bool announced = false;
    };

    void post(const std::function<void(Mail&)>& write);
    void readMail();
    void wear(const SoundSkin& skin);
    std::unique_ptr<SoundReader> openTrack(int turn);
    void onTimer();

    std::mutex m_mutex;
    std::condition_variable m_posted;
    Mail m_mail; ///< the only state that other threads touch

    EffectMixer m_effects;
    MusicMixer m_music;
    SoundOutlet m_effectsOutlet;
    SoundOutlet m_musicOutlet;
    QStringList m_tracks;
    QTimer m_timer{this};
};

} // namespace luofang
