#include "clear_rates.h"
#include "core/engine/clear_census.h"
#include "core/engine/clear_odds.h"
#include "core/engine/placements.h"
#include "core/formats/pattern_text.h"
#include "core/formats/presets.h"
#include "core/training/clear_training.h"
#include "core/training/four_wide.h"

#include <QTest>

#include <set>

using namespace luofang;

namespace {

QStringList queuesOf(const QString& text)
{
    QStringList queues;
    parsePattern(text)->forEach([&](std::span<const PieceType> queue) {
        queues << queueText({queue.begin(), queue.end()});
        return true;
    });
    queues.sort();
    return queues;
}

std::vector<MoveOdds> oddsOf(const ClearProblem& problem, const UnseenPieces& unseen)
{
    ClearOdds odds(plainSrsRules(), problem, unseen);
    while (odds.refine()) {
    }
    return odds.moves();
}

} // namespace

class ClearCensusTest : public QObject {
    Q_OBJECT

private slots:
    void patternsSpellTheirQueues()
    {
        QCOMPARE(queuesOf("T,[IJ]"), (QStringList{"TI", "TJ"}));
        QCOMPARE(queuesOf("[^TIJLO]!"), (QStringList{"SZ", "ZS"}));
        QCOMPARE(queuesOf("[TIJ]p2"), (QStringList{"IJ", "IT", "JI", "JT", "TI", "TJ"}));
        QCOMPARE(queuesOf(" t ，【i j】P2 "), queuesOf("T,[IJ]!"));
        QCOMPARE(queuesOf("*,*p4").size(), 7 * 840);
        QCOMPARE(parsePattern("*!")->count(), 5040);
    }

    void badPatternsNameTheirCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too many") << "*p7,*p7" << "25401600";
        QTest::newRow("open") << "[TI" << "closing";
        QTest::newRow("twice") << "[TT]" << "twice";
        QTest::newRow("empty") << "[^TIJLOSZ]" << "no piece";
        QTest::newRow("count") << "[TI]p3" << "1 to 2";
        QTest::newRow("huge count") << "*p99999999999999999999" << "1 to 7";
        QTest::newRow("letter") << "T,Q" << "Q";
    }

    void badPatternsNameTheirCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Result<QueuePattern> pattern = parsePattern(text);
        QVERIFY(!pattern);
        QVERIFY2(pattern.error().message.contains(cause), qPrintable(pattern.error().message));
    }

    void patternsGiveThePublishedRates()
    {
        for (const test::PublishedRate& rate : test::publishedRates) {
            const ClearProblem problem{*parseBoard(rate.board)};
            const QString first = rate.firstPieces;
            const ClearCount count =
                countClears(plainSrsRules(), problem, *parsePattern(first + "*p4"));
            QCOMPARE(count.solved, rate.solvable);
            QCOMPARE(count.tried, 840);
            // Pieces beyond those that a clear can use multiply both figures.
            QCOMPARE(countClears(plainSrsRules(), problem, *parsePattern(first + "*p7")).solved,
                     6 * rate.solvable);
        }
    }

    void theListHasEachTilingOnceAndAgreesWithTheFinder()
    {
        for (const ClearProblem& problem : test::problemsOf(test::publishedRates[1])) {
            const ClearList list = listClears(plainSrsRules(), problem);
            QCOMPARE(!list.solutions.empty(),
                     findPerfectClear(plainSrsRules(), problem).has_value());
            std::set<QString> pictures;
            for (const ClearSteps& steps : list.solutions) {
                const Board picture = pictureOfClear(problem.board, steps);
                QCOMPARE(picture.filledCount(), 40);
                pictures.insert(boardRows(picture).join('/'));
            }
            QVERIFY(list.isWhole && pictures.size() == list.solutions.size());
        }
    }

    void chancesCountOnlyWhatCanBeKnown()
    {
        // Three Os fill it. With two in sight, the third must be among the next two of the bag.
        const ClearProblem problem{
            *parseBoard("XXXX______/XXXX______"), *parseQueue("OO"), {}, false, 2};
        const std::vector<MoveOdds> moves = oddsOf(problem, {});
        QCOMPARE(moves.size(), 3U);
        QVERIFY(moves[0].isExact);
        QCOMPARE(moves[0].chance, 2.0 / 7);
        QVERIFY(oddsOf(problem, {.then = UnseenPieces::Source::Nothing}).empty());
    }

    void withEveryPieceInSightAChanceIsAllOrNothing()
    {
        int certain = 0;
        for (const ClearProblem& problem : test::problemsOf(test::publishedRates[0])) {
            const std::vector<MoveOdds> moves = oddsOf(problem, {});
            QVERIFY(moves.empty() || moves.front().chance == 1);
            certain += moves.empty() ? 0 : 1;
        }
        QCOMPARE(certain, test::publishedRates[0].solvable);
    }

    void theTrainersDealsCanBeCleared()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const Setup setup =
                clearDeal(ClearCourse::Second, presetSetup("modern", "practice", seed));
            const Game game(setup);
            QVERIFY(game.state().hold);
            QCOMPARE(game.leftInBag(), 2);
            QVERIFY(findPerfectClear(setup.rules, ClearProblem::ahead(game, 4)));
        }
    }

    void theLostMoveIsTheLastWithASolution()
    {
        const auto problem = [](const char* board, const char* queue) {
            return ClearProblem{*parseBoard(board), *parseQueue(queue), {}, false, 2};
        };
        const std::array positions{problem("XX________/XX________", "OOOO"),
                                   problem("XXXX______/XXXX______", "OOO"),
                                   problem("XXXX_XX___/XXXX_XX___", "OO")};
        const auto lost = whereClearWasLost(plainSrsRules(), positions);
        QCOMPARE(lost->move, 1);
        QCOMPARE(lost->solution.size(), 3U);
        QVERIFY(!whereClearWasLost(plainSrsRules(), std::span(positions).last(1)));
    }

    void aFourWideDealKeepsItsComboThroughThePreviews()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Game game(fourWideSetup(presetSetup("modern", "practice", seed)));
            Board board = game.board();
            const std::vector<Placement> line = longestCombo(game);
            QCOMPARE(line.size(), game.piecesInSight().size());
            for (const Placement& move : line) {
                QVERIFY(board.filledCount() == 3 && board.fits(move.cells));
                board.place(move.cells, move.type);
                QVERIFY(board.clearFullRows() != 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ClearCensusTest)
#include "clear_census_test.moc"
