#include "sound_worker.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace luofang {
namespace {

using namespace std::chrono_literals;
constexpr auto feedInterval = 8ms;
constexpr auto tooLate = 120ms;
constexpr auto drainTime = 250ms;
constexpr auto reopenDelay = 2s;
constexpr std::size_t mostRequests = 32;

SpeakerPlugin* loadSpeakerPlugin()
{
    // Qt looks beside the program by itself, which serves a build folder.
    const QDir installed(QCoreApplication::applicationDirPath() + "/" LUOFANG_MODULE_DIR);
    QObject* plugin = QPluginLoader("luofang-speaker").instance();
    return qobject_cast<SpeakerPlugin*>(
        plugin ? plugin : QPluginLoader(installed.filePath("luofang-speaker")).instance());
}

} // namespace

std::unique_ptr<Speaker> SoundWorker::openDefaultSpeaker()
{
    static SpeakerPlugin* const plugin = loadSpeakerPlugin();
    return plugin != nullptr ? plugin->open() : nullptr;
}

SoundWorker::SoundWorker(SpeakerSource openSpeaker) : m_openSpeaker(std::move(openSpeaker))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(feedInterval);
    connect(&m_timer, &QTimer::timeout, this, &SoundWorker::feed);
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
        mail.effectsVolume = effects;
        mail.musicVolume = music;
    });
}

void SoundWorker::warmUp()
{
    post([](Mail& mail) { mail.warmUp = true; });
}

void SoundWorker::post(const std::function<void(Mail&)>& write)
{
    const std::lock_guard lock(m_mutex);
    write(m_mail);
    if (!std::exchange(m_mail.announced, true))
        emit mailed(QPrivateSignal());
}

void SoundWorker::readMail()
{
    std::unique_lock lock(m_mutex);
    const Mail mail = m_mail;
    m_mail = {.effectsVolume = mail.effectsVolume, .musicVolume = mail.musicVolume};
    lock.unlock();

    m_mixer.setVolumes(mail.effectsVolume, mail.musicVolume);
    if (mail.warmUp || mail.musicVolume > 0 || !mail.requests.empty())
        open();
    if (!m_speaker)
        return;
    for (const Request& request : mail.requests) {
        if (!request.stale.hasExpired())
            m_mixer.play(request.cue);
    }
    feed();
}

void SoundWorker::open()
{
    if (m_speaker || !m_nextAttempt.hasExpired())
        return;
    m_speaker = m_openSpeaker();
    if (!m_speaker) {
        m_nextAttempt.setRemainingTime(reopenDelay);
        return;
    }
    m_stalled.setRemainingTime(tooLate);
    m_drained.setRemainingTime(drainTime);
    m_timer.start();
}

void SoundWorker::feed()
{
    const int room = m_speaker->hasFailed() ? 0 : m_speaker->room();
    if (m_stalled.hasExpired())
        m_mixer.dropEffects();
    if (room > 0) {
        if (!m_mixer.isSilent())
            m_drained.setRemainingTime(drainTime);
        std::vector<Frame> frames(room);
        m_mixer.render(frames);
        m_speaker->write(frames);
        m_stalled.setRemainingTime(tooLate);
    }
    const bool stuck = m_stalled.hasExpired() && !m_mixer.playsTune();
    if (m_speaker->hasFailed() || (m_drained.hasExpired() && (stuck || m_mixer.isSilent()))) {
        m_timer.stop();
        m_speaker.reset();
        m_mixer.dropEffects();
    }
}

} // namespace luofang
