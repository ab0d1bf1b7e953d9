// What the player goes on to do, and what the coach says that a move leads to.

#include "core/base/language.h"
#include "core/coach/coach_words.h"
#include "core/coach/prize.h"
#include "mirrored_turns.h"
#include "planted_games.h"
#include "scripted_games.h"

#include <QTest>

using namespace luofang;

class PlanTest : public QObject {
    Q_OBJECT

    static std::vector<Judgement> judgementsOf(const Setup& setup, const QString& moves)
    {
        std::vector<Judgement> judgements;
        for (const ReviewedMove& move : test::reviewOf(test::recordingOf(setup, moves)))
            judgements.push_back(move.judgement);
        return judgements;
    }

    /// A game of these placements, by the keys that the path finder gives.
    static Recording played(const Setup& setup, const std::vector<Placement>& placements)
    {
        Match match({setup});
        for (const Placement& placement : placements) {
            const auto inputs = findPath(match.game(), placement);
            if (!inputs)
                qFatal("Piece %d cannot get there", match.game().stats().pieces);
            for (const Input& input : *inputs)
                match.apply(0, input);
        }
        return match.recording();
    }

    static Placement at(char piece, Cells cells, Spin spin = Spin::None)
    {
        std::ranges::sort(cells);
        return {*pieceTypeOf(piece), cells, spin};
    }

    const QString m_quadReady = QString("XXXXXXXXX_/").repeated(5);
    const QString m_left = "left left left left hard ";
    const QString m_right = "right right right right right hard ";

private slots:
    void initTestCase() { setLanguage("en"); }

    void aRoofIsExcusedByTheSpinThatThePlayerMakesUnderIt()
    {
        // The T is out of sight when the L roofs its slot, and the row needs a tuck first.
        const Setup setup =
            test::setupOn("_________X/XXX___X___/XXXX_XXXXX/XXXXXXXXX_", "LLIOIOOT", "versus");
        std::vector moves{at('L', {{{1, 3}, {2, 3}, {3, 3}, {3, 4}}})};
        const auto first = [&] { return test::reviewOf(played(setup, moves)).front().judgement; };
        QCOMPARE(first().reason.flaw, Flaw::CoveredHole);
        QVERIFY(isMistake(first().verdict));

        moves.insert(moves.end(), {at('L', {{{8, 2}, {9, 2}, {8, 3}, {8, 4}}}),
                                   at('I', {{{7, 2}, {7, 3}, {7, 4}, {7, 5}}}),
                                   at('O', {{{1, 4}, {2, 4}, {1, 5}, {2, 5}}}),
                                   at('I', {{{0, 3}, {0, 4}, {0, 5}, {0, 6}}}),
                                   at('O', {{{1, 6}, {2, 6}, {1, 7}, {2, 7}}}),
                                   at('O', {{{1, 8}, {2, 8}, {1, 9}, {2, 9}}})});
        QVERIFY(isMistake(first().verdict));
        moves.push_back(at('T', {{{3, 2}, {4, 2}, {5, 2}, {4, 1}}}, Spin::Full));
        QVERIFY(isSound(first().verdict));
        QCOMPARE(CoachWords::reason(first()), "Leads to a T-spin double in 8 pieces.");
        QVERIFY(first().merit > 0);
    }

    void theRoofOfASlotIsNoMistakeThoughNoTIsInSight_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<bool>("isFlagged");
        QTest::newRow("ready") << "XXX___XXXX/XXXX_XXXXX/XXXXXXXXX_" << false;
        QTest::newRow("in the making") << "XXX___XX__/XXXX_XXXX_/XXXXXXXXX_" << false;
        QTest::newRow("a hole in its row") << "XXX___XXXX/XXXX_XXX_X/XXXXXXXXX_" << true;
        QTest::newRow("no stem") << "XXX___XX__/XXXXXXXXX_/XXXXXXXXX_" << true;
    }
    void theRoofOfASlotIsNoMistakeThoughNoTIsInSight()
    {
        QFETCH(const QString, board);
        const Setup setup = test::setupOn(qPrintable(board), "LOOIIOOT", "versus");
        const std::vector moves{at('L', {{{1, 3}, {2, 3}, {3, 3}, {3, 4}}})};
        QTEST(isMistake(test::reviewOf(played(setup, moves)).front().judgement.verdict),
              "isFlagged");
    }

    void aCellIsFollowedThroughClearsAndRisingGarbage()
    {
        const Board board = *parseBoard("XXXXXX____/XXXXXXXXX_");
        const Ply lid{PieceType::O, {{{8, 1}, {8, 2}, {9, 1}, {9, 2}}}};
        Board later = boardAfter(board, lid.type, lid.cells);
        later.raise(0);
        later.raise(0);
        const Ply fill{PieceType::O, {{{6, 3}, {6, 4}, {7, 3}, {7, 4}}}, false, {.lines = 1}};
        const Steps steps{{board, lid}, {later, fill, 2}};
        QCOMPARE(fateOf({9, 0}, steps).kind, Fate::Kind::Covered);
        QCOMPARE(clearingStep({8, 1}, steps), std::optional{1});
        QVERIFY(!clearingStep({8, 2}, steps));
        QVERIFY(pliesOf(steps).back().cells.front() == (Point{6, 1}));
    }

    void aQuadThatComesWithinTwoPiecesWasNotMissed()
    {
        const Setup setup = test::setupOn(m_quadReady, "IOIL", "versus");
        const QString waste = m_left;
        QCOMPARE(judgementsOf(setup, waste).front().reason.flaw, Flaw::MissedQuad);
        QVERIFY(isMistake(judgementsOf(setup, waste).front().verdict));
        const Judgement putOff = judgementsOf(setup, waste + "hard cw " + m_right).front();
        QVERIFY(putOff.reason.flaw != Flaw::MissedQuad && !isMistake(putOff.verdict));
    }

    void twoOrdersOfOneLineLoseNothing()
    {
        const Setup setup = test::setupOn("XX____XXX_/XX____XXX_", "OLJSZT", "sprint");
        const Game game(setup);
        const std::vector line{at('O', {{{2, 0}, {3, 0}, {2, 1}, {3, 1}}}),
                               at('L', {{{6, 2}, {7, 2}, {8, 2}, {8, 3}}})};
        const Situation situation = situationOf(game);
        const Line best{pliesOf(situation, line), 300};
        const Line other{pliesOf(situation, std::vector{line[1], line[0]}), 0};
        const Steps own = stepsOf(situation.board, other.plies);
        QCOMPARE(judgeAppraised(game, {other, best}, own).verdict, Verdict::Best);
        QVERIFY(judgeAppraised(game, {other, best}, std::span(own).first(1)).loss > 0);
    }

    void aPerfectClearIsNamedWithItsDistance()
    {
        const Setup setup = test::setupOn("XXXX______/XXXX______", "OOOSZJ", "versus");
        const Judgement missed = judgementsOf(setup, m_left).front();
        QVERIFY(isMistake(missed.verdict));
        QCOMPARE(CoachWords::reason(missed), "Missed a perfect clear in 3 pieces.");
        QVERIFY(missed.line.at(missed.prize.ply).clear.perfect);

        const Judgement kept = judgementsOf(setup, m_right).front();
        QCOMPARE(kept.verdict, Verdict::Best);
        QCOMPARE(CoachWords::reason(kept), "Leads to a perfect clear in 3 pieces.");

        const Setup sprint = test::setupOn("XXXX______/XXXX______", "OOOSZJ", "sprint");
        QVERIFY(!isMistake(judgementsOf(sprint, m_left).front().verdict));
    }

    void aBurnThatOpensTheWellAgainDoesNotBlockIt()
    {
        const QString board = "XXXXXX____/" + QString("XXXXXXXXX_/").repeated(4);
        const Setup setup = test::setupOn(board, "LOLI", "marathon", "retro");
        const Placement lid = at('L', {{{7, 4}, {8, 4}, {9, 4}, {9, 5}}});
        const Game game(setup);
        QCOMPARE(judgeMove(game, lid).reason.flaw, Flaw::BlockedWell);

        const std::vector burn{lid, at('O', {{{0, 5}, {1, 5}, {0, 6}, {1, 6}}}),
                               at('L', {{{6, 4}, {6, 5}, {7, 5}, {8, 5}}}),
                               at('I', {{{2, 4}, {3, 4}, {4, 4}, {5, 4}}})};
        const Steps steps = stepsOf(game.board(), pliesOf(situationOf(game), burn));
        const Judgement burnt = judgeMove(game, lid, std::span(steps).subspan(1));
        QVERIFY(burnt.reason.flaw != Flaw::BlockedWell && !isMistake(burnt.verdict));
    }

    void anOpenerIsNamedUpToTheMoveThatLeavesIt()
    {
        const Opener* opener = builtInBook().opener("tki");
        QVERIFY(opener != nullptr);
        const Setup setup = test::setupOn("", "ILOSZJT", "versus");
        const std::vector start{at('I', {{{3, 0}, {4, 0}, {5, 0}, {6, 0}}}),
                                at('L', {{{0, 0}, {1, 0}, {0, 1}, {0, 2}}}),
                                at('O', {{{8, 0}, {9, 0}, {8, 1}, {9, 1}}}),
                                at('S', {{{7, 0}, {7, 1}, {6, 1}, {6, 2}}}),
                                at('Z', {{{4, 1}, {5, 1}, {3, 2}, {4, 2}}})};
        std::vector astray = start;
        astray.push_back(at('J', {{{0, 3}, {1, 3}, {2, 3}, {0, 4}}}));
        const std::vector<ReviewedMove> moves = test::reviewOf(played(setup, astray));
        const std::vector<PlayedOpening> openings = openingsOf(moves);
        QCOMPARE(openings.size(), 1U);
        QCOMPARE(openings[0].opener, opener->id);
        QCOMPARE(openings[0].length, 5);
        QVERIFY(openings[0].left);
        QCOMPARE(moves[4].judgement.verdict, Verdict::Best);
        QCOMPARE(moves[5].judgement.book->wanted->type, PieceType::J);
        QVERIFY(isMistake(moves[5].judgement.verdict));

        // Two pieces of it are chance.
        QVERIFY(openingsOf(test::reviewOf(played(setup, {start[0], start[1]}))).empty());
    }

    void aWeakPlayersReviewKeepsItsPromises()
    {
        const auto game =
            test::playBotGame(presetSetup("league", "versus", 7), skillOfLevel(2), 45);
        const Turns turns = Turns::of(game.recording);
        int unsound = 0;
        for (int move = 0; move < turns.count; ++move) {
            const Judgement judgement = reviewMove(turns, move, builtInBook()).judgement;
            const Reason& reason = judgement.reason;
            unsound += isSound(judgement.verdict) ? 0 : 1;
            const std::array vague{Flaw::RoughSurface, Flaw::WrongPiece, Flaw::WeakFollowUp};
            QVERIFY(!isMistake(judgement.verdict) || std::ranges::count(vague, reason.flaw) == 0);
            QVERIFY(reason.flaw != Flaw::CoveredHole || reason.count == std::ssize(reason.cells));

            const std::vector<Turn> rest = turns.stretch(move, std::min(move + 8, turns.count));
            const Verdict alone = judgeMove(rest[0].situation, rest[0].placement).verdict;
            QVERIFY(!isMistake(judgement.verdict) || isMistake(alone));
            const auto [plain, inMirror] = test::verdictsBothWays(rest);
            QCOMPARE(plain, inMirror);
        }
        QVERIFY(unsound >= 5);
    }

    void aHesitationIsLongBesideThePlayersOwnPace()
    {
        const auto movesOf = [](std::initializer_list<int> millis) {
            std::vector<ReviewedMove> moves;
            for (const int each : millis)
                moves.push_back({.took = Millis{each}});
            return moves;
        };
        QCOMPARE(slowestMoves(movesOf({200, 900, 200, 600, 200, 1500, 200}), 9),
                 (std::vector{5, 1}));
        QVERIFY(slowestMoves(movesOf({2000, 1500, 3000, 2500}), 9).empty());
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
