#include "core/formats/presets.h"
#include "core/store/history.h"
#include "tests/support/cli_run.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

class StatsCommandTest : public QObject {
    Q_OBJECT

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
        const CliRun stats = runCli({"stats"});
        QCOMPARE(stats.status, 0);
        QCOMPARE(stats["games"], 0);
        QVERIFY(stats["accuracy"].isNull());
        QCOMPARE(stats["habits"], QJsonArray());
        QVERIFY(!QFile::exists(m_home->folder()));
    }

    void itAgreesWithTheReviewAndWithItself()
    {
        QVERIFY(History().add(sample("", 12)) && History().add(sample("小明", 2)));
        QVERIFY(saveReplay(*m_home / "game.lfr", sample("", 12)));
        const CliRun stats = runCli({"stats"});
        QCOMPARE(stats["games"], 1);
        const double accuracy = runCli({"review", *m_home / "game.lfr"})["accuracy"].toDouble();
        QVERIFY(std::abs(stats["accuracy"].toDouble() - accuracy) < 0.051);
        QVERIFY(stats["habits"][0]["cost"].toDouble() > stats["habits"][1]["cost"].toDouble());

        const QByteArray stored = contentOf(reviewsPath());
        QCOMPARE(runCli({"stats"}).json, stats.json);
        QVERIFY(!stored.isEmpty() && contentOf(reviewsPath()) == stored);
        QCOMPARE(runCli({"stats", "--name", "小明"})["pieces"], 2);
        QCOMPARE(runCli({"stats", "--name", "x' OR 1"})["games"], 0);
    }

    void damageIsNamed()
    {
        QVERIFY(History().add(sample("", 2)));
        QVERIFY(writeFile(reviewsPath(), QByteArray(3000, 'x')));
        const CliRun mended = runCli({"stats"});
        QCOMPARE(mended["games"], 1);
        QVERIFY(mended.errors.contains("reviews.sqlite is damaged"));

        QVERIFY(writeFile(historyPath(), QByteArray(3000, 'x')));
        const CliRun refused = runCli({"stats"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("history.sqlite"));
        QCOMPARE(contentOf(historyPath()), QByteArray(3000, 'x'));
    }

    void aHistoryOfTheFirstFormatIsReadAsItIs()
    {
        QVERIFY(writeFile(historyPath(), frozenSample("history-1.sqlite")));
        QVERIFY(runCli({"stats"})["games"].toInt() > 0);
        QCOMPARE(contentOf(historyPath()), frozenSample("history-1.sqlite"));
    }

    void anImportGivesAFullProfile()
    {
        const QString file = sharedPath("cases/tetrio/new-v19-league-01.ttrm");
        if (!QFile::exists(file))
            QSKIP("The shared cases are not here.");
        const QJsonArray games = runCli({"import", file, "--store"})["games"].toArray();
        const QJsonValue stats = runCli({"stats"}).json;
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
