#include "core/store/settings_store.h"
#include "listening.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"
#include "ui/audio/audio.h"

#include <QPluginLoader>
#include <QSignalSpy>
#include <QTest>

#include <sndfile.h>

using namespace luofang;
using namespace luofang::test;

namespace {

struct Tone {
    int format = SF_FORMAT_WAV | int{SF_FORMAT_PCM_16};
    int rate = 44'100;
    int channels = 1;
    double seconds = 1;
    double hertz = 1000; ///< in the first channel; any others are silent
    double level = 0.5;
};

void save(const QString& path, const Tone& tone = {})
{
    QVERIFY(QFileInfo(path).dir().mkpath("."));
    SF_INFO format{.samplerate = tone.rate, .channels = tone.channels, .format = tone.format};
    // By its descriptor, since on Windows libsndfile takes a name in the code page.
    QFile target(path);
    QVERIFY(target.open(QIODevice::ReadWrite | QIODevice::Truncate));
    SNDFILE* file = sf_open_fd(target.handle(), SFM_WRITE, &format, SF_FALSE);
    QVERIFY2(file != nullptr, sf_strerror(nullptr));
    const auto frames = static_cast<int>(tone.seconds * tone.rate);
    std::vector<double> samples(static_cast<std::size_t>(frames) * tone.channels);
    for (int i = 0; i < frames; ++i)
        samples[i * tone.channels] =
            tone.level * std::sin(2 * std::numbers::pi * tone.hertz * i / tone.rate);
    sf_writef_double(file, samples.data(), frames);
    sf_close(file);
}

bool isMostly(double hertz, const Frames& frames)
{
    if (frames.size() < sampleRate / 4)
        return false;
    const auto end = std::span(frames).last(sampleRate / 4);
    return peakOf(end) > 1000 && strengthAt(hertz, end) > 0.9 * peakOf(end);
}

const SoundClips::value_type& clipOf(const SoundSkin& skin, Sound sound)
{
    return skin.clips[static_cast<std::size_t>(sound)];
}

} // namespace

class SoundSkinTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::addLibraryPath(programPath({})); }

    /// This must come first, for a module stays loaded.
    void onlySoundFilesLoadTheDecoder()
    {
        const auto isLoaded = [] { return QPluginLoader("luofang-decoder").isLoaded(); };
        const Scratch skin;
        QVERIFY(writeFile(skin / "tiles.png", "picture"));
        QCOMPARE(SoundSkin::load(skin.folder()).faultMessage(), "");
        QVERIFY(!isLoaded());
        save(skin / "sounds/lock.wav");
        QCOMPARE(SoundSkin::load(skin.folder()).faultMessage(), "");
        QVERIFY(isLoaded());
    }

    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        const auto row = [](const char* name, int format, int rate, int channels) {
            QTest::addRow("%s %x", name, format) << name << format << rate << channels;
        };
        row("sounds/quad.wav", SF_FORMAT_WAV | int{SF_FORMAT_PCM_U8}, 8000, 1);
        row("Sounds/QUAD.WAV", SF_FORMAT_WAV | int{SF_FORMAT_PCM_16}, 44'100, 2);
        row("sounds/Quad.wav", SF_FORMAT_WAVEX | int{SF_FORMAT_PCM_24}, 96'000, 2);
        row("sounds/quad.wav", SF_FORMAT_WAV | int{SF_FORMAT_PCM_32}, 48'000, 1);
        row("sounds/quad.wav", SF_FORMAT_WAV | int{SF_FORMAT_FLOAT}, 22'050, 2);
        row("sounds/quad.flac", SF_FORMAT_FLAC | int{SF_FORMAT_PCM_16}, 44'100, 2);
        row("sounds/quad.ogg", SF_FORMAT_OGG | int{SF_FORMAT_VORBIS}, 44'100, 2);
        row("sounds/quad.opus", SF_FORMAT_OGG | int{SF_FORMAT_OPUS}, 48'000, 1);
        row("sounds/quad.mp3", SF_FORMAT_MPEG | int{SF_FORMAT_MPEG_LAYER_III}, 44'100, 1);
    }
    void readsWhatPeopleSave()
    {
        QFETCH(QString, name);
        QFETCH(int, format);
        QFETCH(int, rate);
        QFETCH(int, channels);
        const Scratch folder;
        save(folder / name, {format, rate, channels});
        const SoundSkin skin = SoundSkin::load(folder.folder());
        QCOMPARE(skin.faultMessage(), "");
        const Frames& clip = *clipOf(skin, Sound::Quad);
        QVERIFY(std::abs(std::ssize(clip) - sampleRate) < sampleRate / 20);
        QVERIFY(std::abs(strengthAt(1000, clip) - fullScale / 2) < 1200);
        const bool hasRight =
            std::any_of(clip.begin(), clip.end(), [](Frame f) { return f.right > 1000; });
        QCOMPARE(hasRight, channels == 1);

        Frames played = effect({Sound::Quad}, 70, skin.clips);
        played.resize(sampleRate / 2);
        QVERIFY(isMostly(1000, played));
        QCOMPARE(peakOf(effect({Sound::Lock}, 70, skin.clips)), peakOf(effect({Sound::Lock}, 70)));
    }

    void theManualListsEveryName()
    {
        const QString manual = contentOf(sourcePath("docs/sound.md"));
        const Scratch folder;
        for (int sound = 0; sound < soundCount; ++sound) {
            const QString name = SoundSkin::nameOf(static_cast<Sound>(sound));
            QVERIFY2(manual.contains('`' + name + '`'), qPrintable(name));
            save(folder / ("sounds/" + name + ".wav"), {.seconds = 0.01});
        }
        const SoundClips clips = SoundSkin::load(folder.folder()).clips;
        QCOMPARE(std::count(clips.begin(), clips.end(), nullptr), 0);
    }

    void aRecordedComboRises()
    {
        const Scratch folder;
        save(folder / "sounds/combo.wav");
        Frames played = effect({Sound::Combo, 8}, 70, SoundSkin::load(folder.folder()).clips);
        played.resize(sampleRate / 2);
        QVERIFY(isMostly(1000 * std::exp2(7 / 12.0), played));
    }

    void aBadFileIsNamedWithItsCause_data()
    {
        using Make = std::function<void(const QString&)>;
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<Make>("make");
        const auto row = [](const char* name, const char* cause, const Make& make) {
            QTest::addRow("%s: %s", name, cause) << name << cause << make;
        };
        const auto tone = [](const Tone& sound) {
            return [sound](const QString& path) { save(path, sound); };
        };
        const auto resized = [](qint64 size) {
            return [size](const QString& path) {
                save(path);
                QVERIFY(QFile::resize(path, size));
            };
        };
        const auto text = [](const QString& path) {
            QVERIFY(writeFile(path, QByteArray(99, 'x')));
        };
        row("sounds/lock.wav", "not a WAV", text);
        row("sounds/lock.wav", "not a WAV", resized(0));
        row("sounds/lock.wav", "damaged", resized(30));
        row("sounds/lock.wav", "larger than 32 MiB", resized(SoundSkin::largestEffect + 1));
        row("sounds/lock.wav", "no sound", tone({.seconds = 0}));
        row("sounds/lock.wav", "at most 10 seconds", tone({.seconds = 10.1}));
        row("sounds/lock.wav", "two channels", tone({.channels = 6}));
        row("sounds/lock.wav", "sample rate", tone({.rate = 5}));
        row("sounds/lock.wav", "ordinary file", [](const QString& path) { QDir().mkpath(path); });
        row("sounds/lokc.wav", "harddrop", tone({}));
        row("music/cover.jpg", "not a WAV", text);
        row("music/song.wav", "no sound", tone({.seconds = 0}));
        row("music/song.wav", "larger than 1 GiB", resized(SoundSkin::largestTrack + 1));
    }
    void aBadFileIsNamedWithItsCause()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        QFETCH(std::function<void(const QString&)>, make);
        const Scratch folder;
        save(folder / "sounds/spin.wav");
        make(folder / name);
        const SoundSkin skin = SoundSkin::load(folder.folder());
        const QString message = skin.faultMessage();
        QVERIFY2(message.contains(QDir::toNativeSeparators(folder / name)) &&
                     message.contains(cause),
                 qPrintable(message));
        QVERIFY(!clipOf(skin, Sound::Lock) && skin.tracks.isEmpty() && clipOf(skin, Sound::Spin));
    }

    void manyFaultsMakeOneShortMessage()
    {
        const Scratch folder;
        save(folder / "sounds/lock.wav");
        save(folder / "sounds/lock.ogg");
        for (int i = 0; i < 11; ++i)
            QVERIFY(writeFile(folder / QString("music/%1.txt").arg(i), "text"));
        QVERIFY(writeFile(folder / "music/.DS_Store", "hidden"));
        const QStringList lines = SoundSkin::load(folder.folder()).faultMessage().split('\n');
        QCOMPARE(lines.size(), 6);
        QVERIFY(lines.first().contains("already replaces") && lines.last().endsWith(": 7"));

        for (int i = 11; i <= SoundSkin::mostFiles; ++i)
            QVERIFY(QFile(folder / QString("music/%1.txt").arg(i)).open(QIODevice::WriteOnly));
        QVERIFY(SoundSkin::load(folder.folder()).faultMessage().contains("limit is 500 files"));
    }

    void itsMusicPlaysInOrderAndOursWhenItIsGone()
    {
        const Scratch folder;
        save(folder / "music/10 last.wav", {.seconds = 2, .hertz = 3000});
        save(folder / "music/2 first.wav", {.seconds = 2, .hertz = 2000});
        const SoundSkin skin = SoundSkin::load(folder.folder());
        FakeDevice device{.room = sampleRate / 2};
        SoundWorker worker(device.source(), 3);
        const QSignalSpy failed(&worker, &SoundWorker::trackFailed);
        worker.setSkin(skin);
        worker.setVolumes(0, 50);
        const auto secondsFrom = [&](int start) {
            return QTest::qWaitFor(
                       [&] { return std::ssize(device.music) > (start + 1) * sampleRate; }, 20'000)
                       ? Frames(device.music.begin() + start * sampleRate,
                                device.music.begin() + (start + 1) * sampleRate)
                       : Frames();
        };
        QVERIFY(isMostly(2000, secondsFrom(0)));
        QVERIFY(isMostly(3000, secondsFrom(2)));
        QVERIFY(isMostly(2000, secondsFrom(4)));

        if (isWindows)
            QSKIP("A track cannot be deleted while it plays.");
        QVERIFY(QDir(folder / "music").removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, 20'000);
        QVERIFY(failed[0][0].toString().contains(".wav”: it is missing"));
        const Frames ours = secondsFrom(static_cast<int>(device.music.size()) / sampleRate + 1);
        QVERIFY(peakOf(ours) > 1000 && !isMostly(2000, ours) && !isMostly(3000, ours));
    }

    void onlyTheLastSkinIsReportedOn()
    {
        const Scratch folder;
        SettingsStore settings(folder / "settings.json");
        Audio audio(settings);
        const QSignalSpy faults(&audio, &Audio::skinFault);
        for (const char* path : {"first/sounds/one.wav", "second/sounds/two.wav"})
            QVERIFY(writeFile(folder / path, "no sound"));
        audio.setSkin(folder / "first");
        audio.setSkin({});
        audio.setSkin(folder / "second");
        QVERIFY(faults.isEmpty());
        QTRY_COMPARE(faults.size(), 1);
        QVERIFY(faults[0][0].toString().contains("two.wav”"));
    }
};

QTEST_GUILESS_MAIN(SoundSkinTest)
#include "sound_skin_test.moc"
