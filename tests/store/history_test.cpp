#include "core/formats/presets.h"
#include "core/store/history.h"
#include "core/store/history_export.h"
#include "core/store/saved_game.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

SampleGame sampleIn(const QString& mode, int pieces = 3)
{
    return {.setup = presetSetup("modern", mode, 1), .pieces = pieces};
}

QList<int> piecesOf(const GameRecords& records)
{
    QList<int> pieces;
    for (const GameRecord& record : records)
        pieces.append(record.pieces);
    return pieces;
}

struct ScoresRun {
    int status = 0;
    QByteArray output;
    QByteArray errors;
};

ScoresRun runScores(const QString& dataHome, const QStringList& options = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LUOFANG_HOME", dataHome + "/luofang");
    process.setProcessEnvironment(environment);
    process.start(programPath("luofang-cli"), QStringList{"scores"} + options);
    if (!process.waitForFinished())
        return {.status = -1};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<History> m_history;

    [[nodiscard]] QString path() const { return *m_scratch / "luofang/history.sqlite"; }
    GameRecord add(const SampleGame& game) { return *m_history->add(game.replay()); }
    int placeOf(const SampleGame& game) { return *m_history->placeOf(add(game).id); }
    QList<int> found(const HistoryQuery& query)
    {
        return piecesOf(*m_history->games(*m_history->find(query)));
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_history = std::make_unique<History>(path());
    }

    void readingMakesNoFile()
    {
        QVERIFY(m_history->all()->empty());
        QVERIFY(!m_history->best(presetSetup("modern", "marathon")));
        QVERIFY(!QFileInfo::exists(m_scratch->folder()));
    }

    void keepsAGameWithItsReplay()
    {
        SampleGame game = sampleIn("marathon", 5);
        game.setup.startLevel = 4;
        game.name = "Robert'); DROP TABLE games;-- 小明";
        const GameRecord record = add(game);
        QCOMPARE(record.pieces, 5);
        QCOMPARE(record.lowestLevel, 4);
        QCOMPARE(record.time, Time{Millis{2500}});
        QCOMPARE(record.score, playedOut(game.replay().players[0].recording).stats().score);

        History later(path());
        QVERIFY(*later.all() == GameRecords{record});
        QVERIFY(*later.replay(record.id) == game.replay());
    }

    void keepsGradesAndOpponents()
    {
        QCOMPARE(add({.setup = presetSetup("master", "marathon")}).grade, "9");
        SampleGame match = sampleIn("versus");
        match.opponent = "电脑";
        const GameRecord record = add(match);
        QVERIFY(m_history->all()->front() == record);
        QCOMPARE(record.opponent.value_or(""), "电脑");
        QCOMPARE(m_history->all()->back().grade, "9");
        QCOMPARE(m_history->replay(record.id)->players.size(), 2U);
    }

    void ranksByScoreAndTheEarlierWinsATie()
    {
        QCOMPARE(placeOf(sampleIn("marathon", 3)), 1);
        QCOMPARE(placeOf(sampleIn("marathon", 6)), 1);
        QCOMPARE(placeOf(sampleIn("marathon", 6)), 2);
        QCOMPARE(placeOf(sampleIn("marathon", 1)), 4);
        const Setup setup = presetSetup("modern", "marathon", 99);
        QCOMPARE(piecesOf(*m_history->top(Category::of(setup))), (QList{6, 6, 3, 1}));
        QCOMPARE(m_history->best(setup)->id, GameId{2});
    }

    void ranksFinishedSprintsByTime()
    {
        for (const int pieces : {5, 2, 8}) {
            SampleGame game = sampleIn("sprint", pieces);
            game.outcome = Outcome::Finished;
            add(game);
        }
        add(sampleIn("sprint", 1));
        QCOMPARE(piecesOf(*m_history->top(Category::of(presetSetup("modern", "sprint")))),
                 (QList{2, 5, 8}));
    }

    void someGamesDoNotRank()
    {
        const auto placeWith = [&](const QString& mode, void (*change)(SampleGame&)) {
            SampleGame game = sampleIn(mode);
            change(game);
            return placeOf(game);
        };
        QCOMPARE(placeWith("marathon", [](SampleGame& g) { g.assisted = true; }), 0);
        QCOMPARE(placeWith("marathon", [](SampleGame& g) { g.pieces = 0; }), 0);
        QCOMPARE(placeWith("marathon", [](SampleGame& g) { g.setup.position.hold = PieceType::I; }),
                 0);
        QCOMPARE(placeWith("sprint", [](SampleGame& g) { g.outcome.reset(); }), 0);
        QCOMPARE(placeWith("ultra", [](SampleGame& g) { g.outcome.reset(); }), 0);
        QCOMPARE(placeWith("versus", [](SampleGame& g) { g.opponent = "Bo"; }), 0);
        QCOMPARE(placeWith("ultra", [](SampleGame& g) { g.outcome = Outcome::Finished; }), 1);
        QCOMPARE(placeWith("marathon", [](SampleGame& g) { g.outcome.reset(); }), 1);
        QCOMPARE(m_history->all()->size(), 8U);
    }

    void onlyLikeGamesRankTogether()
    {
        add(sampleIn("marathon", 9));
        SampleGame forged = sampleIn("marathon");
        forged.setup.rules.lock.delay *= 2;
        QCOMPARE(placeOf(forged), 1);
        QVERIFY(!add(forged).rulesName.isEmpty());
        QCOMPARE(add(sampleIn("marathon")).rulesName, "");

        const auto daily = [](int day, int pieces) {
            return SampleGame{presetSetup("modern", "daily", day), pieces, Millis{500},
                              Outcome::Finished};
        };
        QCOMPARE(placeOf(daily(20250101, 4)), 1);
        QCOMPARE(placeOf(daily(20250101, 4)), 2);
        const GameRecord next = add(daily(20250102, 4));
        QCOMPARE(*m_history->placeOf(next.id), 1);
        QCOMPARE(*m_history->days(next.category.rulesDigest, "daily"),
                 (std::vector{20250102, 20250101}));
    }

    void renamesAndDeletes()
    {
        const GameId first = add(sampleIn("marathon", 1)).id;
        const GameId second = add(sampleIn("marathon", 2)).id;
        QSignalSpy changed(m_history.get(), &History::changed);
        QVERIFY(m_history->rename(first, "小红"));
        QVERIFY(m_history->remove(std::array{second}));
        QCOMPARE(changed.size(), 2);
        QCOMPARE(m_history->all()->size(), 1U);
        QCOMPARE(m_history->all()->front().name, "小红");
        QCOMPARE(m_history->replay(first)->players[0].name, "小红");
        QVERIFY(!m_history->replay(second));
        // Another copy may still hold the deleted game's id.
        QVERIFY(add(sampleIn("marathon")).id != second);
    }

    void sortsFiltersAndSumsUp()
    {
        int minute = 0;
        for (const auto& [mode, pieces, name] : {std::tuple{"marathon", 4, "bo"},
                                                 {"zen", 2, "100%"},
                                                 {"marathon", 6, "Ada"},
                                                 {"marathon", 1, "Cy"}}) {
            SampleGame game = sampleIn(mode, pieces);
            game.name = name;
            game.playedAt = game.playedAt.addSecs(60LL * ++minute);
            add(game);
        }
        using enum HistoryQuery::Order;
        QCOMPARE(found({}), (QList{1, 6, 2, 4}));
        QCOMPARE(found({.order = Score}), (QList{6, 4, 2, 1}));
        QCOMPARE(found({.order = Name, .descending = false}), (QList{2, 6, 4, 1}));
        QCOMPARE(found({.mode = "marathon", .order = Time, .descending = false}), (QList{1, 4, 6}));
        QCOMPARE(found({.namePart = "%"}), QList{2});
        QCOMPARE(found({.namePart = "aDA"}), QList{6});
        QCOMPARE(found({.rulesDigest = "other"}), QList<int>());
        for (const auto order : {Rules, Mode, Lines, Pace, Outcome})
            QCOMPARE(found({.order = order}).size(), 4);

        const std::vector<TableSummary> summaries = *m_history->summaries();
        QCOMPARE(summaries.size(), 2U);
        QCOMPARE(summaries[0].best.pieces, 6);
        QCOMPARE(summaries[0].games, 3);
        QCOMPARE(toMillis(summaries[0].played), 5500);
        const auto points =
            *m_history->progress(summaries[0].best.category.rulesDigest, "marathon");
        QCOMPARE(points.size(), 3U);
        QCOMPARE(points.front().pieces, 4);
    }

    void twoCopiesStoreEachGameOnce()
    {
        History other(path());
        int arrivals = 0;
        for (History* copy : {m_history.get(), &other}) {
            connect(copy, &History::failed, [](const QString& why) { QFAIL(qPrintable(why)); });
            connect(copy, &History::arrived, [&] { ++arrivals; });
        }
        SavedGame saved(*m_scratch / "saved", waitingGamesFolder(path()));
        for (int i = 0; i < 25; ++i) {
            saved.finish(sampleIn("marathon").replay());
            saved.finish(sampleIn("zen").replay());
            QVERIFY(saved.flush());
            m_history->takeInWaiting();
            other.takeInWaiting();
        }
        m_history->flush();
        other.flush();
        QCoreApplication::processEvents();
        QCOMPARE(other.all()->size(), 50U);
        QCOMPARE(arrivals, 50);
    }

    void setsADamagedFileAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray sound = frozenSample("history-1.sqlite");
        QTest::newRow("text") << QByteArray("These are no scores.").repeated(100);
        QTest::newRow("cut") << sound.left(5000);
        QTest::newRow("overwritten")
            << QByteArray(sound.left(4096) + QByteArray(sound.size() - 4096, 'x'));
        QTest::newRow("another program's")
            << QByteArray(sound).replace(68, 4, "abcd").replace("replays", "recipes");
        QTest::newRow("emptied") << QByteArray();
    }

    void setsADamagedFileAside()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(writeFile(path(), bytes));
        const ScoresRun listing = runScores(m_scratch->folder());
        QCOMPARE(listing.status, 1);
        QVERIFY(listing.errors.contains("history.sqlite"));
        QCOMPARE(contentOf(path()), bytes);

        QSignalSpy failed(m_history.get(), &History::failed);
        QCOMPARE(placeOf(sampleIn("marathon")), 1);
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains(".damaged-"));
        QCOMPARE(setAsideFrom(path()), QByteArrayList{bytes});
    }

    void leavesANewerFileUntouched()
    {
        QByteArray newer = frozenSample("history-1.sqlite");
        newer[63] = 99; // the last byte of SQLite's user_version
        QVERIFY(writeFile(path(), newer));
        QCOMPARE(m_history->all().error().kind, Error::Kind::Newer);
        QCOMPARE(m_history->add(sampleIn("zen").replay()).error().kind, Error::Kind::Newer);
        QCOMPARE(contentOf(path()), newer);
    }

    // A change to how rules are written would part old scores from new ones, and fail here.
    void goesOnFromTheFrozenSample()
    {
        QVERIFY(writeFile(path(), frozenSample("history-1.sqlite")));
        const GameRecords records = *m_history->all();
        QCOMPARE(recordsCsv(records), frozenSample("history-1.csv"));
        for (const GameRecord& record : records) {
            GameRecord again = GameRecord::of(*m_history->replay(record.id));
            again.id = record.id;
            QVERIFY(again == record);
        }
        QVERIFY(m_history->best(presetSetup("modern", "sprint"))->splits[3] > Time{});
        QCOMPARE(contentOf(path()), frozenSample("history-1.sqlite"));

        // The first change migrates it.
        QVERIFY(m_history->remove(std::array{add(sampleIn("zen")).id}));
        QCOMPARE(contentOf(path())[63], 3);
        QCOMPARE(contentOf(path() + ".version-1"), frozenSample("history-1.sqlite"));
        QVERIFY(*m_history->all() == records);
        for (const GameRecord& record : records)
            QVERIFY(m_history->holds(*m_history->replay(record.id)));
        QVERIFY(!m_history->holds(sampleIn("marathon", 7).replay()));
    }

    void readsTheFrozenSampleOfVersion2()
    {
        QVERIFY(writeFile(path(), frozenSample("history-2.sqlite")));
        // It is the first sample, and an imported match of two rounds.
        GameRecords records = *m_history->all();
        const auto imported = std::ranges::stable_partition(
            records, [](const GameRecord& record) { return record.rules != "tetrio"; });
        QCOMPARE(imported.size(), 2U);
        QCOMPARE(m_history->original(imported.front().id)->name, "match.ttrm");
        records.erase(imported.begin(), imported.end());
        QCOMPARE(recordsCsv(records), frozenSample("history-1.csv"));
    }

    void readsTheFrozenSampleOfVersion3()
    {
        QVERIFY(writeFile(path(), frozenSample("history-3.sqlite")));
        QCOMPARE(m_history->best(presetSetup("modern", "zen")).value().score, 104);
        QCOMPARE(m_history->all()->size(), 7U);
    }

    void zenHasABestAlsoAmongOlderGames()
    {
        const GameRecord older = add(sampleIn("zen", 5));
        m_history.reset();
        QVERIFY(OtherProgram(path()).run("UPDATE games SET ranking = 0, merit = NULL"));
        QVERIFY(OtherProgram(path()).run("PRAGMA user_version = 2"));
        m_history = std::make_unique<History>(path());
        QCOMPARE(placeOf(sampleIn("zen", 3)), 2);
        QCOMPARE(m_history->best(presetSetup("modern", "zen")).value().id, older.id);
        QCOMPARE(placeOf(sampleIn("zen", 8)), 1);
    }

    void gamesOfAFewSecondsCanBeLeftOut()
    {
        add(sampleIn("marathon", 3));
        add(sampleIn("marathon", 12));
        QCOMPARE(found({}).size(), 2);
        QCOMPARE(found({.shortest = Millis{5000}}), QList{12});
    }

    void noNameBecomesAFormula_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("Chinese") << "小明" << "\"小明\"";
        QTest::newRow("quotes") << "a,\"b\"\nc" << "\"a,\"\"b\"\"\nc\"";
        for (const QString name : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "＝1"})
            QTest::addRow("%s", name.toUtf8().toPercentEncoding().constData())
                << name << QString("\"'" + name + '"');
    }

    void noNameBecomesAFormula()
    {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        const QByteArray csv = recordsCsv({{.name = name, .opponent = name, .rulesName = name}});
        QVERIFY(csv.startsWith("\xEF\xBB\xBFid,played_at,name,"));
        QCOMPARE(csv.count(',' + cell.toUtf8()), 3);
    }

    void theCommandListsNewestFirst()
    {
        QCOMPARE(runScores(m_scratch->folder()).output.trimmed(), R"({"games":[]})");
        add(sampleIn("marathon"));
        const GameRecord last = add(sampleIn("zen", 4));

        const QJsonArray games =
            QJsonDocument::fromJson(runScores(m_scratch->folder()).output)["games"].toArray();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0]["rules"].toString(), "modern");
        QCOMPARE(games[0]["mode"].toString(), "zen");
        QCOMPARE(games[0]["score"].toInteger(), last.score);
        QCOMPARE(games[0]["lines"].toInt(-1), last.lines);
        QCOMPARE(games[0]["time_ms"].toInt(), 2000);
        QCOMPARE(runScores(m_scratch->folder(), {"--csv"}).output, recordsCsv(*m_history->all()));
        QCOMPARE(runScores(m_scratch->folder(), {"--xml"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
