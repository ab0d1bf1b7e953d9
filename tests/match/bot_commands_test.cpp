#include "core/formats/replay_file.h"
#include "tests/support/cli_run.h"
#include "tests/support/systems.h"
#include "tests/support/test_paths.h"
#include "tests/tbp/mock_bots.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace luofang;
using test::CliRun;
using test::MockBot;
using test::runCli;

namespace {

CliRun runLine(const QString& line, const QStringList& more = {})
{
    return runCli(line.split(' ') + more);
}

} // namespace

class BotCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void perftCounts()
    {
        QCOMPARE(runLine("perft --queue IOLJ")["counts"], (QJsonArray{17, 153, 5266, 188374}));
        const CliRun run = runLine("perft --queue tsz --board XXXX______/XXX___XXXX/XXXX_XXXXX");
        QCOMPARE(run["counts"], (QJsonArray{37, 672, 12109}));
        QVERIFY(run["seconds"].isDouble());
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("perft") << 2 << "--queue";
        QTest::newRow("perft --queue TQ") << 1 << "Q";
        QTest::newRow("perft --queue TTTTTTTTTTTTT") << 1 << "12";
        QTest::newRow("solo --seed 1 --pieces 5") << 2 << "--ms";
        QTest::newRow("solo --pieces 0 --ms 1") << 2 << "--pieces";
        QTest::newRow("solo --pieces 5 --ms 1 --bot ./no-such-bot") << 1 << "not found";
        QTest::newRow("solo --pieces 5 --ms 1 --bot x --rules wide") << 2 << "10 by 40";
        QTest::newRow("solo --pieces 5 --bot x --level 3") << 2 << "together";
        QTest::newRow("match --ms 1") << 2 << "--games";
        QTest::newRow("match --games 1 --level-a 11") << 2 << "--level-a";
        QTest::newRow("tbp --ms -1") << 2 << "--ms";
    }

    void refuses()
    {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const CliRun run = runLine(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(run.output, QByteArray());
    }

    void soloIsRepeatableAndRecordsWhatItReports()
    {
        const QTemporaryDir folder;
        QList<Recording> recordings;
        for (const QString name : {"one.lfr", "two.lfr"}) {
            const CliRun run =
                runLine("solo --seed 7 --pieces 60 --nodes 3000 --record", {folder.filePath(name)});
            QCOMPARE(run.status, 0);
            QCOMPARE(run["pieces"], 60);
            QCOMPARE(run["over"], false);
            QVERIFY(run.errors.contains("60"));
            const auto replay = loadReplay(folder.filePath(name));
            QVERIFY(replay);
            recordings << replay->players.at(0).recording;
            const Stats stats = playedOut(recordings.last()).stats();
            QVERIFY(stats.lines > 10);
            QCOMPARE(run["lines"], stats.lines);
            QCOMPARE(run["attack"], stats.attack);
        }
        QVERIFY(recordings[0] == recordings[1]);
    }

    void ourBotPlaysThroughOurHost()
    {
        const QString bot = '"' + test::programPath("luofang-cli") + "\" tbp --nodes 3000";
        const CliRun run = runLine("solo --seed 2 --pieces 80 --ms 0 --bot", {bot});
        QCOMPARE(run["bot"], "Luofang");
        QCOMPARE(run["pieces"], 80);
        QCOMPARE(run["over"], false);
        QVERIFY(run["lines"].toInt() > 20);
    }

    void tbpSkipsWhatItCannotRead()
    {
        const CliRun run = runCli(
            {"tbp"}, "nonsense\n\n" + QByteArray(1'000'000, 'x') +
                         "\n{\"type\":\"future\"}\r\n{\"type\":\"rules\"}\r\n{\"type\":\"quit\"}\n"
                         "{\"type\":\"rules\"}\n");
        QCOMPARE(run.status, 0);
        const QList<QByteArray> lines = run.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(QJsonDocument::fromJson(lines[0])["type"], "info");
        QCOMPARE(QJsonDocument::fromJson(lines[1])["type"], "ready");
        QVERIFY(run.errors.contains("nonsense") && run.errors.contains("longer"));
    }

    void aSoloForfeitIsReported()
    {
        const MockBot bot("illegal");
        const CliRun run = runLine("solo --seed 1 --pieces 9 --ms 1 --bot", {bot.command()});
        QCOMPARE(run.status, 1);
        QCOMPARE(run["over"], true);
        QVERIFY(run.errors.contains("Mock forfeits. It played an illegal move"));
        QVERIFY(bot.isGone());
    }

    void aBrokenBotLosesEachGameAfresh()
    {
        const MockBot bot("crash");
        const CliRun run = runLine("match --games 3 --ms 1 --a", {bot.command()});
        QCOMPARE(run.status, 0);
        QCOMPARE(run["wins"], (QJsonArray{0, 3}));
        QCOMPARE(run["forfeits"], (QJsonArray{3, 0}));
        QCOMPARE(run.errors.count("A (Mock) forfeits. It crashed."), 3);
        QCOMPARE(bot.processes().size(), 3);
    }

    void seatsAlternateAndLongGamesAreDrawn()
    {
        const MockBot bot("sound");
        const QTemporaryDir folder;
        const CliRun run = runLine("match --games 3 --ms 1 --seed 5 --pieces 10 --b",
                                   {bot.command(), "--record", folder.path()});
        QCOMPARE(run["wins"], (QJsonArray{0, 0}));
        QCOMPARE(run["draws"], 3);
        QVERIFY(run["interval"][0].toDouble() < 0.5 && run["interval"][1].toDouble() > 0.5);
        QStringList games;
        for (const QString name : {"5-1.lfr", "5-2.lfr", "5-3.lfr"}) {
            const auto replay = loadReplay(folder.filePath(name));
            QVERIFY(replay);
            const Replay::Player& first = replay->players.at(0);
            QVERIFY(!first.recording.setup.rules.can.halfTurn);
            games << first.name + QString::number(first.recording.setup.seed);
        }
        QCOMPARE(games.join(' '), "Luofang5 Mock5 Luofang6");
        QVERIFY(bot.isGone());
    }

    void aHighLevelBeatsALowOne()
    {
        QCOMPARE(runLine("match --games 2 --seed 1 --level-a 1 --level-b 6")["wins"],
                 (QJsonArray{0, 2}));
    }

    void anInterruptedMatchLeavesNoProcess()
    {
        const MockBot bot("orphan");
        QProcess process;
        process.start(test::programPath("luofang-cli"),
                      {"match", "--games", "1", "--ms", "60000", "--a", bot.command()});
        QTRY_VERIFY(bot.heard().contains("start"));
        if (test::isWindows)
            process.kill();
        else
            process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(bot.processes().size(), 2);
        QTRY_VERIFY(bot.isGone());
    }
};

QTEST_GUILESS_MAIN(BotCommandsTest)
#include "bot_commands_test.moc"
