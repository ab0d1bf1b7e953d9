#include "core/base/files.h"
#include "core/training/drill_deck.h"
#include "core/training/drill_file.h"
#include "scripted_games.h"
#include "tests/support/test_paths.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace luofang;

class DrillDeckTest : public QObject {
    Q_OBJECT

    /// A different position for each number below 512.
    static Drill drillNumber(int number)
    {
        const QString row = QString::number(number, 2).rightJustified(10, '0');
        const Game game(test::setupOn(QString(row).replace('0', '_').replace('1', 'X'), "TSZ"));
        return Drill::of(game, {.verdict = Verdict::Mistake,
                                .played = {.cells = {{{3, 1}, {4, 1}, {4, 2}, {5, 1}}}},
                                .reason = {Flaw::CoveredHole}});
    }
    [[nodiscard]] QString path() const { return m_folder->filePath("deck.json"); }
    [[nodiscard]] QByteArray content() const { return *readFile(path(), drillFileLimit); }

    std::optional<QTemporaryDir> m_folder;
    const QDateTime m_now = QDateTime::fromString("2025-03-01T12:00:00Z", Qt::ISODate);

private slots:
    void init() { m_folder.emplace(); }

    void keepsEachPositionOnce()
    {
        DrillDeck deck(path());
        QVERIFY(deck.load());
        QVERIFY(!QFile::exists(path()));
        QCOMPARE(*deck.add({drillNumber(0), drillNumber(1), drillNumber(0)}, m_now), 2);
        QCOMPARE(*deck.add({drillNumber(1)}, m_now), 0);

        DrillDeck again(path());
        QVERIFY(again.load());
        QVERIFY(again.cards() == deck.cards());
        QVERIFY(again.cards().front().drill == drillNumber(0));
        QVERIFY(again.remove(DrillDeck::idOf(drillNumber(0))));
        QCOMPARE(again.cards().size(), 1U);
    }

    void failedDrillsComeBack()
    {
        DrillDeck deck(path());
        QVERIFY(deck.add({drillNumber(1), drillNumber(2)}, m_now));
        const QString first = deck.due(m_now).front().id;
        QDateTime now = m_now.addSecs(5);
        QVERIFY(deck.record(first, false, now));
        QCOMPARE(deck.due(now).size(), 2U);
        QCOMPARE(deck.due(now).back().id, first);
        QVERIFY(deck.remove(deck.due(now).front().id));

        for (const int days : {1, 7}) {
            QVERIFY(deck.record(first, true, now));
            QVERIFY(deck.record(first, true, now)); // Passing again at once proves nothing.
            QVERIFY(deck.due(now.addDays(days - 1)).empty());
            now = now.addDays(days);
            QCOMPARE(deck.due(now).size(), 1U);
        }
        QVERIFY(deck.record(first, true, now));
        QVERIFY(deck.due(now.addYears(1)).empty());
        QVERIFY(deck.record(first, false, now));
        QCOMPARE(deck.due(now).at(0).failures, 2);
    }

    void learntCardsMakeWayFirst()
    {
        DrillDeck deck(path());
        std::vector<Drill> drills;
        drills.reserve(DrillDeck::capacity);
        for (int number = 0; number < DrillDeck::capacity; ++number)
            drills.push_back(drillNumber(number));
        QVERIFY(deck.add(drills, m_now));
        for (int pass = 0; pass < DrillCard::passesToLearn; ++pass)
            QVERIFY(deck.record(DrillDeck::idOf(drills[2]), true, m_now.addMonths(pass)));
        QVERIFY(deck.add({drillNumber(500), drillNumber(501)}, m_now));
        QCOMPARE(std::ssize(deck.cards()), DrillDeck::capacity);
        QVERIFY(deck.cards()[0].drill == drills[1] && deck.cards()[1].drill == drills[3]);
    }

    void twoCopiesLoseNothing()
    {
        constexpr int each = 12;
        const auto fill = [this](int from) {
            DrillDeck deck(path());
            for (int number = from; number < from + each; ++number)
                std::ignore = deck.add({drillNumber(number)});
        };
        const std::unique_ptr<QThread> other(QThread::create(fill, 100));
        other->start();
        fill(0);
        other->wait();
        QCOMPARE(std::ssize(*parseDrills(content())), 2 * each);
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("cut off") << QByteArray("{\"version\": 1, \"cards\": [{\"se");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("a blank card") << QByteArray("{\"version\": 1, \"cards\": [{}]}");
    }
    void aDamagedFileIsSetAside()
    {
        QFETCH(QByteArray, damaged);
        QVERIFY(writeFile(path(), damaged));
        DrillDeck deck(path());
        QCOMPARE(*deck.add({drillNumber(1)}), 1);
        const QStringList kept = QDir(m_folder->path()).entryList({"*damaged*"});
        QCOMPARE(*readFile(m_folder->filePath(kept.value(0)), drillFileLimit), damaged);
        QVERIFY(deck.takeNotice().contains(kept.first()));
        QVERIFY(deck.takeNotice().isEmpty());
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = "{\"version\": 99, \"cards\": 5}";
        QVERIFY(writeFile(path(), newer));
        QCOMPARE(DrillDeck(path()).add({drillNumber(1)}).error().kind, Error::Kind::Newer);
        QCOMPARE(content(), newer);
    }

    void aFailedSaveIsReported()
    {
        QVERIFY(writeFile(path(), "a file where the folder should be"));
        DrillDeck deck(path() + "/deck.json");
        QCOMPARE(deck.add({drillNumber(1)}).error().kind, Error::Kind::Access);
        QVERIFY(deck.cards().empty());
    }

    void readsTheFirstFormat()
    {
        const auto sample = readFile(test::sourcePath("tests/coach/deck_v1.json"), drillFileLimit);
        QVERIFY(writeFile(path(), "\xEF\xBB\xBF" + QByteArray(*sample).replace("\n", "\r\n")));
        DrillDeck deck(path());
        QVERIFY(deck.load());
        const DrillCard& card = deck.cards().at(0);
        QCOMPARE(card.id, DrillDeck::idOf(card.drill));
        QCOMPARE(card.drill.flaw, Flaw::CoveredHole);
        QCOMPARE(card.failures, 1);
        QCOMPARE(card.due, m_now);
        QCOMPARE(boardRows(card.drill.game().board()), QStringList{"_______X_X"});
        QVERIFY(card.isStale());
    }

    void theSecondFormatLosesNothingAndWaitsForTheCoach()
    {
        const auto sample = readFile(test::sourcePath("tests/coach/deck_v2.json"), drillFileLimit);
        QVERIFY(writeFile(path(), *sample));
        DrillDeck deck(path());
        QVERIFY(deck.load());
        QCOMPARE(std::ranges::count_if(deck.cards(), &DrillCard::isStale), 10);
        QVERIFY(deck.due(m_now.addYears(50)).empty());
        QCOMPARE(content(), *sample);

        const std::vector<DrillCard> before = deck.cards();
        QVERIFY(deck.revise({{before[0].id, Verdict::Inaccuracy, Flaw::RoughSurface, "ultra"},
                             {before[1].id, Verdict::Mistake, Flaw::BuriedHole}}));
        QCOMPARE(*readFile(path() + ".version-2", drillFileLimit), *sample);
        std::vector<DrillCard> expected = before;
        expected[0].retired = true;
        expected[0].drill.mode = "ultra";
        expected[1].drill.verdict = Verdict::Mistake;
        expected[1].drill.flaw = Flaw::BuriedHole;
        expected[0].drill.engine = expected[1].drill.engine = engineVersion;
        QVERIFY(*parseDrills(content()) == expected);
        QVERIFY(deck.due(m_now.addYears(50)) == std::vector{expected[1]});
    }

    void readsTheThirdFormat()
    {
        const auto cards =
            parseDrills(*readFile(test::sourcePath("tests/coach/deck_v3.json"), drillFileLimit));
        QCOMPARE(cards->size(), 2U);
        QVERIFY(cards->at(0).retired && !cards->at(1).retired);
        QCOMPARE(cards->at(0).drill.mode, "ultra");
        QCOMPARE(cards->at(1).drill.engine, 2);
    }

    void retiredCardsAreKeptAndTakeNoPlace()
    {
        DrillDeck deck(path());
        std::vector<Drill> drills;
        drills.reserve(DrillDeck::capacity + 2);
        for (int number = 0; number < DrillDeck::capacity + 2; ++number)
            drills.push_back(drillNumber(number));
        Drill old = drills.front();
        old.engine = 1;
        QVERIFY(deck.add({old}, m_now));
        QVERIFY(deck.revise({{DrillDeck::idOf(old), Verdict::Good}}));
        QVERIFY(deck.add({drills.begin() + 1, drills.end()}, m_now));
        QVERIFY(deck.load());
        QVERIFY(deck.cards()[0].retired && deck.cards()[1].drill == drills[2]);
        QCOMPARE(std::ssize(deck.due(m_now)), DrillDeck::capacity);

        // A mistake that today's coach finds in the same position brings the card back.
        QCOMPARE(*deck.add({drills.front()}, m_now), 1);
        QVERIFY(std::ranges::none_of(deck.cards(), &DrillCard::retired));
        QCOMPARE(std::ssize(deck.cards()), DrillDeck::capacity);
    }
};

QTEST_GUILESS_MAIN(DrillDeckTest)
#include "drill_deck_test.moc"
