#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen.h"
#include "core/formats/replay_file.h"
#include "scripted_games.h"
#include "tests/support/cli_run.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using test::CliRun;
using test::runCli;

class CoachCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void pcPrintsAFumenThatEmptiesTheBoard()
    {
        const QString board = "XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX";
        const CliRun solved = runCli({"pc", "--board", board, "--queue", "tjil"});
        QVERIFY(solved["solvable"].toBool());
        const auto pages = decodeFumen(solved["solution"].toString());
        QCOMPARE(pages->size(), 3U);
        QVERIFY(pages->back().fieldAfter().board().isEmpty());

        const CliRun unsolved = runCli({"pc", "--board", board, "--queue", "OOOO"});
        QCOMPARE(unsolved.status, 0);
        QCOMPARE(unsolved["solvable"], QJsonValue(false));
        QVERIFY(unsolved["solution"].isNull());
    }

    void pcCountsAPatternAndListsSolutions()
    {
        const QString board = "XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX";
        const CliRun counted = runCli({"pc", "--board", board, "--queue", "*p4"});
        QCOMPARE(counted["solved"].toInt(), 514);
        QCOMPARE(counted["total"].toInt(), 840);
        QVERIFY(counted["solvable"].toBool());
        const CliRun listed =
            runCli({"pc", "--board", board, "--all", "--queue", counted["queue"].toString()});
        QVERIFY(listed["complete"].toBool() && !listed["solutions"].toArray().empty());

        const CliRun refused = runCli({"pc", "--board", board, "--queue", "*!,*!"});
        QVERIFY(refused.status != 0 && refused.errors.contains("25401600"));
    }

    void pcDropsFullRows()
    {
        FumenPage page;
        page.field.setBoard(*parseBoard("XXXXXX____/XXXXXXXXXX"));
        const CliRun solved =
            runCli({"pc", "--board", *encodeFumen({page}), "--queue", "I", "--lines", "1"});
        QVERIFY(solved["solvable"].toBool());
        QCOMPARE(solved["moves"][0]["cells"][0].toArray(), (QJsonArray{6, 0}));
    }

    void pcTakesTheLineCountOfAFieldText()
    {
        const QString rows = QString("\r\nXXXXXXXX__").repeated(6);
        QVERIFY(runCli({"pc", "--board", '6' + rows, "--queue", "OOO"})["solvable"].toBool());
        QCOMPARE(
            runCli({"pc", "--board", '6' + rows, "--queue", "OOO", "--lines", "4"})["solvable"],
            QJsonValue(false));
        QVERIFY(runCli({"pc", "--board", '8' + rows, "--queue", "OOO"}).errors.contains("1 to 6"));
    }

    void pcRefusesBadInput()
    {
        QCOMPARE(runCli({"pc"}).status, 2);
        QCOMPARE(runCli({"pc", "--queue", "T", "--lines", "0"}).status, 2);
        const CliRun bad = runCli({"pc", "--queue", "TQ"});
        QCOMPARE(bad.status, 1);
        QVERIFY(bad.errors.contains('Q'));
    }

    void reviewGradesEachPiece()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.lfr");
        const Setup setup = test::setupOn("", "ITO", "sprint");
        QVERIFY(
            saveReplay(path, {{{"", test::recordingOf(setup, "left left left hard flip hard")}}}));

        const CliRun review = runCli({"review", path});
        QCOMPARE(review.status, 0);
        QCOMPARE(review.json, runCli({"review", path}).json);
        QVERIFY(review["accuracy"].toDouble() > 0 && review["accuracy"].toDouble() < 100);
        const QJsonArray moves = review["moves"].toArray();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0]["finesse_faults"].toInt(), 2);
        QCOMPARE(moves[0]["played"].toArray().last().toArray(), (QJsonArray{3, 0}));
        QVERIFY(QStringList({"mistake", "blunder"}).contains(moves[1]["grade"].toString()));
        QVERIFY(moves[1]["reason"].toString().contains("hole"));
        QVERIFY(moves[1]["loss"].toDouble() > 0 && moves[1]["best"] != moves[1]["played"]);

        QCOMPARE(runCli({"review", path, "--seat", "1"}).status, 1);
        QCOMPARE(runCli({"review", folder.filePath("missing.lfr")}).status, 1);
        QCOMPARE(runCli({"review"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(CoachCommandsTest)
#include "coach_commands_test.moc"
