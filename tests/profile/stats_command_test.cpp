#include "core/formats/presets.h"
#include "core/store/history.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

class StatsCommandTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = 0;
        QJsonValue json;
        QString errors;
    };
    static Run run(const QStringList& words)
    {
        QProcess process;
        process.start(programPath("luofang-cli"), words);
        process.waitForFinished(-1);
        return {process.exitCode(),
                QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
                QString::fromUtf8(process.readAllStandardError())};
    }
    static Replay sample(const QString& name, int pieces)
    {
        return SampleGame{
            .setup = presetSetup("modern", "marathon", 1), .pieces = pieces, .name = name}
            .replay();
    }

    std::optional<test::PlayerHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void withNoGamesTheValuesAreEmpty()
    {
        const Run stats = run({"stats"});
        QCOMPARE(stats.status, 0);
        QCOMPARE(stats.json["games"], 0);
        QVERIFY(stats.json["accuracy"].isNull());
        QCOMPARE(stats.json["habits"], QJsonArray());
        QVERIFY(!QFile::exists(m_home->folder()));
    }

    void itAgreesWithTheReviewAndWithItself()
    {
        QVERIFY(History().add(sample("", 12)) && History().add(sample("小明", 2)));
        QVERIFY(saveReplay(*m_home / "game.lfr", sample("", 12)));
        const Run stats = run({"stats"});
        QCOMPARE(stats.json["games"], 1);
        const double accuracy = run({"review", *m_home / "game.lfr"}).json["accuracy"].toDouble();
        QVERIFY(std::abs(stats.json["accuracy"].toDouble() - accuracy) < 0.051);
        QVERIFY(stats.json["habits"][0]["cost"].toDouble() >
                stats.json["habits"][1]["cost"].toDouble());

        const QByteArray stored = contentOf(reviewsPath());
        QCOMPARE(run({"stats"}).json, stats.json);
        QVERIFY(!stored.isEmpty() && contentOf(reviewsPath()) == stored);
        QCOMPARE(run({"stats", "--name", "小明"}).json["pieces"], 2);
        QCOMPARE(run({"stats", "--name", "x' OR 1"}).json["games"], 0);
    }

    void damageIsNamed()
    {
        QVERIFY(History().add(sample("", 2)));
        QVERIFY(writeFile(reviewsPath(), QByteArray(3000, 'x')));
        const Run mended = run({"stats"});
        QCOMPARE(mended.json["games"], 1);
        QVERIFY(mended.errors.contains("reviews.sqlite is damaged"));

        QVERIFY(writeFile(historyPath(), QByteArray(3000, 'x')));
        const Run refused = run({"stats"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("history.sqlite"));
        QCOMPARE(contentOf(historyPath()), QByteArray(3000, 'x'));
    }

    void aHistoryOfTheFirstFormatIsReadAsItIs()
    {
        QVERIFY(writeFile(historyPath(), frozenSample("history-1.sqlite")));
        QVERIFY(run({"stats"}).json["games"].toInt() > 0);
        QCOMPARE(contentOf(historyPath()), frozenSample("history-1.sqlite"));
    }

    void anImportGivesAFullProfile()
    {
        const QString file = sharedPath("cases/tetrio/new-v19-league-01.ttrm");
        if (!QFile::exists(file))
            QSKIP("The shared cases are not here.");
        const QJsonArray games = run({"import", file, "--store"}).json["games"].toArray();
        const QJsonValue stats = run({"stats"}).json;
        double pieces = 0;
        double attack = 0;
        for (const QJsonValue game : games) {
            if (game["name"] == stats["name"]) {
                pieces += game["pieces"].toDouble();
                attack += game["attack"].toDouble();
            }
        }
        QCOMPARE(stats["games"], games.size() / 2);
        QCOMPARE(stats["pieces"], pieces);
        QVERIFY(std::abs(stats["attack_per_piece"].toDouble() - attack / pieces) < 0.001);
        QVERIFY(stats["downstacking"].isDouble() && stats["win_rate"].isDouble());
        QVERIFY(stats["finesse"].isNull());
    }
};

QTEST_GUILESS_MAIN(StatsCommandTest)
#include "stats_command_test.moc"
