#include "core/store/settings_store.h"
#include "listening.h"
#include "sound_server.h"
#include "tests/support/systems.h"
#include "tests/support/test_paths.h"
#include "ui/audio/audio.h"
#include "ui/audio/sound_worker.h"

using namespace luofang;
using namespace luofang::test;

namespace {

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

/// The test program run again as a game that plays what its input says, and quits at its end.
/// Qt connects to one sound server for the life of a process.
int runAsPlayer()
{
    const QTemporaryDir folder;
    SettingsStore settings(folder.filePath("settings.json"));
    settings.update([](Settings& s) { s.sound.music = false; });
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
    PlayerProcess() { start(test::ownProgram(), {"--player"}); }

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
    void theSpeakerIsOpenOnlyWhileThereIsSound()
    {
        FakeDevice device;
        SoundWorker worker(device.source());
        worker.setVolumes(100, 0);
        QCoreApplication::processEvents();
        QCOMPARE(device.streams, 0);
        worker.warmUp();
        QTRY_COMPARE(device.streams, 1);
        QTRY_COMPARE(device.streams, 0);
        QVERIFY(!worker.findChild<QTimer*>()->isActive());
    }

    void musicHasItsOwnStreamWhichAPauseCloses()
    {
        FakeDevice device;
        SoundWorker worker(device.source());
        worker.setVolumes(100, 100);
        QTRY_VERIFY(peakOf(device.music) > 0);
        QCOMPARE(device.streams, 1);
        worker.play({Sound::Pause});
        worker.setVolumes(100, 0);
        QTRY_VERIFY(peakOf(device.effects) > 0);
        QTRY_COMPARE_WITH_TIMEOUT(device.streams, 0, 20'000);
        QVERIFY(!worker.findChild<QTimer*>()->isActive());
    }

    void withoutADeviceNoTimerRuns()
    {
        int attempts = 0;
        SoundWorker worker([&](std::chrono::milliseconds) {
            ++attempts;
            return nullptr;
        });
        worker.setVolumes(100, 100);
        QTRY_COMPARE(attempts, 1);
        QVERIFY(!worker.findChild<QTimer*>()->isActive());
    }

    void soundsThatCannotPlayNowNeverPlay()
    {
        FakeDevice device{.room = 0};
        SoundWorker worker(device.source());
        worker.setVolumes(100, 0);
        worker.play({Sound::GameOver});
        QTest::qWait(150);
        worker.play({Sound::Quad});
        QThread::msleep(150);
        device.room = 480;
        QTest::qWait(50);
        QCOMPARE(peakOf(device.effects), 0);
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
        QTest::addColumn<QString>("signal");
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("frozen from the start") << "STOP" << QByteArray();
        QTest::newRow("frozen between effects") << "STOP" << QByteArray("t");
        QTest::newRow("frozen in the music") << "STOP" << QByteArray("m");
        QTest::newRow("killed in the music") << "KILL" << QByteArray("m");
    }
    void aFrozenOrDeadServerHoldsNothingUp()
    {
        QFETCH(QString, signal);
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
