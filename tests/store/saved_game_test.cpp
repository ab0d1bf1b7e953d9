#include "core/formats/presets.h"
#include "core/store/saved_game.h"
#include "core/store/waiting_games.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"

#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

Replay gameInPlay(int pieces)
{
    return SampleGame{
        .setup = presetSetup("modern", "marathon", 1), .pieces = pieces, .outcome = {}}
        .replay();
}

} // namespace

class SavedGameTest : public QObject {
    Q_OBJECT

private slots:
    void offersTheLastSaveToTheNextStart()
    {
        const Scratch scratch;
        {
            SavedGame saved(scratch.folder());
            QVERIFY(!saved.hasLeftover());
            QVERIFY(!saved.takeLeftover());
            for (int pieces = 1; pieces <= 9; ++pieces)
                saved.save(gameInPlay(pieces));
        }
        // Taking a game does not use it up.
        for (int start = 0; start < 2; ++start) {
            SavedGame saved(scratch.folder());
            QVERIFY(saved.hasLeftover());
            QVERIFY(saved.takeLeftover() == gameInPlay(9));
            QVERIFY(!saved.hasLeftover());
        }
    }

    void aFinishedGameWaitsForTheHistoryAlone()
    {
        const Scratch scratch;
        SavedGame(scratch / "saved").save(gameInPlay(1));
        QString name;
        {
            SavedGame saved(scratch / "saved", scratch / "finished");
            QVERIFY(saved.takeLeftover());
            saved.save(gameInPlay(2));
            name = saved.finish(gameInPlay(3));
        }
        QVERIFY(!SavedGame(scratch / "saved").hasLeftover());
        QCOMPARE(waitingNames(scratch / "finished"), QStringList{name});
        QVERIFY(*loadReplay(scratch / "finished/" + name) == gameInPlay(3));
    }

    void theNextGamesSaveDropsNoFinishedOne()
    {
        const Scratch scratch;
        QStringList names;
        {
            SavedGame saved(scratch / "saved", scratch / "finished");
            for (int pieces = 1; pieces <= 9; ++pieces) {
                names.append(saved.finish(gameInPlay(pieces)));
                saved.save(gameInPlay(1));
            }
        }
        QCOMPARE(waitingNames(scratch / "finished"), names);
    }

    void aGameKilledAsItEndedIsNotOfferedAgain()
    {
        const Scratch scratch;
        const Replay ended = SampleGame{.setup = presetSetup("modern", "marathon", 1)}.replay();
        QVERIFY(saveReplay(scratch / "saved/1/game.lfr", ended));
        SavedGame saved(scratch / "saved", scratch / "finished");
        QVERIFY(!saved.takeLeftover());
        QVERIFY(!saved.hasLeftover());
        QCOMPARE(waitingNames(scratch / "finished").size(), 1);
    }

    void aLeftoverThatWasNotTakenStays()
    {
        const Scratch scratch;
        SavedGame(scratch / "saved").save(gameInPlay(1));
        SavedGame saved(scratch / "saved", scratch / "finished");
        saved.finish(gameInPlay(3));
        saved.save(gameInPlay(2));
        saved.flush();
        saved.finish(gameInPlay(2));
        QVERIFY(saved.takeLeftover() == gameInPlay(1));
    }

    void runningCopiesKeepTheirOwnGames()
    {
        const Scratch scratch;
        {
            SavedGame first(scratch.folder());
            SavedGame second(scratch.folder());
            first.save(gameInPlay(1));
            second.save(gameInPlay(2));
            first.flush();
            second.flush();
            QVERIFY(!first.hasLeftover());
            QVERIFY(!second.takeLeftover());
            QTest::qSleep(20); // file times are coarse
            first.save(gameInPlay(3));
        }
        SavedGame first(scratch.folder());
        SavedGame second(scratch.folder());
        QVERIFY(first.takeLeftover() == gameInPlay(3));
        QVERIFY(second.takeLeftover() == gameInPlay(2));
        QVERIFY(!SavedGame(scratch.folder()).hasLeftover());
    }

    void setsADamagedGameAside()
    {
        const Scratch scratch;
        const QString path = scratch / "1/game.lfr";
        const QByteArray cut = encodeReplay(gameInPlay(3)).chopped(5);
        QVERIFY(writeFile(path, cut));
        SavedGame saved(scratch.folder());
        QSignalSpy failed(&saved, &SavedGame::failed);
        QVERIFY(!saved.takeLeftover());
        QVERIFY(failed.wait());
        QVERIFY(failed[0][0].toString().contains(".damaged-"));
        QCOMPARE(setAsideFrom(path), QByteArrayList{cut});
        QVERIFY(!saved.hasLeftover());
    }

    void leavesANewerGameUntouched()
    {
        const Scratch scratch;
        const QString path = scratch / "1/game.lfr";
        QByteArray newer = encodeReplay(gameInPlay(3));
        newer[4] = 99; // the version follows the magic number
        QVERIFY(writeFile(path, newer));
        {
            SavedGame saved(scratch.folder());
            QSignalSpy failed(&saved, &SavedGame::failed);
            QVERIFY(!saved.takeLeftover());
            QVERIFY(failed.wait());
            QVERIFY(failed[0][0].toString().contains("newer"));
            QVERIFY(!saved.hasLeftover());
            saved.save(gameInPlay(1));
        }
        QCOMPARE(contentOf(path), newer);
        QVERIFY(SavedGame(scratch.folder()).takeLeftover() == gameInPlay(1));
    }
};

QTEST_GUILESS_MAIN(SavedGameTest)
#include "saved_game_test.moc"
