#include "audio.h"

#include "core/game/event.h"
#include "core/store/settings_store.h"
#include "sound_worker.h"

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
    explicit Player(const SettingsStore& settings) : m_settings(settings) {}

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

    void applyVolumes()
    {
        if (m_worker || musicVolume() > 0)
            worker().setVolumes(effectsVolume(), musicVolume());
    }

private:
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
            m_worker = new SoundWorker;
            m_worker->moveToThread(m_thread);
            connect(m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
            m_thread->start();
            applyVolumes();
        }
        return *m_worker;
    }

    const SettingsStore& m_settings;
    QThread* m_thread = nullptr;
    SoundWorker* m_worker = nullptr;
    bool m_musicRunning = false;
};

Audio::Audio(SettingsStore& settings, QObject* parent)
    : QObject(parent), m_player(std::make_unique<Player>(settings))
{
    connect(&settings, &SettingsStore::changed, this, [this] { m_player->applyVolumes(); });
}

Audio::~Audio() = default;

void Audio::prepare()
{
    m_player->prepare();
}

void Audio::play(const Event& event)
{
    for (const Cue cue : cuesFor(event))
        m_player->play(cue);
}

void Audio::play(Sound sound)
{
    m_player->play({sound});
}

void Audio::setMusicRunning(bool running)
{
    m_player->setMusicRunning(running);
}

} // namespace luofang
