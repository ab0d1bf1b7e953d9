// The history when it is locked, damaged, restored from a dump, or killed in a migration.

#include "core/formats/presets.h"
#include "core/store/history.h"
#include "core/store/history_export.h"
#include "core/store/saved_game.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

Replay gameOf(int pieces, std::uint64_t seed = 1)
{
    return SampleGame{.setup = presetSetup("modern", "marathon", seed), .pieces = pieces}.replay();
}

/// The process to be killed: it migrates the history between two lines of output.
int migrateAndWait(const QString& path)
{
    History history(path);
    std::ignore = history.find();
    for (int line = 0; line < 2; ++line) {
        std::puts("-");
        std::fflush(stdout);
        std::ignore = history.remove({});
    }
    return std::getchar();
}

} // namespace

class HistoryTroubleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] QString path() const { return *m_scratch / "history.sqlite"; }
    QString finish(const Replay& replay)
    {
        return SavedGame(*m_scratch / "saved", waitingGamesFolder(path())).finish(replay);
    }
    [[nodiscard]] std::size_t storedGames() const { return History(path()).find()->size(); }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aGameWaitsOutALock_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("readers may pass") << "BEGIN IMMEDIATE";
        QTest::newRow("nobody may") << "BEGIN EXCLUSIVE";
    }

    void aGameWaitsOutALock()
    {
        QFETCH(QString, statement);
        const GameId first = History(path()).add(gameOf(1))->id;
        History history(path(), History::Manner::Prompt);
        QSignalSpy failed(&history, &History::failed);
        QSignalSpy arrived(&history, &History::arrived);
        {
            const OtherProgram other(path());
            QVERIFY(other.run(statement));
            finish(gameOf(5));
            history.takeInWaiting();
            history.flush();
            QCOMPARE(history.rename(first, "Bo").error().kind, Error::Kind::Busy);
            QCOMPARE(history.waitingCount(), 1);
        }
        QTRY_COMPARE(arrived.size(), 1);
        QCOMPARE(arrived[0][0].value<Arrival>().place, 1);
        QCOMPARE(history.waitingCount(), 0);
        QCOMPARE(storedGames(), 2U);
        QCOMPARE(failed.size(), 0);
    }

    void theBestMayStillBeWaiting()
    {
        History history(path());
        QVERIFY(history.add(gameOf(2)));
        finish(gameOf(5));
        finish(gameOf(3));
        int pieces = 0;
        history.findBest(presetSetup("modern", "marathon"),
                         [&](const auto& best) { pieces = (*best)->pieces; });
        QTRY_COMPARE(pieces, 5);
    }

    void aFileThatOutlivedItsStoringIsNotStoredAgain()
    {
        const QString file = waitingGamesFolder(path()) + '/' + finish(gameOf(3));
        const QByteArray content = contentOf(file);
        for (int start = 0; start < 2; ++start) {
            QVERIFY(writeFile(file, content));
            History(path()).takeInWaiting();
            QVERIFY(!QFileInfo::exists(file));
            QCOMPARE(storedGames(), 1U);
        }
    }

    void aDamagedWaitingGameHoldsUpNoOther()
    {
        const QString file = waitingGamesFolder(path()) + '/' + finish(gameOf(3));
        finish(gameOf(4));
        QVERIFY(writeFile(file, "LFR"));
        History history(path());
        QSignalSpy failed(&history, &History::failed);
        history.takeInWaiting();
        QVERIFY(failed.wait());
        QCOMPARE(setAsideFrom(file), QByteArrayList{"LFR"});
        QCOMPARE(storedGames(), 1U);
    }

    void anSqlErrorIsNoDamage()
    {
        QVERIFY(History(path()).add(gameOf(1)));
        QVERIFY(OtherProgram(path()).run(
            "CREATE TRIGGER odd AFTER INSERT ON games BEGIN DELETE FROM nowhere; END"));
        History history(path());
        QSignalSpy failed(&history, &History::failed);
        finish(gameOf(2));
        history.takeInWaiting();
        QVERIFY(failed.wait());
        QVERIFY(failed[0][0].toString().contains("nowhere"));
        QCOMPARE(setAsideFrom(path()), QByteArrayList());

        QVERIFY(OtherProgram(path()).run("DROP TRIGGER odd"));
        history.takeInWaiting();
        history.flush();
        QCOMPARE(storedGames(), 2U);
    }

    void aHistoryThatLostItsVersionGoesOn_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<bool>("keepsId");
        QTest::newRow("older") << "history-1.sqlite" << true;
        QTest::newRow("restored from a dump") << "history-2.sqlite" << false;
    }

    void aHistoryThatLostItsVersionGoesOn()
    {
        QFETCH(QString, sample);
        QFETCH(bool, keepsId);
        QVERIFY(writeFile(path(), frozenSample(sample)));
        const std::size_t before = storedGames();
        QVERIFY(OtherProgram(path()).run("PRAGMA user_version = 0"));
        QVERIFY(keepsId || OtherProgram(path()).run("PRAGMA application_id = 0"));
        QCOMPARE(storedGames(), before);
        finish(gameOf(2));
        History(path()).takeInWaiting();
        QCOMPARE(storedGames(), before + 1);
        QCOMPARE(setAsideFrom(path()), QByteArrayList());
    }

    // A game's row and its replay are on different pages, so one bad page loses neither game.
    void noGameIsLostWithAnyOnePage()
    {
        constexpr int games = 60;
        constexpr int pageSize = 4096;
        for (int seed = 0; seed < games; ++seed)
            QVERIFY(History(path()).add(gameOf(1 + seed % 7, seed)));
        const GameRecords records = *History(path()).all();
        const QByteArray sound = contentOf(path());

        int fewestReplays = games;
        for (qsizetype page = 1; page < sound.size() / pageSize; ++page) {
            m_scratch = std::make_unique<Scratch>();
            const QByteArray damaged =
                QByteArray(sound).replace(page * pageSize, pageSize, QByteArray(pageSize, 'x'));
            QVERIFY(writeFile(path(), damaged));
            History history(path());
            QVERIFY(history.remove(std::array{history.add(gameOf(9))->id}));
            QVERIFY2(*history.all() == records, qPrintable(QString::number(page)));
            const auto replays = std::ranges::count_if(records, [&](const GameRecord& record) {
                return static_cast<bool>(history.replay(record.id));
            });
            // All are lost with the one page that leads to them.
            if (replays > 0)
                fewestReplays = std::min<int>(fewestReplays, replays);
            QVERIFY(replays == games || setAsideFrom(path()).size() == 1);
        }
        QVERIFY(fewestReplays < games && fewestReplays > games - 8);
    }

    void aCutFileKeepsItsFirstGames()
    {
        for (int seed = 0; seed < 30; ++seed)
            QVERIFY(History(path()).add(gameOf(2, seed)));
        QVERIFY(writeFile(path(), contentOf(path()).chopped(5000)));
        QCOMPARE(storedGames(), 30U);
        QVERIFY(History(path()).replay(GameId{1}));
    }

    void theInterfaceLeavesARescueToTheBackground()
    {
        QVERIFY(writeFile(path(), "These are no scores."));
        History history(path(), History::Manner::Prompt);
        QSignalSpy failed(&history, &History::failed);
        QVERIFY(!history.all());
        QVERIFY(failed.wait());
        QVERIFY(history.all());
    }

    void anEmptiedFileIsToldOfAtTheStart()
    {
        QVERIFY(writeFile(path(), {}));
        History history(path(), History::Manner::Prompt);
        QSignalSpy failed(&history, &History::failed);
        history.takeInWaiting();
        QVERIFY(failed.wait());
        QVERIFY(failed[0][0].toString().contains("It is empty."));
    }

    void aMigrationOutlastsAKillAtAnyPoint()
    {
        const QByteArray old = frozenSample("history-1.sqlite");
        constexpr int rounds = 20;
        qint64 wholeNs = 0;
        for (int round = 0, tries = 0; round <= rounds; round += wholeNs > 0 ? 1 : 0) {
            QVERIFY2(++tries < 10 * rounds, "The migration is never seen under way.");
            m_scratch = std::make_unique<Scratch>();
            QVERIFY(writeFile(path(), old));
            QProcess process;
            process.start(test::ownProgram(), {"--migrate", path()});
            QVERIFY(process.waitForReadyRead());
            // The first round finds how long it takes, so that the kills fall all over it.
            QElapsedTimer timer;
            timer.start();
            if (round > 0)
                QThread::usleep(wholeNs * (round - 1) / rounds / 1000);
            else if (process.bytesAvailable() < 4 && process.waitForReadyRead())
                wholeNs = timer.nsecsElapsed();
            process.kill();
            QVERIFY(process.waitForFinished());

            History history(path());
            QVERIFY(history.remove({}));
            QCOMPARE(recordsCsv(*history.all()), frozenSample("history-1.csv"));
            QCOMPARE(contentOf(path() + ".version-1"), old);
        }
    }
};

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == "--migrate")
        return migrateAndWait(words.value(2));
    HistoryTroubleTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "history_trouble_test.moc"
