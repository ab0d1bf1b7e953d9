// Uses: WIDGETS audio test_support listening
//
// How loud the music and the effects are, what they cost, and the time from `Audio::play` to the
// first sample that a recorder on a null sink hands us. Given a folder, it leaves each sound there
// as raw 16-bit stereo.

#include "core/base/files.h"
#include "core/store/settings_store.h"
#include "tests/audio/listening.h"
#include "tests/audio/sound_server.h"
#include "tests/support/test_paths.h"
#include "ui/audio/audio.h"

#include <sys/resource.h>

#include <cstdio>
#include <ctime>

using namespace luofang;

namespace {

/// In milliseconds; negative if nothing was heard.
double delayOfASound(test::SoundServer& server, Audio& audio)
{
    server.take();
    QElapsedTimer timer;
    timer.start();
    audio.play(Sound::Shift);
    while (timer.elapsed() < 500 && server.recorder.waitForReadyRead(500)) {
        if (test::peakOf(server.take()) > 1500)
            return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    return -1;
}

void reportDelays(const char* title, int gap, test::SoundServer& server, Audio& audio)
{
    std::vector<double> delays;
    for (int round = 0; round < 30; ++round) {
        QTest::qWait(gap + round % 8);
        delays.push_back(delayOfASound(server, audio));
    }
    const auto lost = std::erase_if(delays, [](double delay) { return delay < 0; });
    std::sort(delays.begin(), delays.end());
    if (!delays.empty())
        std::printf("%s: median %.1f ms, most %.1f ms\n", title, delays[delays.size() / 2],
                    delays.back());
    std::printf("  lost: %zu of 30\n", lost);
}

double decibelsOf(int peak)
{
    return 20 * std::log10(peak / fullScale);
}

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void keep(const test::Frames& frames, const QString& name)
{
    const QString folder = QCoreApplication::arguments().value(1);
    if (folder.isEmpty())
        return;
    const QByteArray bytes(reinterpret_cast<const char*>(frames.data()),
                           std::span(frames).size_bytes());
    if (const Status status = writeFile(folder + '/' + name + ".raw", bytes); !status)
        std::fprintf(stderr, "%s\n", qPrintable(status.error().message));
}

void reportTunes()
{
    for (int tune = 0; tune < tuneCount; ++tune) {
        for (const MusicMood mood : {MusicMood{}, {MusicMood::mostLayers, true}}) {
            const double start = processorSeconds();
            const test::Frames frames = test::wholeTune(tune, mood);
            const double spent = processorSeconds() - start;
            const double seconds = static_cast<double>(frames.size()) / sampleRate;
            std::printf("tune %d, %d layers: %.0f s, %.1f LUFS, peak %.1f dBFS, %.2f%% of a core\n",
                        tune, mood.layers, seconds, test::loudnessOf(frames),
                        decibelsOf(test::peakOf(frames)), 100 * spent / seconds);
            keep(frames, QString("tune-%1-%2").arg(tune).arg(mood.layers));
        }
    }
}

void reportEffects()
{
    for (int index = 0; index < soundCount; ++index) {
        const auto sound = static_cast<Sound>(index);
        const test::Frames frames = test::effect({sound, 2});
        std::printf("%s: %.1f LUFS, peak %.1f dBFS\n", qPrintable(SoundSkin::nameOf(sound)),
                    test::burstLoudnessOf(frames), decibelsOf(test::peakOf(frames)));
        keep(frames, SoundSkin::nameOf(sound));
    }
}

/// Of this whole process, whose main thread sleeps meanwhile.
void reportLoad(const char* title, int seconds)
{
    const auto wakeUps = [] {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_nvcsw;
    };
    QThread::sleep(3);
    const double start = processorSeconds();
    const long before = wakeUps();
    QThread::sleep(seconds);
    std::printf("%s: %.2f%% of a core, %ld wake-ups a second\n", title,
                100 * (processorSeconds() - start) / seconds, (wakeUps() - before) / seconds);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::addLibraryPath(test::programPath({}));
    reportTunes();
    reportEffects();
    test::SoundServer server;
    if (!server.waitUntilRecording()) {
        std::fputs("This needs pulseaudio and parec.\n", stderr);
        return 1;
    }
    const QTemporaryDir folder;
    SettingsStore settings(folder.filePath("settings.json"));
    Audio audio(settings);
    audio.prepare();
    reportDelays("after a silence", 700, server, audio);
    reportDelays("in a run of sounds", 150, server, audio);
    // So soft that the recorder can tell an effect from it.
    settings.update([](Settings& s) { s.sound.musicVolume = 1; });
    audio.setMusicRunning(true);
    reportDelays("after music alone", 700, server, audio);
    server.recorder.kill();
    reportLoad("music", 60);
    audio.setMusicRunning(false);
    reportLoad("paused", 5);
}
