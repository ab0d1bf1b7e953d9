#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen.h"
#include "tests/support/cli_run.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace luofang;

class OpenersCommandTest : public QObject {
    Q_OBJECT

    /// What the command lists, by id.
    static QMap<QString, QJsonObject> listed(const QStringList& options)
    {
        const QJsonValue output = test::runCli(QStringList("openers") + options).json;
        QMap<QString, QJsonObject> openers;
        for (const auto& opener : output["openers"].toArray())
            openers.insert(opener.toObject()["id"].toString(), opener.toObject());
        return openers;
    }

private slots:
    void listsEachWithItsPicturesAndChance()
    {
        const auto openers = listed({});
        for (const QJsonObject& opener : openers) {
            QVERIFY(decodeFumen(opener["fumen"].toString()));
            QVERIFY(opener["chance"].toDouble() > 0 && opener["chance"].toDouble() <= 1);
        }
        const QJsonObject tki = openers["tki"];
        QCOMPARE(tki["name"].toString(), "TKI");
        QCOMPARE(tki["chance"].toDouble(), 3560.0 / 5040);
        QVERIFY(tki["spare"].isNull());
        QCOMPARE(boardRows(decodeFumen(tki["fumen"].toString())->front().field.board()).join('/'),
                 "___JJJ____/L__ZZJS___/LTTTZZSSOO/LLTIIIISOO");
        QCOMPARE(openers["dpc-o"]["spare"].toString(), "O");
    }

    void aQueueNarrowsTheList()
    {
        const auto earlyI = listed({"--queue", "iloszjt"});
        QVERIFY(earlyI.contains("tki") && !earlyI.contains("dpc-o"));
        const auto lateI = listed({"--queue", "SZTOLJI"});
        QVERIFY(!lateI.contains("tki") && lateI.contains("mountainous-2"));
        QCOMPARE(test::runCli({"openers", "--queue", "OOOOOOO"})["openers"], QJsonArray());
        QVERIFY(listed({"--queue", "OILOSZJT"}).contains("dpc-o"));
    }

    void refusesALetterThatIsNoPiece()
    {
        const test::CliRun run = test::runCli({"openers", "--queue", "ILQ"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("Q"));
    }
};

QTEST_GUILESS_MAIN(OpenersCommandTest)
#include "openers_command_test.moc"
