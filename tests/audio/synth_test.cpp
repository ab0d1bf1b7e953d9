#include "core/game/event.h"
#include "listening.h"
#include "ui/audio/effects.h"

#include <QTest>

#include <set>

using namespace luofang;
using namespace luofang::test;

namespace {

double hertzAt(double pitch)
{
    return 440 * std::exp2((pitch - 69) / 12);
}

bool isInScale(const Note& note, int key)
{
    const int interval = (static_cast<int>(note.pitch) - key + 120) % 12;
    return std::set{0, 2, 4, 7, 9}.contains(interval);
}

bool isBigDrum(const Note& note)
{
    return note.timbre == Timbre::Drum && note.pitch < 54;
}

Notes notesOfTune(int tune, MusicMood mood)
{
    Notes notes;
    for (TunePlayer player(tuneAt(tune)); !player.isOver();) {
        const Notes beat = player.nextBeat(mood);
        notes.insert(notes.end(), beat.begin(), beat.end());
    }
    return notes;
}

/// The largest step from one sample to the next.
int steepestOf(const Frames& frames)
{
    int steepest = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        steepest = std::max(steepest, std::abs(frames[i].left - frames[i - 1].left));
    return steepest;
}

void addTuneRows()
{
    QTest::addColumn<int>("tune");
    for (int tune = 0; tune < tuneCount; ++tune)
        QTest::addRow("%d", tune) << tune;
}

} // namespace

class SynthTest : public QObject {
    Q_OBJECT

private slots:
    void everyEffectCarriesOverTheMusicAndEnds_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < soundCount; ++index)
            QTest::newRow(qPrintable(SoundSkin::nameOf(static_cast<Sound>(index)))) << index;
    }
    void everyEffectCarriesOverTheMusicAndEnds()
    {
        QFETCH(int, index);
        const auto sound = static_cast<Sound>(index);
        const Frames frames = effect({sound, 2});
        const double loudness = burstLoudnessOf(frames);
        // The moves come several times a second, and are only as loud as the music.
        const double least = sound == Sound::SoftDrop ? -24 : sound <= Sound::HardDrop ? -22 : -17;
        QVERIFY2(loudness > least && loudness < -10, qPrintable(QString::number(loudness)));
        if (sound != Sound::BackToBack)
            QVERIFY(peakOf(std::span(frames).first(sampleRate / 50)) > 1000);

        EffectMixer mixer;
        mixer.play({sound, 2}, 62);
        rendered(mixer, sound == Sound::Pause ? 0.5 : 6);
        QVERIFY(mixer.isSilent());
    }

    void stringsAreInTune()
    {
        for (const Timbre timbre : {Timbre::Qin, Timbre::Zheng, Timbre::Pipa, Timbre::Harmonic}) {
            for (const float pitch : {57.0F, 69.0F, 86.0F}) {
                Voice voice({.timbre = timbre, .pitch = pitch, .level = 0.3F, .bend = -2}, 1,
                            1e-4F);
                Frames frames;
                while (frames.size() < sampleRate) {
                    for (const float sample : voice.next())
                        frames.push_back({static_cast<std::int16_t>(sample * fullScale / 2)});
                }
                const auto at = [&](double off) {
                    return strengthAt(hertzAt(pitch + off),
                                      std::span(frames).subspan(sampleRate / 5));
                };
                QVERIFY(at(0) > 1.3 * std::max(at(-0.2), at(0.2)));
            }
        }
    }

    void effectsKeepToTheScaleOfEveryTune()
    {
        for (int tune = 0; tune < tuneCount; ++tune) {
            const int key = MusicMixer(tune).key();
            for (const Note& note : notesOfTune(tune, {MusicMood::mostLayers, true}))
                QVERIFY(isInScale(note, key) ||
                        (note.pitch < 53 && (key + 5 - int(note.pitch)) % 12 == 0));
            for (int sound = 0; sound < soundCount; ++sound) {
                for (const Note& note : notesFor({static_cast<Sound>(sound), 3}, key))
                    QVERIFY2(note.timbre == Timbre::Brush || isInScale(note, key),
                             qPrintable(SoundSkin::nameOf(static_cast<Sound>(sound))));
            }
        }
    }

    void combosClimbTheScale()
    {
        for (int combo = 1; combo <= 12; ++combo) {
            const Frames frames = effect({Sound::Combo, combo});
            const auto at = [&](int step) {
                return strengthAt(hertzAt(tuneAt(0).key + pentatonic(4 + step)),
                                  std::span(frames).first(sampleRate / 4));
            };
            QVERIFY(at(combo) > 10 * std::max(at(combo - 1), at(combo + 1)));
        }
    }

    void aLockSaysWhatItAchieved()
    {
        using enum Sound;
        using Cues = std::vector<Cue>;
        Event event{.kind = EventKind::Locked};
        QVERIFY(cuesFor(event) == Cues{{Lock}});
        event.lock.clear = {.lines = 2, .spin = luofang::Spin::Full, .combo = 3};
        QVERIFY((cuesFor(event) == Cues{{Lock}, {Spin}, {Clear, 2}, {Combo, 3}}));
        event.lock.clear = {.lines = 4, .backToBack = true};
        QVERIFY((cuesFor(event) == Cues{{Lock}, {Quad, 4}, {BackToBack}}));
        event.lock.clear = {.lines = 4, .perfect = true};
        QVERIFY((cuesFor(event) == Cues{{Lock}, {PerfectClear}}));
    }

    void everythingAtOnceDoesNotClip()
    {
        EffectMixer effects;
        MusicMixer music(1);
        effects.setVolume(100);
        music.setVolume(100);
        music.setMood({MusicMood::mostLayers, true});
        int effectsPeak = 0;
        for (int round = 0; round < 4 * soundCount; ++round) {
            for (int sound = 0; sound < soundCount; ++sound)
                effects.play({static_cast<Sound>((round + sound) % soundCount), 6}, music.key());
            effectsPeak = std::max(effectsPeak, peakOf(rendered(effects, 0.1)));
        }
        const int sum = effectsPeak + peakOf(rendered(music, 30));
        QVERIFY2(sum > 30'000 && sum < 32'300, qPrintable(QString::number(sum)));
    }

    void theLimiterTurnsDownAndDoesNotFlatten()
    {
        auto sine = std::make_shared<Frames>(sampleRate);
        for (int i = 0; i < sampleRate; ++i)
            (*sine)[i].left =
                static_cast<std::int16_t>(32'000 * std::sin(2 * std::numbers::pi * i / 48));
        const Frames frames = effect({Sound::Shift}, 100, {sine});
        const auto middle = std::span(frames).subspan(sampleRate / 4, sampleRate / 2);
        QVERIFY(strengthAt(1000, middle) > 15'900 && peakOf(frames) < 16'100);
        QVERIFY(strengthAt(3000, middle) < 16);
    }

    void aSlideToTheWallSoundsAsOneShift()
    {
        EffectMixer mixer;
        mixer.setVolume(50);
        rendered(mixer, 0.008);
        for (int cell = 0; cell < 9; ++cell)
            mixer.play({Sound::Shift}, tuneAt(0).key);
        QCOMPARE(peakOf(rendered(mixer, 0.1)), peakOf(effect({Sound::Shift}, 50)));
    }

    void theNotationIsRead()
    {
        const CipherLine line = readCiphers("3 -/5,~ .1'=2' | -");
        QCOMPARE(line.beats, 4);
        QCOMPARE(line.notes.size(), 4U);
        QCOMPARE(line.notes[0].length, 1.5F);
        QCOMPARE(line.notes[1].step(), -2);
        QVERIFY(line.notes[1].has('/') && line.notes[1].has('~') && line.notes[1].length == 0.5F);
        QCOMPARE(line.notes[3].step(), 6);
        QCOMPARE(line.notes[3].offset, 2 / 3.0F);
        QCOMPARE(line.notes[3].length, 4 / 3.0F);
    }

    void everyBarIsWhole_data() { addTuneRows(); }
    void everyBarIsWhole()
    {
        QFETCH(int, tune);
        const Tune& score = tuneAt(tune);
        std::vector<std::string_view> lines{score.wood, score.gongs, score.drum};
        lines.insert(lines.end(), score.figures.begin(), score.figures.end());
        lines.insert(lines.end(), score.basses.begin(), score.basses.end());
        for (const TuneSection& section : score.form) {
            const auto& [chords, melody, reply] = *section.passage;
            for (const std::string_view line : {melody, reply.empty() ? melody : reply}) {
                QCOMPARE(readCiphers(line).beats, std::ssize(chords) * beatsInBar);
                QCOMPARE(line.find_first_of("04789"), line.npos);
                lines.push_back(line);
            }
        }
        for (const std::string_view line : lines) {
            for (const QByteArray& bar : QByteArray::fromStdString(std::string(line)).split('|'))
                QVERIFY2(readCiphers(bar.data()).beats == beatsInBar, bar);
        }
    }

    void aTuneLastsMinutesAtItsLevel_data() { addTuneRows(); }
    void aTuneLastsMinutesAtItsLevel()
    {
        QFETCH(int, tune);
        for (const MusicMood mood : {MusicMood{}, {MusicMood::mostLayers, true}}) {
            const Frames frames = wholeTune(tune, mood);
            QVERIFY(frames.size() > std::size_t{150} * sampleRate);
            const double loudness = loudnessOf(frames);
            QVERIFY2(std::abs(loudness + 20) < 1.5, qPrintable(QString::number(loudness)));
        }
    }

    void eachLayerAddsToATune_data() { addTuneRows(); }
    void eachLayerAddsToATune()
    {
        QFETCH(int, tune);
        std::size_t fewer = 0;
        for (int layers = 0; layers <= MusicMood::mostLayers; ++layers) {
            const Notes notes = notesOfTune(tune, {layers});
            QVERIFY(notes.size() > fewer + fewer / 10);
            QVERIFY(std::none_of(notes.begin(), notes.end(), isBigDrum));
            fewer = notes.size();
        }
    }

    void theDrumFollowsOnTheBeatAndLayersAtTheBar()
    {
        TunePlayer player(tuneAt(1));
        const auto has = [&](MusicMood mood, bool (*isIt)(const Note&)) {
            const Notes notes = player.nextBeat(mood);
            return std::any_of(notes.begin(), notes.end(), isIt);
        };
        const auto isWood = [](const Note& note) { return note.timbre == Timbre::Woodblock; };
        QVERIFY(!has({}, isBigDrum));
        QVERIFY(has({0, true}, isBigDrum));
        QVERIFY(!has({}, isBigDrum));
        QVERIFY(!has({1}, isWood));
        QVERIFY(has({1}, isWood));
    }

    void gamesTakeTurnsAmongTheTunes()
    {
        MusicMixer mixer;
        mixer.setVolume(50);
        std::set<int> keys;
        for (int game = 0; game < tuneCount; ++game) {
            rendered(mixer, 5);
            mixer.beginGame();
            QCOMPARE(mixer.turn(), game);
            QVERIFY(peakOf(rendered(mixer, 20)) > 5000);
            keys.insert(mixer.key());
            mixer.beginGame();
        }
        QCOMPARE(std::ssize(keys), tuneCount);
    }

    void musicFadesOutAndWaits()
    {
        MusicMixer mixer(2);
        mixer.setVolume(50);
        const int steepest = steepestOf(rendered(mixer, 8));
        mixer.setVolume(0);
        const Frames fading = rendered(mixer, 0.4);
        QVERIFY(peakOf(fading) > 0 && steepestOf(fading) <= steepest && mixer.isSilent());
        QCOMPARE(peakOf(rendered(mixer, 300)), 0);
        QCOMPARE(mixer.turn(), 2);
        mixer.setVolume(50);
        QVERIFY(peakOf(rendered(mixer, 0.1)) > 0);
    }
};

QTEST_GUILESS_MAIN(SynthTest)
#include "synth_test.moc"
