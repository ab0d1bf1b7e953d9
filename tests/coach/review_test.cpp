#include "core/base/language.h"

#include "core/coach/coach_words.h"
#include "core/coach/flaw_finder.h"
#include "core/coach/game_reviewer.h"
#include "core/coach/move_judge.h"
#include "core/training/drill.h"
#include "planted_games.h"
#include "scripted_games.h"
#include "tests/support/scripted_game.h"

#include <QSignalSpy>
#include <QTest>

using namespace luofang;

class ReviewTest : public QObject {
    Q_OBJECT

    static Judgement judgementOf(const Setup& setup, const QString& moves)
    {
        return test::reviewOf(test::recordingOf(setup, moves)).front().judgement;
    }
    static Ply plyOf(const Setup& setup, const QString& moves)
    {
        const Event locked = Timeline(test::recordingOf(setup, moves)).moves().at(0).locked;
        return {locked.piece.type, locked.cells, moves.startsWith("hold"), locked.lock.clear};
    }

    const QString m_quadReady = "XX________/" + QString("XXXXXXXXX_/").repeated(4);
    const QString m_spinReady = "XXXX______/XXX___XXXX/XXXX_XXXXX";
    const Skill m_strong{.limits = {10'000}};

private slots:
    void turnsNeedNoKeysAndNoTimeline()
    {
        const Game situation(test::setupOf("modern", "IO", QStringList(4, "XXXXXXXXX_").join('/')));
        const Turn quad{situation, {PieceType::I, {{{9, 0}, {9, 1}, {9, 2}, {9, 3}}}}};
        const Turn lid{situation, {PieceType::I, {{{6, 4}, {7, 4}, {8, 4}, {9, 4}}}}};
        GameReviewer reviewer(Turns::of({quad, lid}, situation));
        reviewer.start();
        QTRY_VERIFY_WITH_TIMEOUT(reviewer.isComplete(), 60'000);
        QCOMPARE(reviewer.moves()[0].judgement.verdict, Verdict::Best);
        QVERIFY(isMistake(reviewer.moves()[1].judgement.verdict));
        QVERIFY(!reviewer.moves()[1].finesse.judged);
    }

    void initTestCase() { setLanguage("en"); }

    void namesTheFlaw_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("best");
        QTest::addColumn<QString>("reason");
        const QString right = "right right right right right ";
        const QString spin = "cw +down wait:1100 -down cw hard";
        QTest::newRow("hole") << "" << "TO" << "flip hard" << "hard" << "Covered 2 holes.";
        QTest::newRow("well") << m_quadReady << "OO" << right + "hard" << "hard"
                              << "Blocked the well in column 10.";
        QTest::newRow("quad") << m_quadReady << "IO" << "hard" << "cw " + right + "hard"
                              << "Missed a quad that was ready.";
        QTest::newRow("spin") << m_spinReady << "TO" << right + "hard" << spin
                              << "Missed a T-spin that clears 2 lines.";
        QTest::newRow("perfect clear") << "XXXXXX____" << "IO" << "left left left hard"
                                       << right + "hard" << "Missed a perfect clear.";
        QTest::newRow("next S") << "________XX" << "OS" << right + "hard" << "left hard"
                                << "Left no clean place for the next S.";
        QTest::newRow("back-to-back")
            << "X_________/XXXXXX____" << "IO" << right + "hard" << "left left hard"
            << "Broke back-to-back with a plain clear.";
        QTest::newRow("buried") << "XX________/X_XXXXXXXX" << "OO" << "left left left left hard"
                                << "hard" << "Buried the hole in column 2 deeper.";
        QTest::newRow("gap") << QString("XXXXXXXXX_/").repeated(4) << "IO"
                             << "ccw left left left hard" << "hard"
                             << "Left a gap in column 1 that only an I can fill.";
    }
    void namesTheFlaw()
    {
        QFETCH(QString, board);
        QFETCH(QString, queue);
        QFETCH(QString, played);
        QFETCH(QString, best);
        QFETCH(QString, reason);
        Setup setup = test::setupOn(board, queue, "versus");
        setup.position.streak.backToBack = true;
        setup.rules.can.hold = false;
        const Situation situation = situationOf(Game(setup));
        const Line better{{plyOf(setup, best)}};
        const Appraisal appraisal{.played = {{plyOf(setup, played)}},
                                  .best = better,
                                  .perfect = better.move().clear.perfect ? std::optional{better}
                                                                         : std::nullopt};
        const Steps own = stepsOf(situation.board, appraisal.played.plies);
        const Judgement judgement{.reason = findFlaws(situation, appraisal, own).front().reason};
        QCOMPARE(CoachWords::reason(judgement), reason);
    }

    void blockingTheWellIsAMistakeAndTheQuadIsSound()
    {
        const Setup setup = test::setupOn(m_quadReady, "IOLJ");
        const Judgement blocked = judgementOf(setup, "right right right hard");
        QVERIFY(isMistake(blocked.verdict));
        QCOMPARE(blocked.reason.flaw, Flaw::BlockedWell);
        QCOMPARE(blocked.reason.cells.size(), 4U);
        const Judgement quad = judgementOf(setup, "cw right right right right hard");
        QVERIFY(isSound(quad.verdict));
        QVERIFY(quad.health > blocked.health);
    }

    void roofingADeepShaftIsNeverPraised()
    {
        const Setup setup = test::setupOn(
            "_________X/_________X/_________X/_______X_X/____X_XX_X/___XXXXXXX", "SJOILT");
        QVERIFY(!isSound(judgementOf(setup, "ccw right right right right right hard").verdict));
    }

    void aCleanMoveThatIsNotTheEnginesIsGood()
    {
        const Setup setup = test::setupOn("", "IJLOT", "sprint");
        const Judgement left = judgementOf(setup, "left left left hard");
        const Judgement middle = judgementOf(setup, "left left hard");
        QVERIFY(isSound(left.verdict));
        QCOMPARE(middle.verdict, Verdict::Good);
        QVERIFY(middle.best().cells != middle.played.cells);
    }

    void judgesByTheAimOfTheMode()
    {
        // The L roofs a slot for the T that follows.
        const auto roofing = [](const QString& mode) {
            return judgementOf(test::setupOn("________XX/XXX___XXXX/XXXX_XXXXX", "LTOOJI", mode),
                               "left left hard");
        };
        QVERIFY(isSound(roofing("versus").verdict));
        QVERIFY(!isSound(roofing("sprint").verdict));
    }

    void theMoveThatFinishesIsBestHoweverUgly()
    {
        Setup setup = test::setupOn("XXXXXXXX__/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_", "OI", "sprint");
        const QString moves = "right right right right hard";
        QVERIFY(!isSound(judgementOf(setup, moves).verdict));
        setup.mode.goalLines = 1;
        QCOMPARE(judgementOf(setup, moves).verdict, Verdict::Best);
    }

    void seesNoFurtherThanThePreview()
    {
        const auto withHidden = [](const QString& hidden) {
            return judgementOf(test::setupOn("XXXX__XXX_", "SZ" + hidden, "marathon", "classic"),
                               "wait:25000");
        };
        QVERIFY(withHidden("IIII") == withHidden("OZSO"));
    }

    void suggestsOnlyWhatIsInReach()
    {
        // At this speed the I cannot get over the stack to the well.
        Setup setup = test::setupOn(QString("XXXXXXXXX_/").repeated(10), "IO", "marathon", "retro");
        QCOMPARE(judgementOf(setup, "wait:20000").best().clear.lines, 4);
        setup.startLevel = 29;
        setup.rules.frames->firstPieceHang = 0;
        QCOMPARE(judgementOf(setup, "wait:5000").best().clear.lines, 0);
    }

    void aLostPositionIsNotARunOfBlunders()
    {
        const QString lost = QString("X_XX_XX_X_/_XX_XX_X_X/").repeated(9);
        const ReviewSummary summary = test::summaryOf(
            test::recordingOf(test::setupOn(lost, "SZOSZO"),
                              "left left left hard right right right hard hard hard hard"));
        QVERIFY(summary.moves() >= 3);
        QVERIFY(summary.count(Verdict::Blunder) == 0);
    }

    void copesWithAnyKeysUnderAnyRules()
    {
        std::vector<Setup> setups;
        for (const QString& rules : ruleSetIds())
            setups.push_back(presetSetup(rules, "zen", 1));
        setups.push_back(presetSetup("master", "dig", 2));
        setups.back().startLevel = 500;
        for (const FieldSize size : {FieldSize{4, 6, 4}, FieldSize{24, 40, 20}}) {
            Setup& custom = setups.emplace_back(presetSetup("modern", "zen", 3));
            custom.rules.field = size;
            custom.rules.can.previews = 0;
            custom.handling.initialHold = InitialAction::Held;
        }
        Random random(1);
        for (const Setup& setup : setups) {
            Match match({setup});
            while (!match.isOver() && match.game().stats().pieces < 40) {
                const Key key = allKeys[random.below(allKeys.size())];
                const Time at = match.now() + Millis{random.below(300)};
                match.apply(0,
                            random.below(2) == 0 ? Input::press(at, key) : Input::release(at, key));
            }
            const Timeline timeline(match.recording());
            const std::vector<ReviewedMove> moves = test::reviewOf(match.recording());
            int faults = 0;
            for (std::size_t move = 0; move < timeline.moves().size(); ++move) {
                const auto& [judgement, finesse, took] = moves.at(move);
                QVERIFY(judgement.prize.ply < std::ssize(judgement.line));
                QVERIFY(!CoachWords::reason(judgement).isEmpty());
                QVERIFY(judgement.played.cells == timeline.moves()[move].locked.cells);
                QVERIFY(judgement.loss >= 0 && judgement.loss <= 100);
                QVERIFY(judgement.health >= 0 && judgement.health <= 100);
                QCOMPARE(isSound(judgement.verdict), judgement.reason.flaw == Flaw::None);
                QVERIFY(isSound(judgement.verdict) || judgement.best() != judgement.played);
                faults += finesse.faults();
            }
            QCOMPARE(FinesseCounter(match.recording()).faults(), faults);
        }
    }

    void catchesPlantedMisdrops()
    {
        int misdrops = 0;
        int caught = 0;
        int untouched = 0;
        int flagged = 0;
        for (const QString& rules : ruleSetIds()) {
            for (const char* mode : {"marathon", "sprint"}) {
                const auto game = test::playBotGame(presetSetup(rules, mode, 3), m_strong, 40, 8);
                const Turns turns = Turns::of(game.recording);
                for (int move = 0; move < turns.count; ++move) {
                    // The bot mends its misdrops so well that they would pass for plans.
                    if (const Turn turn = turns.at(move); game.misdrops.contains(move)) {
                        ++misdrops;
                        caught +=
                            isMistake(judgeMove(turn.situation, turn.placement).verdict) ? 1 : 0;
                    } else {
                        ++untouched;
                        flagged +=
                            isMistake(reviewMove(turns, move, builtInBook()).judgement.verdict) ? 1
                                                                                                : 0;
                    }
                }
            }
        }
        QVERIFY(misdrops >= 30);
        QVERIFY2(10 * caught >= 9 * misdrops,
                 qPrintable(QString("%1 of %2").arg(caught).arg(misdrops)));
        QVERIFY2(50 * flagged < untouched,
                 qPrintable(QString("%1 of %2").arg(flagged).arg(untouched)));
    }

    void accuracyRisesWithTheBotsLevel()
    {
        double former = 0;
        for (const int level : {1, 4, 8}) {
            const auto game =
                test::playBotGame(presetSetup("modern", "versus", 2), skillOfLevel(level), 70);
            const double accuracy = test::summaryOf(game.recording).accuracy();
            QVERIFY(accuracy > former);
            former = accuracy;
        }
    }

    void theSummaryNamesWhatCostMost()
    {
        const auto move = [](Verdict verdict, double loss, Flaw flaw) {
            return ReviewedMove{{.verdict = verdict, .loss = loss, .reason = {flaw}}};
        };
        const std::vector moves{move(Verdict::Mistake, 20, Flaw::CoveredHole),
                                move(Verdict::Best, 0, Flaw::None),
                                move(Verdict::Blunder, 35, Flaw::BlockedWell),
                                move(Verdict::Mistake, 25, Flaw::CoveredHole)};
        ReviewSummary summary;
        QCOMPARE(summary.costliestHabit().flaw, Flaw::None);
        for (const ReviewedMove& each : moves)
            summary.add(each);
        QCOMPARE(summary.costliestHabit().flaw, Flaw::CoveredHole);
        QCOMPARE(costliestMoves(moves, 5), (std::vector{2, 3, 0}));
        QCOMPARE(flawIds().size(), static_cast<int>(Flaw::WeakFollowUp) + 1);
    }

    void isTheSameOnAnyThreadsAndAfterAStop()
    {
        const auto game = test::playBotGame(presetSetup("modern", "dig", 4), skillOfLevel(1), 30);
        GameReviewer plain(Turns::of(game.recording));
        plain.start(1);
        GameReviewer broken(Turns::of(game.recording));
        connect(&broken, &GameReviewer::progressed, &broken, &GameReviewer::stop,
                Qt::SingleShotConnection);
        QSignalSpy finished(&broken, &GameReviewer::finished);
        broken.start(3);
        QTRY_VERIFY_WITH_TIMEOUT(!plain.isRunning() && !broken.isRunning(), 60'000);
        QVERIFY(broken.reviewed() > 0 && !broken.isComplete() && finished.isEmpty());
        broken.start(3);
        QVERIFY(finished.wait(60'000));
        QVERIFY(plain.isComplete());
        QVERIFY(plain.moves() == broken.moves());
    }

    void aRetryIsGradedAsTheReviewWas()
    {
        for (const QString& rules : ruleSetIds()) {
            const auto game = test::playBotGame(presetSetup(rules, "marathon", 5), m_strong, 14, 7);
            const Timeline timeline(game.recording);
            const int move = *game.misdrops.begin();
            const Turn turn = turnAt(timeline, move);
            const Judgement judgement = judgeMove(turn.situation, turn.placement);
            const Drill drill = Drill::of(turn.situation, judgement);
            QCOMPARE(judgeAttempt(drill, turn.placement, Book({})).verdict, judgement.verdict);
            const Ply& best = judgement.best();
            const Placement better{best.type, best.cells, best.clear.spin};
            QVERIFY(isSound(judgeAttempt(drill, better, builtInBook()).verdict));
        }
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
