// The coach on play that we did not make: published openers and techniques, and people's games.

#include "tests/support/shared_cases.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;

class PeopleTest : public QObject {
    Q_OBJECT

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

    void judgesTheCase_data() { test::addSharedCases("cases/coach/cases.jsonl"); }
    void judgesTheCase()
    {
        QFETCH(const QJsonObject, sharedCase);
        const QTemporaryDir folder;
        const QString path = folder.filePath("case.lfr");
        test::runCli(QStringList{"play", "--record", path} +
                     sharedCase["play"].toVariant().toStringList());
        const QJsonArray moves = test::runCli({"review", path})["moves"].toArray();
        QVERIFY(!moves.isEmpty());
        const QJsonObject expected = sharedCase["expect"].toObject();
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
            const QJsonArray moves = test::runCli({"review", path})["moves"].toArray();
            QVERIFY(moves.size() >= 100);
            QCOMPARE(flagsOf(moves), QStringList());
        }
    }

    void aTextbookOpenerIsNamed()
    {
        const QJsonValue review =
            test::runCli({"review", test::sharedPath("cases/coach/tki-ultra.lfr")}).json;
        QVERIFY(review["moves"][0]["book"].toString().startsWith("TKI"));
        QCOMPARE(review["openings"][0]["name"], review["moves"][0]["book"]);
        QCOMPARE(flagsOf(review["moves"].toArray()), QStringList());
    }

    void aLeagueRoundIsTimedAndSeldomFlagged()
    {
        const QString path = test::sharedPath("cases/tetrio/new-v19-league-07.ttrm");
        const QJsonArray moves = test::runCli({"review", path, "--round", "0"})["moves"].toArray();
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
