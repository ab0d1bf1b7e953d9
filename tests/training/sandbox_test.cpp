#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen.h"
#include "core/formats/presets.h"
#include "core/training/coming_pieces.h"
#include "core/training/sandbox_edits.h"

#include <QTest>

using namespace luofang;

namespace {

/// A sandbox on a clock that the test moves.
struct Bench {
    std::chrono::nanoseconds now{};
    Sandbox box{nullptr, [this] { return now; }};

    explicit Bench(const QString& rules = "modern", const Position& position = {})
    {
        Setup setup = presetSetup(rules, "marathon", 7);
        setup.position = position;
        box.reset(setup);
    }
    void wait(int millis)
    {
        for (; millis > 0; millis -= 20) {
            now += Millis{20};
            box.controller().tick();
        }
    }
    void tap(Key key)
    {
        box.press(key);
        wait(20);
        box.release(key);
    }
    void drop()
    {
        tap(Key::HardDrop);
        wait(1500);
    }
    /// The pieces that the next turns bring.
    QString dealtAhead(int count)
    {
        QString letters;
        for (int i = 0; i < count; ++i) {
            letters += letterOf(box.game().piece()->type);
            drop();
        }
        return letters;
    }
    /// The same for any number of turns, with the stack erased after each.
    QString dealtOnEmptyBoards(int count)
    {
        QString letters;
        while (letters.size() < count) {
            letters += dealtAhead(1);
            Position position = box.position();
            position.board = box.rules().field.emptyBoard();
            box.edit(position);
        }
        return letters;
    }
};

bool isWholeBags(const QString& letters)
{
    for (qsizetype i = 0; i < letters.size(); i += 7) {
        QString bag = letters.mid(i, 7);
        std::ranges::sort(bag);
        if (bag != "IJLOSTZ")
            return false;
    }
    return true;
}

QString mirrorImageOf(const QString& letters)
{
    return queueText(mirrored({.queue = *parseQueue(letters)}).queue);
}

void addRuleSets()
{
    QTest::addColumn<QString>("rules");
    for (const QString& id : ruleSetIds())
        QTest::newRow(qPrintable(id)) << id;
}

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void undoAfterAHoldRestoresHoldQueueAndRandomizer()
    {
        const QString expected = Bench().dealtAhead(9);
        for (const bool alsoDrop : {false, true}) {
            Bench bench;
            const Position before = bench.box.game().position();
            bench.tap(Key::Hold);
            QVERIFY(bench.box.game().position().draws > before.draws);
            if (alsoDrop)
                bench.drop();
            bench.box.undo();
            QVERIFY(bench.box.game().position() == before);
            QVERIFY(!bench.box.game().state().holdUsed && !bench.box.canUndo());
            QCOMPARE(bench.dealtAhead(9), expected);
        }
    }

    void redoBringsAHoldBack()
    {
        Bench bench;
        bench.tap(Key::Hold);
        const Position held = bench.box.position();
        bench.box.undo();
        bench.box.redo();
        QVERIFY(bench.box.position() == held && bench.box.game().state().holdUsed);
        QVERIFY(!bench.box.canRedo());
    }

    void undoAndRedoRetraceEveryTurn_data() { addRuleSets(); }
    void undoAndRedoRetraceEveryTurn()
    {
        QFETCH(QString, rules);
        Bench bench(rules);
        std::vector<Position> turns;
        for (int i = 0; i < 5; ++i) {
            turns.push_back(bench.box.position());
            bench.tap(i % 2 == 0 ? Key::Left : Key::Right);
            bench.drop();
        }
        const Position last = bench.box.position();
        for (int i = 4; i >= 0; --i) {
            bench.box.undo();
            QVERIFY(bench.box.position() == turns[i]);
            QCOMPARE(bench.box.tally().pieces, i);
        }
        while (bench.box.canRedo())
            bench.box.redo();
        QVERIFY(bench.box.position() == last);

        bench.box.rewind();
        bench.drop();
        QVERIFY(!bench.box.canRedo());
    }

    void undoHasNoLimit()
    {
        Bench bench("modern", {.queue = std::vector(3000, PieceType::O)});
        for (int i = 0; i < 3000; ++i) {
            const int column = i % 5 * 2;
            for (int x = 0; x < std::abs(column - 4); ++x)
                bench.tap(column < 4 ? Key::Left : Key::Right);
            bench.tap(Key::HardDrop);
        }
        QCOMPARE(bench.box.tally().lines, 1200);
        int undone = 0;
        for (; bench.box.canUndo(); ++undone)
            bench.box.undo();
        QCOMPARE(undone, 3000);
    }

    void gravityIsASwitchAndNoTimerRunsWithoutIt_data() { addRuleSets(); }
    void gravityIsASwitchAndNoTimerRunsWithoutIt()
    {
        QFETCH(QString, rules);
        Bench bench(rules);
        bench.tap(Key::Left);
        const Piece start = *bench.box.game().piece();
        bench.wait(5000);
        QVERIFY(bench.box.game().piece() == start);
        QVERIFY(!bench.box.controller().isWaiting() && !bench.box.isPaused());
        bench.tap(Key::Right);
        QCOMPARE(bench.box.game().piece()->origin.x, start.origin.x + 1);

        bench.box.setGravity(true);
        bench.wait(5000);
        QVERIFY(bench.box.game().piece()->origin.y < start.origin.y);
        bench.box.pause();
        const Piece paused = *bench.box.game().piece();
        bench.tap(Key::Left);
        QVERIFY(bench.box.isPaused() && bench.box.game().piece() == paused);
    }

    void toppingOutCanBeUndoneAndKeepsThePiece()
    {
        Bench bench("modern", {.queue = *parseQueue("OOOOOOOOOOOTS")});
        while (!bench.box.game().isOver())
            bench.drop();
        QCOMPARE(bench.box.tally().pieces, 11);
        bench.box.undo();
        QVERIFY(!bench.box.game().isOver());
        bench.box.redo();
        QCOMPARE(queueText(bench.box.position().queue).left(2), "TS");
    }

    void aStrokeOfEditsIsOneStepAndOpeningCanBeUndone()
    {
        Bench bench;
        bench.drop();
        const Position played = bench.box.position();
        Position position = played;
        for (int x = 0; x < 3; ++x) {
            position.board->set({x, 9}, Cell::Garbage);
            bench.box.edit(position, x == 0 ? Sandbox::Edit::NewStep : Sandbox::Edit::SameStep);
        }
        bench.box.openEmpty(*findRules("wide"));
        QCOMPARE(bench.box.game().board().width(), 18);
        bench.box.undo();
        QVERIFY(bench.box.position() == position);
        bench.box.undo();
        QVERIFY(bench.box.position() == played);
    }

    void manyPaintedFullRowsClearAtOnce_data() { addRuleSets(); }
    void manyPaintedFullRowsClearAtOnce()
    {
        QFETCH(QString, rules);
        const FieldSize size = findRules(rules)->field;
        const QString rows = QStringList(9, QString(size.width, 'X')).join('/');
        Bench bench(rules, {*parseBoard(rows, size)});
        bench.drop();
        QCOMPARE(bench.box.tally().lines, 9);
    }

    void aMirrorSwapsHandedPieces()
    {
        const Position position{*parseBoard("JJS_____TX"), *parseQueue("IJLOSTZ"), PieceType::Z};
        const Position image = mirrored(position);
        QCOMPARE(boardRows(*image.board), QStringList{"XT_____ZLL"});
        QCOMPARE(queueText(image.queue), "ILJOZTS");
        QCOMPARE(image.hold, PieceType::S);
        QVERIFY(mirrored(image) == position);
    }

    void aMirrorTakesInThePiecesToComeAndKeepsTheBags()
    {
        const QString plain = Bench().dealtOnEmptyBoards(49);
        for (int played = 0; played < 8; ++played) {
            Bench bench;
            const QString before = bench.dealtOnEmptyBoards(played);
            mirror(bench.box);
            const QString after = bench.dealtOnEmptyBoards(49 - played);
            QCOMPARE(after.left(21), mirrorImageOf(plain.mid(played, 21)));
            QVERIFY2(isWholeBags(mirrorImageOf(before) + after), qPrintable(after));
        }
        Bench twice;
        mirror(twice.box);
        mirror(twice.box);
        QCOMPARE(twice.dealtOnEmptyBoards(49), plain);
    }

    void aMirrorAfterAHoldKeepsTheBagsAndIsUndone()
    {
        Bench bench;
        const Position start = bench.box.position();
        bench.tap(Key::Hold);
        mirror(bench.box);
        const QChar held(letterOf(*bench.box.position().hold));
        QVERIFY(isWholeBags(held + bench.dealtOnEmptyBoards(34)));
        while (bench.box.canUndo())
            bench.box.undo();
        QVERIFY(bench.box.position() == start);
    }

    void aTypedQueueOfAnyLengthIsFollowedByWholeBags()
    {
        const QString bags = "TSZLJOIOIJLTSZZJITOLS";
        for (int length = 0; length <= bags.size(); ++length) {
            for (const int played : {0, 1, 4}) {
                Bench bench;
                bench.dealtOnEmptyBoards(played);
                setQueue(bench.box, *parseQueue(bags.left(length)));
                const QString dealt = bench.dealtOnEmptyBoards(35);
                QVERIFY2(dealt.startsWith(bags.left(length)) && isWholeBags(dealt),
                         qPrintable(dealt));
            }
        }
    }

    void aTypedQueueIsReadAsBags_data()
    {
        QTest::addColumn<QString>("hold");
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("lacking");
        QTest::newRow("the hold is of the bag") << "L" << "TSZ" << "IJO";
        QTest::newRow("the hold completes it") << "I" << "TSZLJO" << "";
        QTest::newRow("seven beside a hold") << "I" << "TSZLJOI" << "";
        QTest::newRow("the hold is of an earlier bag") << "T" << "TSZ" << "IJLO";
        QTest::newRow("across two bags") << "" << "TSZTS" << "IJLOZ";
        QTest::newRow("no bag's") << "" << "IIII" << "";
    }
    void aTypedQueueIsReadAsBags()
    {
        QFETCH(QString, hold);
        QFETCH(QString, queue);
        QFETCH(QString, lacking);
        Bench bench("modern",
                    {.hold = hold.isEmpty() ? std::nullopt : pieceTypeOf(hold[0].toLatin1())});
        setQueue(bench.box, *parseQueue(queue));
        QCOMPARE(bench.dealtOnEmptyBoards(static_cast<int>(queue.size())), queue);
        QString rest = bench.dealtOnEmptyBoards(static_cast<int>(lacking.size()));
        std::ranges::sort(rest);
        QCOMPARE(rest, lacking);
        QVERIFY(isWholeBags(bench.dealtOnEmptyBoards(21)));
    }

    void reorderingTheQueueLeavesTheRestAlone()
    {
        Bench bench;
        bench.dealtOnEmptyBoards(3);
        std::vector<PieceType> queue = bench.box.position().queue;
        std::ranges::reverse(queue);
        setQueue(bench.box, queue);
        QCOMPARE(bench.dealtOnEmptyBoards(20),
                 queueText(queue) + Bench().dealtOnEmptyBoards(23).mid(9));
    }

    void aQuizGainsNoPieces()
    {
        Bench bench;
        Setup quiz = presetSetup("modern", "practice");
        quiz.mode.queueOnly = true;
        quiz.position = {.queue = *parseQueue("SJ"), .hold = PieceType::L};
        bench.box.open(quiz);
        mirror(bench.box);
        QCOMPARE(queueText(bench.box.position().queue), "ZL");
        QCOMPARE(bench.box.position().hold, PieceType::J);
        setQueue(bench.box, *parseQueue("TIO"));
        QCOMPARE(queueText(bench.box.position().queue), "TIO");
    }

    void placingSpinsAndHoldsAsNeeded()
    {
        Bench bench("modern", {*parseBoard("XXXX______/XXX___XXXX/XXXX_XXXXX"), *parseQueue("OT")});
        QVERIFY(!bench.box.place(PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}));
        QVERIFY(bench.box.place(PieceType::T, {{{3, 1}, {4, 0}, {4, 1}, {5, 1}}}));
        bench.wait(2000);
        QCOMPARE(bench.box.locks().at(0).lock.clear.spin, Spin::Full);
        QCOMPARE(bench.box.position().hold, PieceType::O);
    }

    void theMovesMakeAFumenUpToThePresentStep()
    {
        Bench bench("modern", {.queue = *parseQueue("IOT")});
        bench.dealtAhead(3);
        bench.box.undo();
        const FumenPages pages = *decodeFumen(*bench.box.movesAsFumen());
        QCOMPARE(pages.size(), 3U);
        QCOMPARE(pages[1].piece->type, PieceType::O);
        QCOMPARE(boardRows(pages[2].field.board()), boardRows(bench.box.game().board()));
        QVERIFY(!Bench("wide").box.movesAsFumen());
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
