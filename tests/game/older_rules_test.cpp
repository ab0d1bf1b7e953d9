#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "tests/support/scripted_game.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

/// Classic, Wide, Retro and Master.
class OlderRulesTest : public QObject {
    Q_OBJECT

    static QString stack(const QString& row, int count)
    {
        return QStringList(count, row).join('/');
    }

    /// Plays frame by frame up to a lock, and returns how many more pass until the next piece.
    static int framesBetweenPieces(ScriptedGame& game)
    {
        while (game.game().piece())
            game.frames(1);
        int frames = 0;
        for (; !game.game().piece() && !game.game().isOver(); ++frames)
            game.frames(1);
        return frames;
    }

private slots:
    void movesThePiece_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cells");
        QTest::newRow("classic spawn") << "classic" << "L" << "" << "3,18 4,18 5,18 5,19";
        QTest::newRow("classic turn") << "classic" << "I" << "cw" << "3,16 3,17 3,18 3,19";
        QTest::newRow("classic lacks the rest")
            << "classic" << "I" << "ccw flip hold hard" << "3,19 4,19 5,19 6,19";
        QTest::newRow("classic never kicks")
            << "classic" << "I" << "cw +right wait:600 cw" << "9,16 9,17 9,18 9,19";
        QTest::newRow("classic needs room below")
            << "classic" << "I" << QString("down ").repeated(16) + "cw" << "3,3 4,3 5,3 6,3";
        QTest::newRow("classic with room below")
            << "classic" << "I" << QString("down ").repeated(15) + "cw" << "3,1 3,2 3,3 3,4";
        QTest::newRow("classic down does not lock")
            << "classic" << "I" << QString("down ").repeated(25) << "3,0 4,0 5,0 6,0";
        QTest::newRow("classic shifts do not hold up gravity")
            << "classic" << "I" << "wait:900 left wait:100" << "2,18 3,18 4,18 5,18";
        QTest::newRow("wide spawn") << "wide" << "I" << "" << "9,25 9,26 9,27 9,28";
        QTest::newRow("wide turn falls a row") << "wide" << "T" << "cw" << "9,26 10,25 10,26 10,27";
        QTest::newRow("wide gravity") << "wide" << "O" << "wait:400" << "9,24 9,25 10,24 10,25";
        QTest::newRow("wide pace, 2 rows")
            << "wide" << "O" << "+down wait:249" << "9,24 9,25 10,24 10,25";
        QTest::newRow("wide pace, 3 rows")
            << "wide" << "O" << "+down wait:250" << "9,23 9,24 10,23 10,24";
        QTest::newRow("wide pace, 5 rows")
            << "wide" << "O" << "+down wait:350" << "9,21 9,22 10,21 10,22";
        QTest::newRow("wide down locks")
            << "wide" << "OI" << QString("down ").repeated(27) << "9,25 9,26 9,27 9,28";
        QTest::newRow("wide pace ends with the piece")
            << "wide" << "OI" << QString("down ").repeated(26) + "+down wait:199"
            << "9,25 9,26 9,27 9,28";
        QTest::newRow("retro T") << "retro" << "T" << "" << "4,19 5,18 5,19 6,19";
        QTest::newRow("retro I") << "retro" << "I" << "cw" << "5,18 5,19 5,20 5,21";
        QTest::newRow("retro S") << "retro" << "S" << "ccw" << "5,19 5,20 6,18 6,19";
        QTest::newRow("retro J") << "retro" << "J" << "cw cw" << "4,19 4,20 5,19 6,19";
        QTest::newRow("retro down") << "retro" << "O" << "down" << "4,17 4,18 5,17 5,18";
        QTest::newRow("master T") << "master" << "T" << "" << "3,19 4,18 4,19 5,19";
        QTest::newRow("master I") << "master" << "I" << "cw" << "5,17 5,18 5,19 5,20";
        QTest::newRow("master kicks right")
            << "master" << "T" << "ccw +left wait:400 -left cw" << "0,19 1,18 1,19 2,19";
        QTest::newRow("master I never kicks")
            << "master" << "I" << "cw +left wait:400 -left cw" << "0,17 0,18 0,19 0,20";
    }
    void movesThePiece()
    {
        QFETCH(QString, rules);
        QFETCH(QString, queue);
        QFETCH(QString, moves);
        QTEST(ScriptedGame(rules, queue).play(moves).cells(), "cells");
    }

    void classicLocksOnTheGravityStep()
    {
        ScriptedGame game("classic", "II", "XXX____XXX/J__XXXX___");
        QCOMPARE(game.play(QString("down ").repeated(18) + "wait:999").stats().pieces, 0);
        QCOMPARE(game.play("wait:1").stats().pieces, 1);
    }

    void classicScoresAndSpeedsUp()
    {
        ScriptedGame game("classic", "III", stack("XXX_XXXXXX", 12) + "/_LLLLLLLLL", 4);
        game.play((QString("cw ") + QString("down ").repeated(20) + "wait:700 ").repeated(3));
        QCOMPARE(game.board(), "_LLLLLLLLL");
        QCOMPARE(game.stats().score, 12);
        QCOMPARE(game.stats().level, 5);
    }

    void theFoundingGamesEndAtTheirRows()
    {
        const auto endsWith = [](const char* rules, const QString& row, int height) {
            ScriptedGame game(rules, "OO", stack(row, height));
            while (game.stats().pieces == 0)
                game.play("wait:200");
            return game.game().isOver();
        };
        QVERIFY(!endsWith("classic", "X_________", 19));
        QVERIFY(endsWith("classic", "X_________", 20));
        QVERIFY(!endsWith("wide", "X_________________", 27));
        QVERIFY(endsWith("wide", "X_________________", 28));
    }

    void widePiecesAppearAsPreviewed()
    {
        Setup setup = presetSetup("wide", "zen", 5);
        ScriptedGame game(setup);
        std::array<int, 4> seen{};
        for (int i = 0; i < 60; ++i) {
            const Upcoming next = game.game().state().preview.pieces[0];
            while (game.stats().pieces == i)
                game.play("down");
            QCOMPARE(game.game().piece()->type, next.type);
            QCOMPARE(game.game().piece()->rotation, next.rotation);
            ++seen[indexOf(next.rotation)];
        }
        QVERIFY(std::ranges::min(seen) > 0);
    }

    void retroHangsThenFalls()
    {
        ScriptedGame game("retro", "I");
        QCOMPARE(game.frames(96).row(), 19);
        QCOMPARE(game.frames(1).row(), 18);
        QCOMPARE(game.frames(47).row(), 18);
        QCOMPARE(game.frames(1).row(), 17);
        QCOMPARE(ScriptedGame("retro", "I", {}, 29).frames(100).row(), 15);
        const Time length = game.game().rules().frames->length;
        QCOMPARE(std::chrono::round<Millis>(6'010 * length), Millis{100'002});
    }

    void retroShiftsAfter16ThenEvery6()
    {
        ScriptedGame game("retro", "O");
        QCOMPARE(game.play("+left").frames(16).column(), 3);
        QCOMPARE(game.frames(1).column(), 2);
        QCOMPARE(game.frames(5).column(), 2);
        QCOMPARE(game.frames(1).column(), 1);
        QCOMPARE(game.play("+down").frames(20).column(), 1);
    }

    void retroKeepsAWallChargeForTheNextPiece()
    {
        ScriptedGame game("retro", "OO", {}, 19);
        game.play("left left left left +left");
        framesBetweenPieces(game);
        QCOMPARE(game.column(), 4);
        QCOMPARE(game.frames(1).column(), 3);
    }

    void retroSoftDropsAndPaysForTheLastHold()
    {
        ScriptedGame game("retro", "II");
        QCOMPARE(game.play("+down").frames(2).row(), 19);
        QCOMPARE(game.frames(1).row(), 18);
        QCOMPARE(game.frames(8).row(), 14);
        game.play("-down").frames(1).play("+down");
        QCOMPARE(framesBetweenPieces(game), 10);
        QCOMPARE(game.stats().score, 14);
        QCOMPARE(game.frames(47).row(), 19);
    }

    void retroDelaysGoByHeightAndClears()
    {
        for (const auto& [height, frames] :
             {std::pair{1, 10}, {2, 12}, {6, 14}, {13, 16}, {14, 18}}) {
            ScriptedGame game("retro", "II", stack("_XXXXXXXXX", height), 19);
            QCOMPARE(framesBetweenPieces(game), frames);
        }
        QSet<int> withClear;
        for (int wait = 0; wait < 4; ++wait) {
            ScriptedGame game("retro", "II", "XXX____XXX");
            withClear << framesBetweenPieces(game.frames(wait).play("+down"));
        }
        QCOMPARE(withClear, QSet<int>({27, 28, 29, 30}));
    }

    void retroScoresAtTheLevelAfterTheClear()
    {
        Setup setup = setupOf("retro", "III", stack("XXXXX_XXXX", 12));
        ScriptedGame game(setup);
        for (int i = 0; i < 3; ++i)
            framesBetweenPieces(game.play("cw"));
        QCOMPARE(game.stats().score, 1200 + 1200 + 2400);
        for (const auto& [start, lines] : {std::pair{5, 60}, {12, 100}, {18, 130}, {29, 200}})
            QCOMPARE(ScriptedGame("retro", "I", {}, start).game().state().nextRiseAt, lines);
    }

    void retroEndsOnlyWhenAPieceLocksOverTheStack()
    {
        ScriptedGame game("retro", "T", stack("_XXXXXXXXX", 20));
        QVERIFY(!game.frames(96).game().isOver());
        QVERIFY(game.frames(1).game().isOver());
    }

    void retroOpensAsTheConsoleDoes()
    {
        const auto opening = [](std::uint64_t seed) {
            return queueText(Game(presetSetup("retro", "marathon", seed)).piecesInSight());
        };
        // (0x89 + 1) mod 8 is the Z. One step makes the high byte 0x44, and (0x44 + 2) mod 8 the I.
        QCOMPARE(opening(0), "ZI");
        // The same register, after seven pieces in earlier games.
        QCOMPARE(opening(32'767), "JL");
        QSet<QString> pairs;
        for (std::uint64_t seed = 0; seed < 1000; ++seed)
            pairs << opening(seed);
        QVERIFY2(pairs.size() >= 42, qPrintable(QString::number(pairs.size())));
    }

    void retroStepsBetweenAllDrawsOfOneFrame()
    {
        Setup setup = presetSetup("retro", "marathon");
        setup.rules.can.previews = 5;
        QSet<QString> lastPairs;
        for (setup.seed = 0; setup.seed < 1000; ++setup.seed)
            lastPairs << queueText(Game(setup).piecesInSight()).right(2);
        QVERIFY2(lastPairs.size() >= 42, qPrintable(QString::number(lastPairs.size())));
    }

    void retroLosesCellsAboveTheWell()
    {
        ScriptedGame game("retro", "II", "X_________/XXXXX_XXXX/" + stack("_____X____", 18));
        framesBetweenPieces(game.play("cw"));
        QCOMPARE(game.stats().lines, 1);
        QCOMPARE(game.board(), "X____I____/" + stack("_____X____", 18));
    }

    void otherRulesKeepCellsAboveTheWell()
    {
        ScriptedGame master("master", "II", stack("_____X____", 17));
        framesBetweenPieces(master.play("cw"));
        QCOMPARE(master.game().board().stackHeight(), 21);

        // These pieces appear above the well: if they were lost there, the game could never end.
        Setup setup = setupOf("retro", "OO", stack("_XXXXXXXXX", 20));
        setup.rules.rotation = RotationKind::Srs;
        QVERIFY(ScriptedGame(setup).frames(300).game().isOver());
    }

    void masterFallsIn256ths()
    {
        QCOMPARE(ScriptedGame("master", "I").frames(62).row(), 19);
        QCOMPARE(ScriptedGame("master", "I").frames(63).row(), 18);
        QCOMPARE(ScriptedGame("master", "I", {}, 300).frames(2).row(), 13);
        QCOMPARE(ScriptedGame("master", "I", {}, 500).row(), 0);
    }

    void masterDelays()
    {
        ScriptedGame game("master", "III", "XXX____XXX/_XXXXXXXXX", 500);
        QCOMPARE(game.frames(29).stats().pieces, 0);
        QCOMPARE(framesBetweenPieces(game), 71);
        QCOMPARE(game.frames(20).play("left").frames(8).stats().pieces, 1);
        QCOMPARE(game.frames(1).stats().pieces, 2);
        QCOMPARE(framesBetweenPieces(game), 30);
    }

    void masterChargesAndTurnsDuringEntry()
    {
        ScriptedGame game("master", "OT");
        QCOMPARE(game.play("+left").frames(15).column(), 3);
        QCOMPARE(game.frames(2).column(), 1);
        game.play("-left +down").frames(18).play("-down +right +cw");
        QCOMPARE(game.stats().pieces, 1);
        framesBetweenPieces(game);
        QCOMPARE(game.cells(), "3,19 4,18 4,19 4,20");
        QCOMPARE(game.frames(2).column(), 5);
    }

    void masterChargeStandsStillAsAPieceEnters()
    {
        // The press, then 8 frames of charge, 2 without, and 7 more with the piece in play.
        ScriptedGame game("master", "OO");
        game.play("+down").frames(18).play("-down").frames(19).play("+left");
        QVERIFY(!game.frames(10).game().piece());
        QCOMPARE(game.frames(1).column(), 4);
        QCOMPARE(game.frames(6).column(), 4);
        QCOMPARE(game.frames(1).column(), 3);
    }

    void masterPaysOneForEachFrameOfDown()
    {
        ScriptedGame held("master", "OO", "XXXX__XXXX");
        QCOMPARE(held.play("+down").frames(18).stats().score, 1 + 18);
        ScriptedGame landed("master", "OO", "XXXX__XXXX", 500);
        QCOMPARE(landed.play("down").stats().score, 126 + 1);
    }

    void masterCentreColumnForbidsAKick()
    {
        const RotationSystem& ars = rotationSystem(RotationKind::Ars);
        const Piece flat{PieceType::L, Rotation::Spawn, {3, 0}};
        Board board(10, 21);
        board.set({4, 2}, Cell::Garbage);
        QVERIFY(!tryTurn(board, ars, flat, TurnDirection::Clockwise));
        board.set({4, 2}, Cell::Empty);
        board.set({3, 2}, Cell::Garbage);
        board.set({4, 0}, Cell::Garbage);
        QCOMPARE(tryTurn(board, ars, flat, TurnDirection::Clockwise).value().piece.origin.x, 4);
    }

    void masterScoresAndGrades()
    {
        ScriptedGame game("master", "I", stack("XXXXX_XXXX", 4) + "/_XXXXXXXXX", 100);
        framesBetweenPieces(game.play("cw"));
        QCOMPARE(game.stats().score, 728);
        QCOMPARE(game.stats().level, 105);
        QCOMPARE(game.game().grade(), "8");
    }

    void masterStopsAtSectionsAndEndsAt999()
    {
        Setup setup = setupOf("master", "OOI", "XXX____XXX/_XXXXXXXXX", 998);
        setup.rules.levels.highestStart = 998;
        for (const int start : {798, 998}) {
            setup.startLevel = start;
            setup.position.board = setup.rules.field.emptyBoard();
            ScriptedGame game(setup);
            framesBetweenPieces(game);
            framesBetweenPieces(game);
            QCOMPARE(game.stats().level, start == 798 ? 799 : 998);
        }
        setup.position = setupOf("master", "I", "XXX____XXX").position;
        ScriptedGame game(setup);
        framesBetweenPieces(game);
        QCOMPARE(game.stats().level, 999);
        QCOMPARE(game.game().state().outcome, Outcome::Finished);
    }

    void theTopGradeNeedsEveryCheckpoint()
    {
        const auto gradeWith = [](int score, Time time) {
            Setup setup = setupOf("master", "I", "XXX____XXX");
            setup.rules.grades.checkpoints = {{1, score, time}};
            ScriptedGame game(setup);
            return game.play("+down").frames(19).game().grade();
        };
        // (ceil(1 / 4) + 19 frames of Down) x 4 for the bravo
        QCOMPARE(gradeWith(80, Millis{400}), "GM");
        QCOMPARE(gradeWith(81, Millis{400}), "9");
        QCOMPARE(gradeWith(80, Millis{300}), "9");
    }

    void theTopGradeLeadsIntoAClosingRollThatAddsNothing()
    {
        Setup setup = setupOf("master", "I", "XXX____XXX", 998);
        setup.rules.levels.highestStart = 998;
        setup.rules.levels.start = 998;
        setup.rules.grades.checkpoints = {{999, 1, Millis{60'000}}};
        // Pieces so slow to lock that few come, so that the roll is seen to its end.
        setup.rules.lock.delay = Millis{40'000};
        ScriptedGame game(setup);
        framesBetweenPieces(game);
        const ClosingRoll roll = game.game().state().roll;
        QCOMPARE(game.game().grade(), "GM");
        QCOMPARE(roll.until - roll.from, 2968 * setup.rules.frames->length);
        framesBetweenPieces(game);
        QCOMPARE(game.stats().pieces, 2);
        game.frames(2968);
        QCOMPARE(game.game().state().outcome, Outcome::Finished);
        QCOMPARE(game.game().now(), roll.until);
        QCOMPARE(game.game().clock(), roll.from);
        QCOMPARE(game.game().result().pieces, 1);
        QCOMPARE(game.game().result().sections[9], roll.from);

        setup.revision = Revision::Second;
        ScriptedGame older(setup);
        framesBetweenPieces(older);
        QVERIFY(older.game().isOver());
    }

    void droughtAndBurnCountFromTheLastIAndTheLastQuad()
    {
        ScriptedGame game("retro", "OOIO", stack("XXXX__XXXX", 2));
        framesBetweenPieces(game);
        QCOMPARE(game.stats().burn, 2);
        QCOMPARE(game.stats().drought, 2);
        framesBetweenPieces(game);
        QCOMPARE(std::pair(game.stats().drought, game.stats().longestDrought), std::pair(0, 2));
        QCOMPARE(game.stats().dealt[indexOf(PieceType::O)], 2);
    }
};

QTEST_GUILESS_MAIN(OlderRulesTest)
#include "older_rules_test.moc"
