// `host` and `join` as real processes, on loopback alone.

#include "core/base/files.h"
#include "core/formats/replay_file.h"
#include "tests/support/systems.h"
#include "tests/support/test_paths.h"
#include "tests/tbp/mock_bots.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace luofang;

namespace {

struct Running : QProcess {
    explicit Running(const QString& line, const QStringList& more = {})
    {
        start(test::programPath("luofang-cli"), line.split(' ') + more);
    }

    /// The rest of the first line of its standard error that has this text.
    QString await(const QString& text)
    {
        setReadChannel(StandardError);
        do
            log += QString::fromUtf8(readAllStandardError());
        while (!log.contains(text) && waitForReadyRead(60'000));
        return log.section(text, 1).section('\n', 0, 0);
    }
    int status()
    {
        waitForFinished(240'000);
        log += QString::fromUtf8(readAllStandardError());
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }
    QJsonObject result() { return QJsonDocument::fromJson(readAllStandardOutput()).object(); }

    QString log;
};

} // namespace

class RoomCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void allPrintTheSameAndRecordIt()
    {
        const QTemporaryDir folder;
        const QString rules = folder.filePath("low.json");
        QVERIFY(writeFile(rules, R"({"version": 2, "field": {"height": 8},
                                     "gravity": [{"level": 1, "every": 30}]})"));
        Running host("host --listen 127.0.0.1:0 --players 2 --computers 1 --seed 5 --password x",
                     {"--rules", rules, "--record", folder.filePath("host")});
        const QString join = "join " + host.await("Listening on ");
        Running wrong(join + " --password y");
        Running fussy(join + " --password x --watch --rules modern");
        QCOMPARE(wrong.status(), 1);
        QVERIFY2(wrong.log.contains("password is wrong"), qPrintable(wrong.log));
        QCOMPARE(fussy.status(), 1);
        QVERIFY2(fussy.log.contains("differ"), qPrintable(fussy.log));

        Running watcher(join + " --password x --watch --name Cy");
        host.await("Cy came in");
        Running ann(join + " --password x --level 9 --name ../Ann",
                    {"--record", folder.filePath("ann")});
        host.await("Ann came in");
        Running bo(join + " --password x --level 1 --name 小明");
        QVERIFY2(host.status() == 0, qPrintable(host.log));
        const QJsonObject result = host.result();
        for (Running* client : {&ann, &bo, &watcher}) {
            QVERIFY2(client->status() == 0, qPrintable(client->log));
            QCOMPARE(client->result(), result);
        }

        const QJsonArray boards = result["boards"].toArray();
        QCOMPARE(boards.size(), 3);
        QCOMPARE(boards[2]["name"], "小明");
        for (const char* where : {"host", "ann"}) {
            const QDir records(folder.filePath(where));
            for (int seat = 0; seat < 3; ++seat) {
                Running replay("replay --seat " + QString::number(seat),
                               {records.filePath(records.entryList(QDir::Files).last())});
                QCOMPARE(replay.status(), 0);
                QCOMPARE(replay.result()["checksum"].toString(),
                         boards[seat]["checksum"].toString());
                if (boards[seat]["wins"] == 1)
                    QCOMPARE(boards[seat]["name"], result["winner"]);
            }
        }
    }

    void aHostThatIsStoppedLeavesEachTheRound()
    {
        if (test::isWindows)
            QSKIP("Only a console can send Ctrl+C.");
        const QTemporaryDir folder;
        const test::MockBot bot("sound");
        Running host("host --listen 127.0.0.1:0 --players 1 --computers 1");
        Running player("join " + host.await("Listening on "),
                       {"--bot", bot.command(), "--record", folder.path()});
        QTRY_VERIFY_WITH_TIMEOUT(bot.heard().contains("play"), 60'000);
        host.terminate();
        QCOMPARE(host.status(), 1);
        QCOMPARE(player.status(), 1);
        QVERIFY2(player.log.contains("closed the room"), qPrintable(player.log));
        QVERIFY(player.result()["winner"].isNull());
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QCOMPARE(loadReplay(files.first().filePath())->players.size(), 2U);
        QTRY_VERIFY(bot.isGone());
    }

    void badUsageIsNamed()
    {
        const QList<std::pair<QString, QString>> cases{
            {"host", "--players"},
            {"host --players 9", "--players"},
            {"host --players 1", "--players"},
            {"host --players 7 --computers 1,1", "--players"},
            {"host --players 2 --computers 11", "--computers"},
            {"host --players 2 --listen 127.0.0.1:99999", "nowhere to listen"},
            {"join", "ADDRESS"},
            {"join 127.0.0.1:0", "not an address"},
            {"join 127.0.0.1:0 --watch --level 1", "do not go together"}};
        for (const auto& [line, cause] : cases) {
            Running command(line);
            QCOMPARE(command.status(), 2);
            QVERIFY2(command.log.contains(cause), qPrintable(command.log));
        }
    }
};

QTEST_GUILESS_MAIN(RoomCommandsTest)
#include "room_commands_test.moc"
