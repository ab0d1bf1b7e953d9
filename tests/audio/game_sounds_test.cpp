#include "core/match/game_controller.h"
#include "core/store/settings_store.h"
#include "tests/support/scripted_game.h"
#include "tests/support/stored_files.h"
#include "ui/audio/audio.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/game_sounds.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

struct Listener : Audio {
    using Audio::Audio;
    void play(Cue cue) override { cues.push_back(cue); }
    void setMood(MusicMood next) override { mood = next; }

    std::vector<Cue> cues;
    MusicMood mood;
};

/// A game as a page wires it, on a clock of its own.
struct Table {
    Scratch scratch;
    SettingsStore settings{scratch / "settings.json"};
    Listener audio{settings};
    std::chrono::nanoseconds now{};
    GameController controller{nullptr, [this] { return now; }};
    QWidget page;

    Table(int people, const std::vector<Setup>& setups)
    {
        settings.update([](Settings& s) { s.sound.muted = true; });
        (new BoardStage(controller, settings, &audio, page))->setPlayers(people);
        accompany(controller, audio, [people] { return people; });
        controller.start(setups);
        QCoreApplication::processEvents();
    }

    void hold(Key key, int millis = 0, Seat seat = 0)
    {
        controller.press(key, seat);
        pass(millis);
        controller.release(key, seat);
    }

    void pass(int millis)
    {
        now += Millis{millis};
        controller.tick();
        QCoreApplication::processEvents();
    }

    [[nodiscard]] std::vector<Cue> heard(Sound sound) const
    {
        std::vector<Cue> cues = audio.cues;
        std::erase_if(cues, [sound](Cue cue) { return cue.sound != sound; });
        return cues;
    }
};

/// Rows that an upright I in the middle clears, on one that it does not.
Setup wellOf(int rows)
{
    return setupOf("modern", "IIIIII", QString("XXXXX_XXXX/").repeated(rows) + "_XXXXXXXXX");
}

void dropUpright(Table& table, Seat seat = 0)
{
    table.hold(Key::Clockwise, 0, seat);
    table.hold(Key::HardDrop, 400, seat);
}

} // namespace

class GameSoundsTest : public QObject {
    Q_OBJECT

private slots:
    void aSoftDropSoundsAndGravityDoesNot()
    {
        Table table(1, {wellOf(0)});
        const int row = table.controller.game().piece()->origin.y;
        table.pass(900);
        table.pass(900);
        QVERIFY(table.controller.game().piece()->origin.y < row);
        QVERIFY(table.heard(Sound::SoftDrop).empty());
        table.hold(Key::Down, 100);
        QVERIFY(!table.heard(Sound::SoftDrop).empty());
    }

    void aPauseSoundsAndALoadedGameDoesNot()
    {
        Table table(1, {wellOf(0)});
        table.controller.load({table.controller.match().recording()});
        QVERIFY(table.audio.cues.empty());
        table.controller.resume();
        table.controller.pause();
        table.controller.start({wellOf(0)});
        QVERIFY((table.audio.cues == std::vector<Cue>{{Sound::Resume}, {Sound::Pause}}));
    }

    void dangerSoundsOnceAndItsDrumLeaves()
    {
        Table table(1, {wellOf(15)});
        QVERIFY(!table.audio.mood.isInDanger);
        table.controller.start({wellOf(16)});
        table.pass(10);
        table.controller.pause();
        table.controller.resume();
        QVERIFY(table.audio.mood.isInDanger);
        QCOMPARE(table.heard(Sound::Danger).size(), 1U);
        dropUpright(table);
        QCOMPARE(table.heard(Sound::Quad).size(), 1U);
        QVERIFY(!table.audio.mood.isInDanger);
        QVERIFY(table.heard(Sound::Attack).empty());
    }

    void theMusicGrowsWithTheLevelAndTheLines()
    {
        Table table(1, {wellOf(12)});
        for (int quads = 0; quads < 3; ++quads) {
            QCOMPARE(table.audio.mood.layers, 0);
            dropUpright(table);
        }
        QCOMPARE(table.audio.mood.layers, 1);
        for (const auto& [level, layers] : {std::pair{4, 2}, {7, 3}, {20, 3}}) {
            table.controller.setSpeed(level);
            table.pass(0);
            QCOMPARE(table.audio.mood.layers, layers);
        }
    }

    void againstTheComputerOnlyOurSeatIsHeard()
    {
        Table table(1, {wellOf(4), wellOf(16)});
        dropUpright(table, 1);
        QVERIFY((table.audio.cues == std::vector<Cue>{{Sound::GarbageWarning, 4}}));
        QVERIFY(!table.audio.mood.isInDanger);

        Table other(1, {wellOf(4), wellOf(0)});
        dropUpright(other);
        QVERIFY((other.heard(Sound::Attack) == std::vector<Cue>{{Sound::Attack, 4}}));
        QVERIFY(other.heard(Sound::GarbageWarning).empty());
    }

    void twoPeopleEachHearTheirSide()
    {
        Table table(2, {wellOf(4), wellOf(13)});
        dropUpright(table);
        QVERIFY(table.heard(Sound::Attack).at(0).pan < 0);
        QVERIFY(table.heard(Sound::GarbageWarning).at(0).pan > 0);
        QVERIFY(table.heard(Sound::Danger).at(0).pan > 0);
        QVERIFY(table.audio.mood.isInDanger);
    }
};

QTEST_MAIN(GameSoundsTest)
#include "game_sounds_test.moc"
