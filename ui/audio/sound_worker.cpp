#include "sound_worker.h"

#include "core/base/module.h"

namespace luofang {
namespace {

using namespace std::chrono_literals;
constexpr auto effectsBuffer = 36ms;
constexpr auto effectsInterval = 8ms;
constexpr auto tooLate = 120ms;
constexpr auto musicBuffer = 320ms;
constexpr auto musicInterval = 100ms;
constexpr std::size_t mostRequests = 32;

} // namespace

std::unique_ptr<Speaker> SoundWorker::openDefaultSpeaker(std::chrono::milliseconds buffer)
{
    static auto* const plugin = qobject_cast<SpeakerPlugin*>(loadModule("luofang-speaker"));
    return plugin != nullptr ? plugin->open(buffer) : nullptr;
}

SoundWorker::SoundWorker(const SoundOutlet::SpeakerSource& openSpeaker, int firstTurn)
    : m_music(firstTurn), m_effectsOutlet(m_effects, openSpeaker, effectsBuffer, tooLate),
      m_musicOutlet(m_music, openSpeaker, musicBuffer, 2 * musicBuffer)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(effectsInterval);
    connect(&m_timer, &QTimer::timeout, this, &SoundWorker::onTimer);
    connect(this, &SoundWorker::mailed, this, &SoundWorker::readMail, Qt::QueuedConnection);
}

void SoundWorker::play(Cue cue)
{
    post([cue](Mail& mail) {
        if (mail.requests.size() == mostRequests)
            mail.requests.erase(mail.requests.begin());
        mail.requests.push_back({cue, QDeadlineTimer(tooLate)});
    });
}

void SoundWorker::setVolumes(int effects, int music)
{
    post([=](Mail& mail) {
        mail.wishes.effectsVolume = effects;
        mail.wishes.musicVolume = music;
    });
}

void SoundWorker::setMood(MusicMood mood)
{
    post([mood](Mail& mail) { mail.wishes.mood = mood; });
}

void SoundWorker::beginGame()
{
    post([](Mail& mail) { mail.beginsGame = true; });
}

void SoundWorker::setSkin(const SoundSkin& skin)
{
    post([&skin](Mail& mail) { mail.skin = skin; });
}

void SoundWorker::warmUp()
{
    post([](Mail& mail) { mail.warmUp = true; });
}

void SoundWorker::post(const std::function<void(Mail&)>& write)
{
    const std::lock_guard lock(m_mutex);
    write(m_mail);
    if (!std::exchange(m_mail.announced, true)) {
        emit mailed(QPrivateSignal());
        m_posted.notify_one();
    }
}

void SoundWorker::readMail()
{
    std::unique_lock lock(m_mutex);
    const Mail mail = std::exchange(m_mail, {.wishes = m_mail.wishes});
    lock.unlock();

    m_effects.setVolume(mail.wishes.effectsVolume);
    m_music.setVolume(mail.wishes.musicVolume);
    m_music.setMood(mail.wishes.mood);
    if (mail.skin)
        wear(*mail.skin);
    if (mail.beginsGame)
        m_music.beginGame();

    if (mail.warmUp || !mail.requests.empty())
        m_effectsOutlet.open();
    for (const Request& request : mail.requests) {
        if (m_effectsOutlet.isOpen() && !request.stale.hasExpired())
            m_effects.play(request.cue, m_music.key());
    }
    m_effectsOutlet.feed();
    if (m_music.isWanted())
        m_musicOutlet.open();
    if (!m_timer.isActive() && (m_effectsOutlet.isOpen() || m_musicOutlet.isOpen()))
        m_timer.start();
}

void SoundWorker::wear(const SoundSkin& skin)
{
    m_effects.setClips(skin.clips);
    if (std::exchange(m_tracks, skin.tracks) != skin.tracks)
        m_music.setPlaylist(
            [this, first = m_music.turn()](int turn) { return openTrack(turn - first); });
}

std::unique_ptr<SoundReader> SoundWorker::openTrack(int turn)
{
    std::unique_ptr<SoundReader> reader;
    QString fault;
    while (!reader && !m_tracks.isEmpty()) {
        const qsizetype index = turn % m_tracks.size();
        if (auto opened = SoundSkin::open(m_tracks[index], SoundSkin::largestTrack)) {
            reader = std::move(*opened);
        } else {
            fault = fault.isEmpty() ? opened.error().message : fault;
            m_tracks.removeAt(index);
        }
    }
    if (!fault.isEmpty())
        emit trackFailed(fault);
    return reader;
}

void SoundWorker::onTimer()
{
    m_effectsOutlet.feed();
    m_musicOutlet.feed();
    if (m_effectsOutlet.isOpen())
        return;
    if (!m_musicOutlet.isOpen()) {
        m_timer.stop();
        return;
    }
    // Waiting here, and not in the event loop, also stills a timer that Qt runs for each stream.
    std::unique_lock lock(m_mutex);
    m_posted.wait_for(lock, musicInterval, [this] { return m_mail.announced; });
}

} // namespace luofang
