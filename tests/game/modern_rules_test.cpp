#include "core/formats/presets.h"
#include "tests/support/scripted_game.h"

#include <QTest>

#include <cmath>

using namespace luofang;
using namespace luofang::test;

class ModernRulesTest : public QObject {
    Q_OBJECT

    static QString rows(const QString& row, int count) { return QStringList(count, row).join('/'); }
    static QString toFloor() { return " +down wait:960 -down "; }

private slots:
    void movesThePiece_data()
    {
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cells");
        QTest::newRow("I spawns") << "I" << "" << "3,19 4,19 5,19 6,19";
        QTest::newRow("J spawns") << "J" << "" << "3,19 3,20 4,19 5,19";
        QTest::newRow("L spawns") << "L" << "" << "3,19 4,19 5,19 5,20";
        QTest::newRow("O spawns") << "O" << "" << "4,19 4,20 5,19 5,20";
        QTest::newRow("S spawns") << "S" << "" << "3,19 4,19 4,20 5,20";
        QTest::newRow("T spawns") << "T" << "" << "3,19 4,19 4,20 5,19";
        QTest::newRow("Z spawns") << "Z" << "" << "3,20 4,19 4,20 5,19";
        QTest::newRow("just before gravity") << "I" << "wait:999" << "3,19 4,19 5,19 6,19";
        QTest::newRow("gravity") << "I" << "wait:1000" << "3,18 4,18 5,18 6,18";
        QTest::newRow("a tap of down") << "I" << "down" << "3,18 4,18 5,18 6,18";
        QTest::newRow("soft drop") << "I" << "+down wait:500" << "3,8 4,8 5,8 6,8";
        QTest::newRow("before DAS") << "I" << "+left wait:166" << "2,19 3,19 4,19 5,19";
        QTest::newRow("at DAS") << "I" << "+left wait:167" << "1,19 2,19 3,19 4,19";
        QTest::newRow("at ARR") << "I" << "+left wait:200" << "0,19 1,19 2,19 3,19";
        QTest::newRow("a tap against a held key")
            << "O" << "+right wait:50 left wait:400" << "8,19 8,20 9,19 9,20";
        QTest::newRow("a turn keeps auto-shift")
            << "T" << "+right wait:100 cw wait:100" << "7,18 7,19 7,20 8,19";
        QTest::newRow("I kicks off the wall")
            << "I" << "cw +left wait:400 -left cw" << "0,18 1,18 2,18 3,18";
        QTest::newRow("T kicks off the floor") << "T" << toFloor() + "cw" << "3,0 3,1 3,2 4,1";
        QTest::newRow("180 kicks up") << "T" << toFloor() + "flip" << "3,1 4,0 4,1 5,1";
        QTest::newRow("I has no 180 kick") << "I" << toFloor() + "flip" << "3,0 4,0 5,0 6,0";
        QTest::newRow("hold takes the next") << "TI" << "cw left hold" << "3,19 4,19 5,19 6,19";
        QTest::newRow("one hold a piece") << "TI" << "hold hold" << "3,19 4,19 5,19 6,19";
        QTest::newRow("held comes back fresh")
            << "TIO" << "cw hold hard hold" << "3,19 4,19 4,20 5,19";
    }
    void movesThePiece()
    {
        QFETCH(QString, queue);
        QFETCH(QString, moves);
        QTEST(ScriptedGame("modern", queue).play(moves).cells(), "cells");
    }

    void statesAreQuarterTurnsInTheBox()
    {
        const RotationSystem& srs = rotationSystem(RotationKind::Srs);
        for (const PieceType type : allPieceTypes) {
            const int side = type == PieceType::I ? 4 : (type == PieceType::O ? 2 : 3);
            for (const Rotation state : allRotations) {
                Cells cells = srs.shape(type, state);
                for (Point& p : cells)
                    p = {p.y, side - 1 - p.x};
                std::ranges::sort(cells);
                QVERIFY(cells == srs.shape(type, turned(state, TurnDirection::Clockwise)));
            }
        }
    }

    void aTurnBackTriesTheOppositeKicks()
    {
        const RotationSystem& system = rotationSystem(RotationKind::Srs);
        for (const PieceType type : {PieceType::I, PieceType::T}) {
            for (const Rotation from : allRotations) {
                const Kicks& there = system.kicksOf(type, from, TurnDirection::Clockwise);
                const Kicks& back = system.kicksOf(type, turned(from, TurnDirection::Clockwise),
                                                   TurnDirection::Anticlockwise);
                QCOMPARE(there.count, 5);
                for (int i = 0; i < there.count; ++i)
                    QVERIFY(there.offsets[i] + back.offsets[i] == Point{});
            }
        }
    }

    void srsPlusKicksOfIAreMirrored()
    {
        const RotationSystem& system = rotationSystem(RotationKind::SrsPlus);
        for (const Rotation from : allRotations) {
            const Rotation mirrored = allRotations[(4 - indexOf(from)) % 4];
            const Kicks& right = system.kicksOf(PieceType::I, from, TurnDirection::Clockwise);
            const Kicks& left =
                system.kicksOf(PieceType::I, mirrored, TurnDirection::Anticlockwise);
            for (int i = 0; i < right.count; ++i)
                QVERIFY((right.offsets[i] == Point{-left.offsets[i].x, left.offsets[i].y}));
        }
    }

    void gravityFollowsTheFormula()
    {
        const Rules rules = *findRules("modern");
        for (int level = 1; level < 19; ++level) {
            const double seconds =
                std::chrono::duration<double>(rules.gravityAt(level).rowTime()).count();
            QVERIFY(std::abs(seconds - std::pow(0.8 - 0.007 * (level - 1), level - 1)) < 1e-6);
        }
        QCOMPARE(ScriptedGame("modern", "T", {}, 19).row(), 0);
    }

    void locksAfterTheDelay_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("pieces");
        const QString shuffle = QString("wait:400 left wait:400 right ").repeated(7);
        QTest::newRow("not before 500 ms") << "wait:499" << 0;
        QTest::newRow("at 500 ms") << "wait:500" << 1;
        QTest::newRow("a shift restarts it") << "wait:400 left wait:499" << 0;
        QTest::newRow("turning an O counts") << "wait:400 cw wait:499" << 0;
        QTest::newRow("a blocked shift does not")
            << "left left left left wait:400 left wait:100" << 1;
        QTest::newRow("soft drop does not lock") << "+down wait:499" << 0;
        QTest::newRow("14 resets") << shuffle << 0;
        QTest::newRow("15 resets") << shuffle + "left" << 1;
    }
    void locksAfterTheDelay()
    {
        QFETCH(QString, moves);
        QTEST(
            ScriptedGame("modern", "OO").play(QString("down ").repeated(19) + moves).stats().pieces,
            "pieces");
    }

    void aNewLowestRowGivesResetsBack()
    {
        ScriptedGame game("modern", "OO", "____XX____");
        game.play(QString("down ").repeated(18) + QString("cw ").repeated(12) + "left left down");
        QCOMPARE(game.play(QString("cw ").repeated(14)).stats().pieces, 0);
        QCOMPARE(game.play("cw").stats().pieces, 1);
    }

    void nothingStallsAPieceForEver()
    {
        for (const char* queue : {"I", "T", "S", "L"}) {
            for (const char* loop :
                 {"cw wait:50 ", "flip wait:50 ", "cw ccw ", "left wait:90 right wait:90 "}) {
                ScriptedGame game("modern", queue, "X__XXXXXXX");
                game.play("+left wait:400 -left" + toFloor() + QString(loop).repeated(80) +
                          "wait:3000");
                QVERIFY2(game.stats().pieces > 0, loop);
            }
        }
    }

    void scores_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("attack");
        const QString spare = "/XXXXX_XXXX";
        const QString well = "XXXXX_XXXX";
        QTest::newRow("single") << "XXX____XXX" + spare << "I" << "hard" << 100 << 0;
        QTest::newRow("double") << rows("XXXX__XXXX", 2) + spare << "O" << "hard" << 300 << 1;
        QTest::newRow("triple") << rows(well, 3) + "/_XXXXXXXXX" << "I" << "cw hard" << 500 << 2;
        QTest::newRow("quad") << rows(well, 4) + "/_XXXXXXXXX" << "I" << "cw hard" << 800 << 4;
        QTest::newRow("quad, back-to-back perfect quad")
            << rows(well, 8) << "II" << "cw hard cw hard" << 800 + 4450 << 14;
        QTest::newRow("perfect single") << "XXX____XXX" << "I" << "hard" << 900 << 10;
        QTest::newRow("T-spin double")
            << "XXXX______/XXX___XXXX/XXXX_XXXXX" << "T" << "cw cw hard" << 1200 << 4;
    }
    void scores()
    {
        QFETCH(QString, board);
        QFETCH(QString, queue);
        QFETCH(QString, moves);
        Setup setup = setupOf("modern", queue, board, 3);
        setup.rules.scoring.hardDropRow = 0;
        setup.rules.scoring.softDropRow = 0;
        ScriptedGame game(setup);
        game.play(moves.replace("cw cw", "cw" + QString(" down").repeated(20) + " cw"));
        QTEST(static_cast<int>(game.stats().score / 3), "score");
        QTEST(game.stats().attack, "attack");
    }

    void paysForDrops()
    {
        QCOMPARE(ScriptedGame("modern", "TS").play("hard").stats().score, 38);
        QCOMPARE(ScriptedGame("modern", "TS", {}, 5).play("down down hard").stats().score, 36);
    }

    void recognisesSpins_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("spin");
        QTest::addColumn<int>("lines");
        const QString down = QString(" down").repeated(20) + ' ';
        const QString slot = "XXXX______/XXX___XXXX/XXXX_XXXXX";
        QTest::newRow("both front corners and one rear")
            << slot << "T" << "cw" + down + "cw" << 2 << 2;
        QTest::newRow("no turn at the end") << slot << "T" << "cw" + down << 0 << 1;
        QTest::newRow("mini") << "_XXXXXXXXX" << "T" << "left left left" + down + "cw" << 1 << 1;
        QTest::newRow("triple by the far kick")
            << "XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX" << "T"
            << down + "left left cw" << 2 << 3;
        QTest::newRow("the far kick promotes a mini")
            << "XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X__XXXXXXX" << "T"
            << down + "left left cw" << 2 << 2;
        QTest::newRow("an S spin is none")
            << "XXXX__XXXX/XXX__XXXXX" << "S" << "cw left" + down + "cw" << 0 << 2;
    }
    void recognisesSpins()
    {
        QFETCH(QString, board);
        QFETCH(QString, queue);
        QFETCH(QString, moves);
        const Clear clear =
            ScriptedGame("modern", queue, board).play(moves + " hard").lastLock().clear;
        QTEST(static_cast<int>(clear.spin), "spin");
        QTEST(clear.lines, "lines");
    }

    void aPlainTripleAfterASpinIsPlain()
    {
        ScriptedGame game("modern", "TI",
                          "XXXX______/XXX___XXXX/XXXX_XXXXX/" + rows("XXXXX_XXXX", 3));
        game.play("cw" + QString(" down").repeated(20) + " cw hard cw hard");
        QVERIFY((game.lastLock().clear == Clear{.lines = 3, .combo = 1}));
        QVERIFY(!game.game().state().streak.backToBack);
    }

    void levelsRise()
    {
        const QString quads = QString("cw hard ").repeated(3);
        QCOMPARE(ScriptedGame("modern", "III", rows("XXXXX_XXXX", 12)).play(quads).stats().level,
                 2);
        QCOMPARE(ScriptedGame("modern", "III", rows("XXXXX_XXXX", 12), 2).play(quads).stats().level,
                 2);
    }

    void topsOut_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("over");
        QTest::newRow("turning into the hidden rows")
            << rows("XXXXXXXXX_", 19) << "I" << "cw" << false;
        QTest::newRow("lock out") << rows("_XXXXXXXXX", 20) << "O" << "+right wait:400 hard"
                                  << true;
        QTest::newRow("a lock partly in view")
            << rows("_XXXXXXXXX", 19) << "O" << "+right wait:400 hard" << false;
        QTest::newRow("block out") << rows("_XXXXXXXXX", 19) << "OO" << "hard" << true;
        QTest::newRow("beside the spawn cells") << rows("___X______", 21) << "OI" << "" << false;
        QTest::newRow("holding into them") << rows("___X______", 21) << "OI" << "hold" << true;
    }
    void topsOut()
    {
        QFETCH(QString, board);
        QFETCH(QString, queue);
        QFETCH(QString, moves);
        QTEST(ScriptedGame("modern", queue, board).play(moves).game().isOver(), "over");
    }

    void garbagePushingTheStackOutEndsTheGame()
    {
        ScriptedGame game("modern", "OO", rows("X_________", 39));
        game.match.apply(0, {{}, InputKind::Garbage, 2});
        QVERIFY(game.play("hard").game().isOver());
    }

    void resetsRunningOutAsGarbageArrivesLockOnce()
    {
        ScriptedGame game("modern", "OO");
        game.play(QString("down ").repeated(19) + QString("cw ").repeated(14));
        game.match.apply(0, {{}, InputKind::Garbage, 3});
        game.play("cw");
        QCOMPARE(game.stats().pieces, 1);
        QCOMPARE(game.game().board().filledCount(), 4 + 3 * 9);
    }

    void handling_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("value");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char* name, InputKind kind, int value) -> QTestData& {
            return QTest::newRow(name) << static_cast<int>(kind) << value;
        };
        add("DAS", InputKind::Das, 50) << "+left wait:50" << "1,19 2,19 2,20 3,19";
        add("ARR 0", InputKind::Arr, 0) << "+right wait:167" << "7,19 8,19 8,20 9,19";
        add("instant soft drop", InputKind::SoftDropFactor, 0) << "down" << "3,0 4,0 4,1 5,0";
        add("DAS cut rests", InputKind::DasCut, 100)
            << "+left wait:400 hard wait:99" << "3,19 4,19 4,20 5,19";
        add("DAS cut ends", InputKind::DasCut, 100)
            << "+left wait:400 hard wait:100" << "2,19 3,19 3,20 4,19";
        add("initial turn", InputKind::InitialTurn, 2) << "+cw hard" << "4,18 4,19 4,20 5,19";
        add("only a fresh tap", InputKind::InitialTurn, 1) << "+cw hard" << "3,19 4,19 4,20 5,19";
        add("initial hold", InputKind::InitialHold, 2) << "+hold hard" << "3,19 4,19 4,20 5,19";
        const QString locked = QString("down ").repeated(19) + "wait:500 ";
        add("guard", InputKind::DropGuard, 80) << locked + "wait:79 hard" << "3,19 4,19 4,20 5,19";
        add("guard ends", InputKind::DropGuard, 80)
            << locked + "wait:80 hard" << "3,19 4,19 5,19 6,19";
    }
    void handling()
    {
        QFETCH(int, kind);
        QFETCH(int, value);
        QFETCH(QString, moves);
        ScriptedGame game("modern", "TTI");
        game.match.apply(0, {{}, InputKind(kind), value});
        QTEST(game.play(moves).cells(), "cells");
    }

    void aDirectionHeldWhileWaitingIsCharged()
    {
        Setup setup = setupOf("modern", "OO");
        setup.mode.countdown = Millis{1000};
        setup.rules.delays.entry = {{0, Millis{300}}};
        setup.handling.arr = {};
        ScriptedGame game(setup);
        QCOMPARE(game.play("+left wait:1000").column(), 0);
        QCOMPARE(game.play("-left hard +right wait:300").column(), 8);
    }

    void theDasCutSparesOnlyTheFirstEntry()
    {
        Setup setup = setupOf("modern", "OOO");
        setup.mode.countdown = Millis{1000};
        setup.handling.arr = {};
        setup.handling.dasCut = Millis{100};
        ScriptedGame game(setup);
        QCOMPARE(game.play("+left wait:1000").column(), 0);
        QCOMPARE(game.play("hold wait:99").column(), 4);
        QCOMPARE(game.play("wait:1").column(), 0);
        QCOMPARE(game.play("hard wait:99").column(), 4);
        QCOMPARE(game.play("wait:1").column(), 0);
    }
};

QTEST_GUILESS_MAIN(ModernRulesTest)
#include "modern_rules_test.moc"
