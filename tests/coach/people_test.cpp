// The coach on play that we did not make: published openers and techniques, and people's games.

#include "tests/support/test_paths.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;

class PeopleTest : public QObject {
    Q_OBJECT

    static QJsonObject run(const QStringList& words)
    {
        QProcess process;
        process.start(test::programPath("luofang-cli"), words);
        process.waitForFinished(-1);
        return QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    }

    static bool isFlagged(const QJsonValue& move)
    {
        return move["grade"] == "mistake" || move["grade"] == "blunder";
    }

    /// What the coach flags, in words.
    static QStringList flagsOf(const QJsonArray& moves)
    {
        QStringList flags;
        for (int index = 0; index < moves.size(); ++index) {
            if (isFlagged(moves[index]))
                flags.append(QString("%1: %2").arg(index).arg(moves[index]["reason"].toString()));
        }
        return flags;
    }

private slots:
    void initTestCase()
    {
        if (!QFile::exists(test::sharedPath("cases/coach/cases.jsonl")))
            QSKIP("The shared cases are not here.");
    }

    void judgesTheCase_data()
    {
        QTest::addColumn<QJsonObject>("line");
        QFile file(test::sharedPath("cases/coach/cases.jsonl"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        while (!file.atEnd()) {
            const QJsonObject line = QJsonDocument::fromJson(file.readLine()).object();
            QTest::newRow(qUtf8Printable(line["name"].toString())) << line;
        }
    }
    void judgesTheCase()
    {
        QFETCH(const QJsonObject, line);
        const QTemporaryDir folder;
        const QString path = folder.filePath("case.lfr");
        run(QStringList{"play", "--record", path} + line["play"].toVariant().toStringList());
        const QJsonArray moves = run({"review", path}).value("moves").toArray();
        QVERIFY(!moves.isEmpty());
        const QJsonObject expected = line["expect"].toObject();
        if (expected["sound"].toBool()) {
            QCOMPARE(flagsOf(moves), QStringList());
            return;
        }
        const QJsonValue bad = moves[expected["bad_move"].toInt()];
        QVERIFY(isFlagged(bad));
        if (expected.contains("flaw"))
            QCOMPARE(bad["flaw"], expected["flaw"]);
    }

    void aCleanWellInSprintIsNotFlagged()
    {
        for (const char* name : {"1", "2", "3"}) {
            const QString path =
                test::sharedPath(QString("cases/coach/well-sprint-%1.lfr").arg(name));
            const QJsonArray moves = run({"review", path}).value("moves").toArray();
            QVERIFY(moves.size() >= 100);
            QCOMPARE(flagsOf(moves), QStringList());
        }
    }

    void aTextbookOpenerIsNamed()
    {
        const QJsonObject review = run({"review", test::sharedPath("cases/coach/tki-ultra.lfr")});
        QVERIFY(review["moves"][0]["book"].toString().startsWith("TKI"));
        QCOMPARE(review["openings"][0]["name"], review["moves"][0]["book"]);
        QCOMPARE(flagsOf(review["moves"].toArray()), QStringList());
    }

    void aLeagueRoundIsTimedAndSeldomFlagged()
    {
        const QString path = test::sharedPath("cases/tetrio/new-v19-league-07.ttrm");
        const QJsonArray moves = run({"review", path, "--round", "0"}).value("moves").toArray();
        QVERIFY(moves.size() > 20);
        QVERIFY(10 * flagsOf(moves).size() < moves.size());
        for (const auto& each : moves) {
            const QJsonValue move = each;
            QVERIFY(move["time_ms"].toInt() > 0 && move["time_ms"].toInt() < 10'000);
            if (move["leads_to"].isObject())
                QVERIFY(move["leads_to"]["pieces"].toInt() <= move["line"].toArray().size());
        }
    }
};

QTEST_GUILESS_MAIN(PeopleTest)
#include "people_test.moc"
