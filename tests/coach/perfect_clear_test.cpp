#include "clear_rates.h"
#include "core/coach/step.h"
#include "core/engine/clear_finder.h"
#include "core/engine/path_finder.h"
#include "core/engine/placements.h"
#include "scripted_games.h"

#include <QTest>

using namespace luofang;

class PerfectClearTest : public QObject {
    Q_OBJECT

    static ClearProblem problemOf(const QString& board, const QString& queue, int lines = 4)
    {
        return {.board = *parseBoard(board), .queue = *parseQueue(queue), .lines = lines};
    }

    /// Plays the steps through the real game.
    static bool emptiesTheBoard(const Rules& rules, const ClearProblem& problem,
                                const ClearSteps& steps)
    {
        Game game({.rules = rules,
                   .mode = {.gravity = false, .queueOnly = true},
                   .position = {problem.board, problem.queue, problem.hold}});
        for (const ClearStep& step : steps) {
            while (!game.piece() && !game.isOver())
                game.advanceTo(game.nextDeadline());
            const auto places = reachablePlacements(game, {.halfTurns = false});
            const auto place = std::ranges::find(places, step.cells, &Placement::cells);
            if (place == places.end() || rules.system().cells(step.piece) != step.cells)
                return false;
            const std::vector<Input> inputs = findPath(game, *place).value();
            for (const Input& input : inputs)
                game.apply(input);
        }
        return game.board().isEmpty() && game.stats().pieces == std::ssize(steps);
    }

    /// Tries everything, with none of the search's short cuts.
    static bool plainlySolvable(const Rules& rules, const Board& board, int lines,
                                std::vector<PieceType> queue)
    {
        for (std::size_t pick = 0; lines > 0 && pick < std::min<std::size_t>(2, queue.size());
             ++pick) {
            std::vector<PieceType> rest = queue;
            rest.erase(rest.begin() + static_cast<int>(pick));
            for (const Placement& place : placementsOf(board, rules, rules.spawned(queue[pick]))) {
                const Board after = boardAfter(board, place.type, place.cells);
                const int cleared = (board.filledCount() + 4 - after.filledCount()) / board.width();
                if (std::ranges::max(place.cells, {}, &Point::y).y < lines &&
                    plainlySolvable(rules, after, lines - cleared, rest))
                    return true;
            }
        }
        return lines == 0;
    }

private slots:
    void findsThePublishedRates()
    {
        const Rules rules = plainSrsRules();
        for (const test::PublishedRate& rate : test::publishedRates) {
            const std::vector<ClearProblem> problems = test::problemsOf(rate);
            QCOMPARE(problems.size(), 840U);
            int solved = 0;
            for (const ClearProblem& problem : problems) {
                const auto steps = findPerfectClear(rules, problem);
                if (steps && ++solved % 10 == 0)
                    QVERIFY(emptiesTheBoard(rules, problem, *steps));
            }
            QCOMPARE(solved, rate.solvable);
        }
    }

    void agreesWithAPlainSearch()
    {
        const Rules rules = plainSrsRules();
        Random random(7);
        int solvable = 0;
        constexpr int rounds = 400;
        for (int round = 0; round < rounds; ++round) {
            ClearProblem problem =
                problemOf(round % 2 == 0 ? "XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____"
                                         : "__XXXX____/__XXXXX___/__XXXXXX__/X_XXXXXXXX",
                          "");
            for (int i = 4 + random.below(2); i > 0; --i)
                problem.queue.push_back(allPieceTypes[random.below(pieceTypeCount)]);
            const bool found = findPerfectClear(rules, problem).has_value();
            QCOMPARE(found, plainlySolvable(rules, problem.board, 4, problem.queue));
            solvable += found ? 1 : 0;
        }
        QVERIFY(solvable > rounds / 10 && solvable < rounds * 9 / 10);
    }

    void takesTheFewestLinesWithinTheLimit()
    {
        const Rules rules = plainSrsRules();
        QCOMPARE(findPerfectClear(rules, problemOf("", "OOOOOOOOOO")).value().size(), 5U);
        QVERIFY(!findPerfectClear(rules, problemOf("", "OOOOOOOOOO", 1)));
        QVERIFY(!findPerfectClear(rules, problemOf("", "OOOO")));
        QVERIFY(!findPerfectClear(rules, problemOf("", "")));
        const QString tall = QString("XXXXXXXX__/").repeated(6);
        QVERIFY(!findPerfectClear(rules, problemOf(tall, "OOO")));
        QVERIFY(findPerfectClear(rules, problemOf(tall, "OOO", 6)));
    }

    void holdsOnlyWhenItMay()
    {
        Rules rules = plainSrsRules();
        ClearProblem problem = problemOf("XXXXXX____", "SI", 1);
        QVERIFY(findPerfectClear(rules, problem).value().front().afterHold);
        problem.holdUsed = true;
        QVERIFY(!findPerfectClear(rules, problem));
        problem.holdUsed = false;
        rules.can.hold = false;
        QVERIFY(!findPerfectClear(rules, problem));
    }

    void worksUnderEveryRuleSet()
    {
        for (const QString& id : ruleSetIds()) {
            const int width = findRules(id)->field.width;
            const QString row = QString(width - 6, 'X') + "______/";
            const Game game(test::setupOn(row + row, "JOJ", "marathon", id));
            const ClearProblem problem = ClearProblem::of(game);
            const auto steps = findPerfectClear(game.rules(), problem);
            QVERIFY2(steps && emptiesTheBoard(game.rules(), problem, *steps), qPrintable(id));
        }
    }

    void aCancelledSearchIsNotHeardOf()
    {
        ClearFinder finder;
        std::vector<std::size_t> answers;
        connect(&finder, &ClearFinder::finished, this,
                [&](const ClearSteps& steps) { answers.push_back(steps.size()); });
        finder.start(plainSrsRules(), problemOf("", "SZSZSZTSZSZSZSZT", 6));
        QVERIFY(finder.isRunning());
        finder.start(plainSrsRules(), problemOf("XXXXXX____", "I"));
        QTRY_VERIFY(!finder.isRunning());
        QCOMPARE(answers, std::vector<std::size_t>{1});
    }
};

QTEST_GUILESS_MAIN(PerfectClearTest)
#include "perfect_clear_test.moc"
