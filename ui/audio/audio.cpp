#include "audio.h"

#include "core/base/job_queue.h"
#include "core/store/settings_store.h"
#include "effects.h"
#include "sound_worker.h"

#include <QRandomGenerator>
#include <QThread>

#include <cstdio>
#include <cstdlib>

namespace luofang {
namespace {

/// Qt Multimedia's static destructors would hang on a frozen server, or pull its objects from under
/// the thread that waits there. `main` still ends as usual, and so everything gets saved.
void skipCleanUpAtExit()
{
    static constexpr auto leave = [](int status, void*) {
        std::fflush(nullptr);
        std::_Exit(status);
    };
#ifdef __GLIBC__
    on_exit(leave, nullptr);
#else
    std::atexit([] { leave(EXIT_SUCCESS, nullptr); });
#endif
}

} // namespace

/// Owns the worker and its thread, which start with the first thing to be heard.
class Audio::Player {
public:
    Player(Audio& audio, const SettingsStore& settings) : m_audio(audio), m_settings(settings) {}

    ~Player()
    {
        if (!m_thread)
            return;
        m_thread->quit();
        // A thread that a frozen sound server holds is left behind, for quitting must not wait.
        constexpr std::chrono::milliseconds patience{300};
        if (m_thread->wait(QDeadlineTimer(patience)))
            delete m_thread;
        else
            skipCleanUpAtExit();
    }

    void prepare()
    {
        if (effectsVolume() > 0)
            worker().warmUp();
    }

    void play(Cue cue)
    {
        if (effectsVolume() > 0)
            worker().play(cue);
    }

    void setMusicRunning(bool running)
    {
        m_musicRunning = running;
        applyVolumes();
    }

    void beginGame()
    {
        if (m_worker)
            m_worker->beginGame();
    }

    void setMood(MusicMood mood)
    {
        if (std::exchange(m_mood, mood) != mood && m_worker)
            m_worker->setMood(mood);
    }

    void setSkin(const QString& folder)
    {
        const int request = ++m_skinRequests;
        if (folder.isEmpty()) {
            wear({});
            return;
        }
        m_reader.supersede([this, folder, request] {
            m_reader.reply([this, request, skin = SoundSkin::load(folder)] {
                if (request == m_skinRequests)
                    wear(skin);
            });
        });
    }

    void applyVolumes()
    {
        if (m_worker || musicVolume() > 0)
            worker().setVolumes(effectsVolume(), musicVolume());
    }

private:
    void wear(const SoundSkin& skin)
    {
        m_skin = skin;
        if (m_worker)
            m_worker->setSkin(skin);
        if (const QString message = skin.faultMessage(); !message.isEmpty())
            emit m_audio.skinFault(message);
    }

    [[nodiscard]] int effectsVolume() const
    {
        const SoundSettings& sound = m_settings.get().sound;
        return sound.muted ? 0 : sound.effectsVolume;
    }

    [[nodiscard]] int musicVolume() const
    {
        const SoundSettings& sound = m_settings.get().sound;
        return m_musicRunning && sound.music && !sound.muted ? sound.musicVolume : 0;
    }

    SoundWorker& worker()
    {
        if (!m_worker) {
            m_thread = new QThread;
            m_thread->setObjectName("sound");
            m_worker = new SoundWorker(SoundWorker::openDefaultSpeaker,
                                       QRandomGenerator::global()->bounded(tuneCount));
            m_worker->moveToThread(m_thread);
            connect(m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
            connect(m_worker, &SoundWorker::trackFailed, &m_audio, &Audio::skinFault);
            m_worker->setSkin(m_skin);
            m_worker->setMood(m_mood);
            m_thread->start();
            applyVolumes();
        }
        return *m_worker;
    }

    Audio& m_audio;
    const SettingsStore& m_settings;
    QThread* m_thread = nullptr;
    SoundWorker* m_worker = nullptr;
    bool m_musicRunning = false;
    MusicMood m_mood;
    SoundSkin m_skin;
    int m_skinRequests = 0;
    JobQueue m_reader;
};

Audio::Audio(SettingsStore& settings, QObject* parent)
    : QObject(parent), m_player(std::make_unique<Player>(*this, settings))
{
    connect(&settings, &SettingsStore::changed, this, [this] { m_player->applyVolumes(); });
}

Audio::~Audio() = default;

void Audio::prepare()
{
    m_player->prepare();
}

void Audio::play(const Event& event, float pan)
{
    for (const Cue cue : cuesFor(event))
        play(Cue{cue.sound, cue.count, pan});
}

void Audio::play(Cue cue)
{
    m_player->play(cue);
}

void Audio::beginGame()
{
    m_player->beginGame();
}

void Audio::setMood(MusicMood mood)
{
    m_player->setMood(mood);
}

void Audio::setSkin(const QString& folder)
{
    m_player->setSkin(folder);
}

void Audio::setMusicRunning(bool running)
{
    m_player->setMusicRunning(running);
}

} // namespace luofang
