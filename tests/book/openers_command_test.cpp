#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen.h"
#include "tests/support/test_paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace luofang;

class OpenersCommandTest : public QObject {
    Q_OBJECT

    /// What the command lists, by id.
    static QMap<QString, QJsonObject> listed(const QStringList& options)
    {
        QProcess process;
        process.start(test::programPath("luofang-cli"), QStringList("openers") + options);
        process.waitForFinished(-1);
        const QJsonDocument output = QJsonDocument::fromJson(process.readAllStandardOutput());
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
        QCOMPARE(listed({"--queue", "OOOOOOO"}).size(), 0);
        QVERIFY(listed({"--queue", "OILOSZJT"}).contains("dpc-o"));
    }

    void refusesALetterThatIsNoPiece()
    {
        QProcess process;
        process.start(test::programPath("luofang-cli"), {"openers", "--queue", "ILQ"});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("Q"));
    }
};

QTEST_GUILESS_MAIN(OpenersCommandTest)
#include "openers_command_test.moc"
