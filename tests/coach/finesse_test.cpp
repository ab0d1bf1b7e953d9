#include "core/book/book.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_review.h"
#include "scripted_games.h"

#include <QTest>

using namespace luofang;

class FinesseTest : public QObject {
    Q_OBJECT

    static QString scriptOf(const Strokes& strokes)
    {
        const QStringList names{"left", "right", "down", "cw", "ccw", "flip"};
        QString script;
        for (const Stroke stroke : strokes) {
            const QString pattern = stroke.toWall ? "+%1 wait:1000 -%1 wait:20 " : "%1 wait:20 ";
            script += pattern.arg(names[static_cast<int>(stroke.key)]);
        }
        return script;
    }

private slots:
    void matchesThePublishedTable_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<int>("state");
        QTest::addColumn<QString>("presses");
        QTest::newRow("O") << "O" << 0 << "122101221";
        QTest::newRow("I flat") << "I" << 0 << "1210121";
        QTest::newRow("I upright") << "I" << 1 << "2222112222";
        QTest::newRow("S Z flat") << "SZ" << 0 << "12101221";
        QTest::newRow("S Z upright") << "SZ" << 1 << "222112322";
        QTest::newRow("J L T in 0") << "JLT" << 0 << "12101221";
        QTest::newRow("J L T in R") << "JLT" << 1 << "223212332";
        QTest::newRow("J L T in 2") << "JLT" << 2 << "34323443";
        QTest::newRow("J L T in L") << "JLT" << 3 << "232123322";
    }
    void matchesThePublishedTable()
    {
        QFETCH(QString, pieces);
        QFETCH(int, state);
        QFETCH(QString, presses);
        Rules rules = *findRules("modern");
        const Board empty = rules.field.emptyBoard();
        const std::vector<PieceType> types = *parseQueue(pieces);
        for (const RotationKind kind : {RotationKind::Srs, RotationKind::SrsPlus}) {
            rules.rotation = kind;
            for (const PieceType type : types) {
                for (int x = 0; x < presses.size(); ++x) {
                    Piece target = rules.spawned(type, allRotations[state]);
                    target.origin.x += x - rules.system().cells(target).front().x;
                    target.origin.y -= dropDistance(empty, rules.system(), target);
                    const auto count = [&](HalfTurnKey half) {
                        return std::ssize(shortestKeys(rules, empty, rules.spawned(type),
                                                       rules.system().cells(target), half)
                                              .value());
                    };
                    QCOMPARE(count(HalfTurnKey::Unused), presses[x].digitValue());
                    QCOMPARE(count(HalfTurnKey::Used), presses[x].digitValue() - (state == 2));
                }
            }
        }
    }

    void everyShortestPathLandsWithoutAFault_data()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void everyShortestPathLandsWithoutAFault()
    {
        QFETCH(QString, rules);
        for (const PieceType type : allPieceTypes) {
            Setup setup = test::setupOn("", QString(letterOf(type)), "marathon", rules);
            setup.mode.gravity = false;
            const auto targets = finesseTargets(setup.rules, type);
            QVERIFY(std::ssize(targets) >= setup.rules.field.width - 1);
            for (const FinesseTarget& target : targets) {
                const Recording played =
                    test::recordingOf(setup, scriptOf(target.keys) + "hard wait:50");
                QVERIFY(Timeline(played).moves().at(0).locked.cells == target.cells);
                const FinesseCounter counter(played);
                QVERIFY(counter.last().judged);
                QCOMPARE(counter.faults(), 0);
                QCOMPARE(counter.last().shortest.size(), target.keys.size());
            }
        }
    }

    void countsFaults_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("faults");
        QTest::addColumn<bool>("judged");
        QTest::newRow("there and back") << "" << "left right hard" << 2 << true;
        QTest::newRow("taps to the wall") << "" << "left left left hard" << 2 << true;
        QTest::newRow("slide to the wall") << "" << "+left wait:400 -left hard" << 0 << true;
        QTest::newRow("slide and tap back") << "" << "+left wait:400 -left right hard" << 0 << true;
        QTest::newRow("two taps instead") << "" << "left left hard" << 0 << true;
        QTest::newRow("three turns") << "" << "cw cw cw hard" << 2 << true;
        QTest::newRow("two turns") << "" << "cw cw hard" << 0 << true;
        QTest::newRow("a half turn") << "" << "flip hard" << 0 << true;
        QTest::newRow("a half turn and waste") << "" << "flip left right hard" << 2 << true;
        QTest::newRow("a charge carried over")
            << "" << "+left wait:400 hard wait:400 hard" << 0 << true;
        QTest::newRow("a needless soft drop") << "" << "left down down right hard" << 2 << true;
        QTest::newRow("one to the floor")
            << "" << "+down wait:1100 -down left right hard" << 2 << true;
        QTest::newRow("a tuck") << "XXX_______/__________"
                                << "+down wait:1100 -down left right left hard" << 0 << false;
        QTest::newRow("presses before a hold") << "" << "left left hold hard" << 0 << true;
    }
    void countsFaults()
    {
        QFETCH(QString, board);
        QFETCH(QString, moves);
        QFETCH(int, faults);
        QFETCH(bool, judged);
        Match match({test::setupOn(board, "TT")});
        FinesseCounter live(match.game());
        for (const QString& word : moves.split(' ')) {
            SeatEvents events;
            QVERIFY(playMoves(match, word, &events));
            for (const SeatEvent& each : events)
                live.add(each.event, match.game());
        }
        QCOMPARE(live.faults(), faults);
        QCOMPARE(live.last().judged, judged);
        QCOMPARE(FinesseCounter(match.recording()).faults(), faults);
        const Turns turns = Turns::of(match.recording());
        QVERIFY(reviewMove(turns, turns.count - 1, Book({})).finesse == live.last());
    }

    void aPathThatTheStackBlocksIsNotAskedFor()
    {
        // At 20G the piece would fall into the pit on its way to the wall.
        const Setup setup = test::setupOn("XX__XXXXX_/XX__XXXXX_/XX__XXXXX_", "O");
        const Cells target{{{0, 3}, {0, 4}, {1, 3}, {1, 4}}};
        const auto keysAt = [&](Time rowTime) {
            return shortestKeys(setup.rules, *setup.position.board,
                                setup.rules.spawned(PieceType::O), target, HalfTurnKey::Unused,
                                rowTime);
        };
        QCOMPARE(CoachWords::keys(keysAt(never).value()), "Left to the wall, Drop");
        QVERIFY(!keysAt(Time{}));
    }
};

QTEST_GUILESS_MAIN(FinesseTest)
#include "finesse_test.moc"
