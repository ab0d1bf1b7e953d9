#include "core/game/event.h"
#include "core/store/settings_store.h"
#include "sound_server.h"
#include "tests/support/test_paths.h"
#include "ui/audio/audio.h"
#include "ui/audio/sound_worker.h"
#include "ui/audio/tune.h"

using namespace luofang;

namespace {

using Frames = std::vector<Frame>;

Frames rendered(Mixer& mixer, double seconds)
{
    Frames frames(static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(frames);
    return frames;
}

Frames rendered(Cue cue)
{
    Mixer mixer;
    mixer.setVolumes(100, 0);
    mixer.play(cue);
    return rendered(mixer, 2.6);
}

int peakOf(const Frames& frames)
{
    int peak = 0;
    for (const Frame frame : frames)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

/// The largest third difference, from silence before to silence after. It is small for our smooth
/// tones, and twice the height of any jump.
int roughnessOf(Frames frames)
{
    frames.insert(frames.begin(), 3, {});
    frames.insert(frames.end(), 3, {});
    int roughness = 0;
    for (std::size_t i = 3; i < frames.size(); ++i) {
        const auto at = [&](std::size_t back) { return int{frames[i - back].left}; };
        roughness = std::max(roughness, std::abs(at(0) - 3 * at(1) + 3 * at(2) - at(3)));
    }
    return roughness;
}

int crossingsOf(const Frames& frames)
{
    int crossings = 0;
    for (std::size_t i = 1; i < sampleRate / 4; ++i)
        crossings += frames[i - 1].left < 0 && frames[i].left >= 0;
    return crossings;
}

/// How many times sound begins after at least 50 ms of silence.
int onsetsOf(const Frames& frames)
{
    int onsets = 0;
    int quiet = sampleRate;
    for (const Frame frame : frames) {
        onsets += frame.left != 0 && quiet > sampleRate / 20;
        quiet = frame.left == 0 ? quiet + 1 : 0;
    }
    return onsets;
}

struct FakeDevice {
    bool open = false;
    int room = 480;
    Frames played;
};

struct FakeSpeaker : Speaker {
    FakeDevice& device;

    explicit FakeSpeaker(FakeDevice& fake) : device(fake) { device.open = true; }
    ~FakeSpeaker() override { device.open = false; }
    [[nodiscard]] int room() const override { return device.room; }
    [[nodiscard]] bool hasFailed() const override { return false; }
    void write(std::span<const Frame> frames) override
    {
        device.played.insert(device.played.end(), frames.begin(), frames.end());
    }
};

/// The test program run again as a game that plays what its input says, and quits at its end.
/// Qt connects to one sound server for the life of a process.
int runAsPlayer()
{
    const QTemporaryDir folder;
    SettingsStore settings(folder.filePath("settings.json"));
    Audio audio(settings);
    audio.prepare();
    for (int command = std::getchar(); command != EOF; command = std::getchar()) {
        if (command == 'm' || command == 'x')
            settings.update(
                [&](Settings& s) { (command == 'm' ? s.sound.music : s.sound.muted) = true; });
        audio.setMusicRunning(true);
        audio.play(Sound::TurnDirection);
        std::putchar('.');
        std::fflush(stdout);
    }
    return 0;
}

struct PlayerProcess : QProcess {
    PlayerProcess() { start(QCoreApplication::applicationFilePath(), {"--player"}); }

    bool play(const char* command = "t")
    {
        write(command);
        return waitForReadyRead(10'000);
    }

    bool quits()
    {
        closeWriteChannel();
        return waitForFinished(10'000) && exitStatus() == NormalExit && exitCode() == 0;
    }
};

bool becomesAudible(test::SoundServer& server, PlayerProcess& player, const char* command = "t")
{
    for (int attempt = 0; attempt < 100 && player.play(command); ++attempt) {
        QTest::qWait(200);
        if (peakOf(server.take()) > 0)
            return true;
    }
    return false;
}

bool becomesQuiet(test::SoundServer& server)
{
    for (int attempt = 0; attempt < 30; ++attempt) {
        QTest::qWait(300);
        if (const Frames frames = server.take(); !frames.empty() && peakOf(frames) == 0)
            return true;
    }
    return false;
}

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void everyEffectIsAudibleSoftAndSmooth()
    {
        for (int sound = 0; sound < soundCount; ++sound) {
            const Frames frames = rendered({static_cast<Sound>(sound), 3});
            const int peak = peakOf(frames);
            const int roughness = roughnessOf(frames);
            const auto figures = QString("sound %1: %2, %3").arg(sound).arg(peak).arg(roughness);
            QVERIFY2(peak > 1000 && peak < 20'000, qPrintable(figures));
            QVERIFY2(roughness < peak / 12, qPrintable(figures));
            QVERIFY2(peakOf({frames.begin(), frames.begin() + sampleRate / 200}) > 500,
                     qPrintable(figures));
        }
    }

    void aCutOffSoundWouldCountAsAClick()
    {
        Frames frames = rendered({Sound::Countdown});
        frames.erase(std::max_element(frames.begin(), frames.end(),
                                      [](Frame a, Frame b) { return a.left < b.left; }),
                     frames.end());
        QVERIFY(roughnessOf(frames) > peakOf(frames));
    }

    void combosRiseInPitch()
    {
        for (int combo = 1; combo < 12; ++combo)
            QVERIFY(crossingsOf(rendered({Sound::Combo, combo + 1})) >
                    crossingsOf(rendered({Sound::Combo, combo})));
    }

    void aLockSaysWhatItAchieved()
    {
        Event event{.kind = EventKind::Locked};
        QVERIFY(cuesFor(event) == std::vector<Cue>{{Sound::Lock}});
        event.lock.clear = {.lines = 2, .spin = Spin::Full, .combo = 3};
        const std::vector<Cue> all{
            {Sound::Lock}, {Sound::Spin}, {Sound::Clear, 2}, {Sound::Combo, 3}};
        QVERIFY(cuesFor(event) == all);
    }

    void everythingAtOnceDoesNotClip()
    {
        Mixer mixer;
        mixer.setVolumes(100, 100);
        for (int sound = 0; sound < soundCount; ++sound)
            mixer.play({static_cast<Sound>(sound)});
        const int peak = peakOf(rendered(mixer, 1));
        QVERIFY(peak > 20'000 && peak < 29'500);
    }

    void aSlideToTheWallSoundsAsOneShift()
    {
        Mixer mixer;
        mixer.setVolumes(100, 0);
        for (int cell = 0; cell < 9; ++cell)
            mixer.play({Sound::Shift});
        QCOMPARE(peakOf(rendered(mixer, 0.1)), peakOf(rendered({Sound::Shift})));
    }

    void theTuneLoopsAndFadesOut()
    {
        QVERIFY(tune::length() * tune::quaverFrames > 120 * sampleRate);
        for (int quaver = 0; quaver < tune::length(); ++quaver) {
            for (const Note& note : tune::notesAt(quaver))
                QVERIFY(note.pitch >= 45 && note.pitch <= 83);
        }
        QCOMPARE(tune::notesAt(tune::length()).front().pitch, tune::notesAt(0).front().pitch);

        Mixer mixer;
        mixer.setVolumes(0, 100);
        Frames frames = rendered(mixer, 3.02);
        mixer.setVolumes(0, 0);
        const Frames fading = rendered(mixer, 0.1);
        frames.insert(frames.end(), fading.begin(), fading.end());
        QVERIFY(roughnessOf(frames) < peakOf(frames) / 12);
        QVERIFY(mixer.isSilent());
    }

    void theSpeakerIsOpenOnlyWhileThereIsSound()
    {
        FakeDevice device;
        SoundWorker worker([&] { return std::make_unique<FakeSpeaker>(device); });
        worker.setVolumes(100, 0);
        QCoreApplication::processEvents();
        QVERIFY(!device.open);
        worker.warmUp();
        QTRY_VERIFY(device.open);
        QTRY_VERIFY(!device.open);
        QVERIFY(!worker.findChild<QTimer*>()->isActive());
    }

    void soundsThatCannotPlayNowNeverPlay()
    {
        FakeDevice device{.room = 0};
        SoundWorker worker([&] { return std::make_unique<FakeSpeaker>(device); });
        worker.setVolumes(100, 0);
        worker.play({Sound::GameOver});
        QTest::qWait(150);
        worker.play({Sound::Quad});
        QThread::msleep(150);
        device.room = 480;
        QTest::qWait(50);
        QCOMPARE(peakOf(device.played), 0);
    }

    void withoutAServerTheGamePlaysOn()
    {
        const QTemporaryDir empty;
        qputenv("PULSE_SERVER", "unix:" + empty.filePath("socket").toUtf8());
        PlayerProcess player;
        QVERIFY(player.play("m"));
        QTest::qWait(200);
        QVERIFY(player.play());
        QVERIFY(player.quits());
    }

    void aServerPlaysEverySoundUntilMuted()
    {
        if (!test::SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        test::SoundServer server;
        QVERIFY(server.waitUntilRecording());
        PlayerProcess player;
        QVERIFY(becomesAudible(server, player));
        QVERIFY(becomesQuiet(server));
        for (int sound = 0; sound < 6; ++sound) {
            QVERIFY(player.play());
            QTest::qWait(sound % 2 == 0 ? 200 : 500);
        }
        QVERIFY(onsetsOf(server.take()) >= 6);
        QVERIFY(becomesAudible(server, player, "m"));
        QVERIFY(player.play("x"));
        QVERIFY(becomesQuiet(server));
        QVERIFY(player.quits());
    }

    void aFrozenOrDeadServerHoldsNothingUp_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("frozen from the start") << SIGSTOP << QByteArray();
        QTest::newRow("frozen between effects") << SIGSTOP << QByteArray("t");
        QTest::newRow("frozen in the tune") << SIGSTOP << QByteArray("m");
        QTest::newRow("killed in the tune") << SIGKILL << QByteArray("m");
    }
    void aFrozenOrDeadServerHoldsNothingUp()
    {
        QFETCH(int, signal);
        QFETCH(QByteArray, before);
        if (!test::SoundServer::isInstalled())
            QSKIP("PulseAudio is not installed.");
        test::SoundServer server;
        QVERIFY(server.waitUntilRecording());
        if (before.isEmpty())
            server.send(signal);
        PlayerProcess player;
        QVERIFY(before.isEmpty() || becomesAudible(server, player, before));
        QTest::qWait(400);
        server.send(signal);
        for (int sound = 0; sound < 10; ++sound) {
            QVERIFY(player.play());
            QTest::qWait(50);
        }
        QVERIFY2(player.quits(), player.readAllStandardError());
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::addLibraryPath(test::programPath({}));
    if (QCoreApplication::arguments().contains("--player"))
        return runAsPlayer();
    AudioTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "audio_test.moc"
