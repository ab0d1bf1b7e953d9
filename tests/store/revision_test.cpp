#include "core/formats/presets.h"
#include "core/formats/replay_file.h"
#include "core/formats/rule_file.h"
#include "core/formats/setup_fields.h"
#include "core/store/game_record.h"
#include "tests/support/test_paths.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

/// Corrections to the model leave stored games and tables of scores as they were.
class RevisionTest : public QObject {
    Q_OBJECT

    static Replay frozen(const QString& name)
    {
        const auto replay = loadReplay(sourcePath("tests/formats/samples/" + name + "-1.lfr"));
        if (!replay)
            qFatal("%s", qPrintable(replay.error().message));
        return *replay;
    }

    /// Each shows one correction, and no other.
    static void addFrozenGames()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("retro-opening") << "retro";
        QTest::newRow("retro-ceiling") << "retro";
        QTest::newRow("master-soft-drop") << "master";
        QTest::newRow("master-charge") << "master";
        QTest::newRow("modern-das-cut") << "modern";
    }

private slots:
    void aStoredGameKeepsItsRevision_data() { addFrozenGames(); }
    void aStoredGameKeepsItsRevision()
    {
        const Replay replay = frozen(QTest::currentDataTag());
        Recording recording = replay.players[0].recording;
        QCOMPARE(recording.setup.revision, Revision::First);
        QCOMPARE(playedOut(recording).checksum(), recording.checksum);
        const auto savedAgain = decodeReplay(encodeReplay(replay));
        QVERIFY(savedAgain && *savedAgain == replay);

        recording.setup.revision = Revision::Latest;
        QVERIFY(playedOut(recording).checksum() != recording.checksum);
    }

    void aStoredGameRanksWithNewOnes_data() { addFrozenGames(); }
    void aStoredGameRanksWithNewOnes()
    {
        QFETCH(QString, rules);
        const Replay replay = frozen(QTest::currentDataTag());
        QVERIFY(isBuiltIn(replay.players[0].recording.setup.rules));
        const GameRecord record = GameRecord::of(replay);
        QCOMPARE(record.rulesName, "");
        QCOMPARE(record.category.rulesDigest,
                 Category::of(presetSetup(rules, "marathon")).rulesDigest);
    }

    void aNewGameIsStoredAsTheLatest()
    {
        Recording recording{presetSetup("retro", "marathon")};
        recording.checksum = playedOut(recording).checksum();
        const auto replay = decodeReplay(encodeReplay({{{"", recording}}}));
        QVERIFY(replay);
        QCOMPARE(replay->players[0].recording.setup.revision, Revision::Latest);
    }

    void anUnknownRevisionIsRefused()
    {
        Setup setup;
        const Status status =
            JsonFields::read({{"revision", 99}}, [&](JsonFields& f) { describeSetup(f, setup); });
        QVERIFY(!status);
        QVERIFY(status.error().message.contains("“revision”"));
    }

    void tablesKeepTheirReleasedDigests_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("digest");
        const auto addBuiltIn = [](const char* id, const char* digest) {
            QTest::newRow(id) << *findRules(id) << digest;
        };
        const auto addFile = [](const char* fields, const char* digest) {
            const auto rules = parseRules(R"({"version":1,)" + QByteArray(fields) + '}');
            QVERIFY2(rules, fields);
            QTest::newRow(fields) << *rules << digest;
        };
        addBuiltIn("modern", "f3e06e834eb41541");
        addBuiltIn("classic", "53a8536eb5472d88");
        addBuiltIn("wide", "c7bab2bc42a0408a");
        addBuiltIn("retro", "770bb461f3314ebe");
        addBuiltIn("master", "d134b13329e194ba");
        addFile(R"("base":"retro","name":"Mine")", "6af9dae798e71c87");
        addFile(R"("base":"retro","name":"Mine","randomizer":"bag","rotation":"srs")",
                "76a91b45f95e6958");
        addFile(R"("base":"master","name":"Mine","frames":{"das":8,"chargesInEntry":false})",
                "5adc7ff74ef3259a");
        addFile(R"("name":"Mine","frames":{"perSecond":50})", "100f6edbf5ce498a");
    }
    void tablesKeepTheirReleasedDigests()
    {
        QFETCH(Rules, rules);
        QTEST(Category::of({.rules = rules}).rulesDigest, "digest");
    }
};

QTEST_GUILESS_MAIN(RevisionTest)
#include "revision_test.moc"
