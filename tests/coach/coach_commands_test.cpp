#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen.h"
#include "core/formats/replay_file.h"
#include "scripted_games.h"
#include "tests/support/test_paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;

class CoachCommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = 0;
        QJsonObject json;
        QString errors;
    };
    static Run run(const QStringList& words)
    {
        QProcess process;
        process.start(test::programPath("luofang-cli"), words);
        process.waitForFinished(-1);
        return {process.exitCode(),
                QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
                QString::fromUtf8(process.readAllStandardError())};
    }

private slots:
    void pcPrintsAFumenThatEmptiesTheBoard()
    {
        const QString board = "XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX";
        const Run solved = run({"pc", "--board", board, "--queue", "tjil"});
        QVERIFY(solved.json["solvable"].toBool());
        const auto pages = decodeFumen(solved.json["solution"].toString());
        QCOMPARE(pages->size(), 3U);
        QVERIFY(pages->back().fieldAfter().board().isEmpty());

        const Run unsolved = run({"pc", "--board", board, "--queue", "OOOO"});
        QCOMPARE(unsolved.status, 0);
        QCOMPARE(unsolved.json["solvable"], QJsonValue(false));
        QVERIFY(unsolved.json["solution"].isNull());
    }

    void pcCountsAPatternAndListsSolutions()
    {
        const QString board = "XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX";
        const Run counted = run({"pc", "--board", board, "--queue", "*p4"});
        QCOMPARE(counted.json["solved"].toInt(), 514);
        QCOMPARE(counted.json["total"].toInt(), 840);
        QVERIFY(counted.json["solvable"].toBool());
        const Run listed =
            run({"pc", "--board", board, "--all", "--queue", counted.json["queue"].toString()});
        QVERIFY(listed.json["complete"].toBool() && !listed.json["solutions"].toArray().empty());

        const Run refused = run({"pc", "--board", board, "--queue", "*!,*!"});
        QVERIFY(refused.status != 0 && refused.errors.contains("25401600"));
    }

    void pcDropsFullRows()
    {
        FumenPage page;
        page.field.setBoard(*parseBoard("XXXXXX____/XXXXXXXXXX"));
        const Run solved =
            run({"pc", "--board", *encodeFumen({page}), "--queue", "I", "--lines", "1"});
        QVERIFY(solved.json["solvable"].toBool());
        QCOMPARE(solved.json.value("moves")[0]["cells"][0].toArray(), (QJsonArray{6, 0}));
    }

    void pcTakesTheLineCountOfAFieldText()
    {
        const QString rows = QString("\r\nXXXXXXXX__").repeated(6);
        QVERIFY(run({"pc", "--board", '6' + rows, "--queue", "OOO"}).json["solvable"].toBool());
        QCOMPARE(
            run({"pc", "--board", '6' + rows, "--queue", "OOO", "--lines", "4"}).json["solvable"],
            QJsonValue(false));
        QVERIFY(run({"pc", "--board", '8' + rows, "--queue", "OOO"}).errors.contains("1 to 6"));
    }

    void pcRefusesBadInput()
    {
        QCOMPARE(run({"pc"}).status, 2);
        QCOMPARE(run({"pc", "--queue", "T", "--lines", "0"}).status, 2);
        const Run bad = run({"pc", "--queue", "TQ"});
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

        const Run review = run({"review", path});
        QCOMPARE(review.status, 0);
        QCOMPARE(review.json, run({"review", path}).json);
        QVERIFY(review.json["accuracy"].toDouble() > 0 && review.json["accuracy"].toDouble() < 100);
        const QJsonArray moves = review.json["moves"].toArray();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0]["finesse_faults"].toInt(), 2);
        QCOMPARE(moves[0]["played"].toArray().last().toArray(), (QJsonArray{3, 0}));
        QVERIFY(QStringList({"mistake", "blunder"}).contains(moves[1]["grade"].toString()));
        QVERIFY(moves[1]["reason"].toString().contains("hole"));
        QVERIFY(moves[1]["loss"].toDouble() > 0 && moves[1]["best"] != moves[1]["played"]);

        QCOMPARE(run({"review", path, "--seat", "1"}).status, 1);
        QCOMPARE(run({"review", folder.filePath("missing.lfr")}).status, 1);
        QCOMPARE(run({"review"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(CoachCommandsTest)
#include "coach_commands_test.moc"
