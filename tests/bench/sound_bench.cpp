// Uses: WIDGETS audio test_support
//
// Records a null sink: the time from `Audio::play` to the first sample that the recorder hands us,
// and what the mixer costs.

#include "core/store/settings_store.h"
#include "tests/audio/sound_server.h"
#include "tests/support/test_paths.h"
#include "ui/audio/audio.h"
#include "ui/audio/mixer.h"
#include "ui/audio/tune.h"

#include <cstdio>

using namespace luofang;

namespace {

/// In milliseconds; negative if nothing was heard.
double delayOfASound(test::SoundServer& server, Audio& audio)
{
    server.take();
    QElapsedTimer timer;
    timer.start();
    audio.play(Sound::TurnDirection);
    while (timer.elapsed() < 500 && server.recorder.waitForReadyRead(500)) {
        const std::vector<Frame> frames = server.take();
        if (std::any_of(frames.begin(), frames.end(), [](Frame frame) { return frame.left != 0; }))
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

void reportTuneCost()
{
    Mixer mixer;
    mixer.setVolumes(0, 100);
    std::vector<Frame> frames(std::size_t{tune::quaverFrames} * tune::length());
    QElapsedTimer timer;
    timer.start();
    mixer.render(frames);
    const double seconds = static_cast<double>(frames.size()) / sampleRate;
    const auto loudest = std::max_element(frames.begin(), frames.end(),
                                          [](Frame a, Frame b) { return a.right < b.right; });
    std::printf("the tune, %.0f s: %.2f%% of a core, peak %.2f of full scale\n", seconds,
                static_cast<double>(timer.elapsed()) / seconds / 10, loudest->right / 32768.0);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::addLibraryPath(test::programPath({}));
    reportTuneCost();
    test::SoundServer server;
    if (!server.waitUntilRecording()) {
        std::fputs("This needs pulseaudio and parec.\n", stderr);
        return 1;
    }
    const QTemporaryDir folder;
    SettingsStore settings(folder.filePath("settings.json"));
    Audio audio(settings);
    audio.prepare();
    reportDelays("after a silence", 500, server, audio);
    reportDelays("in a run of sounds", 150, server, audio);
}
