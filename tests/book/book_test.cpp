#include "core/book/built_in_book.h"
#include "core/book/opener_file.h"
#include "core/book/own_openers.h"

#include <QTest>

using namespace luofang;

namespace {

/// Moves from an empty board, as a test writes them.
struct Moves {
    Board board;
    std::vector<BookMove> list;

    /// Places a piece by its letter and its cells as pairs of digits, x then y. A `t` is spun.
    Moves& put(const QString& pieces)
    {
        for (const QString& word : pieces.split(' '))
            put(placementOf(word));
        return *this;
    }

    void put(const Placement& placement)
    {
        list.push_back({board, placement});
        board.place(placement.cells, placement.type);
        board.clearFullRows();
    }

    static Placement placementOf(const QString& word)
    {
        Placement placement{*pieceTypeOf(word[0].toLatin1())};
        placement.spin = word[0] == 't' ? Spin::Full : Spin::None;
        for (int i = 0; i < 4; ++i)
            placement.cells[i] = {word[1 + 2 * i].digitValue(), word[2 + 2 * i].digitValue()};
        std::ranges::sort(placement.cells);
        return placement;
    }

    [[nodiscard]] Moves inMirror() const
    {
        Moves result;
        for (const BookMove& move : list)
            result.put(mirrored(move.placement));
        return result;
    }

    [[nodiscard]] Opening opening() const { return builtInBook().follow(list).value_or(Opening{}); }
    [[nodiscard]] std::string id() const { return opening().opener ? opening().opener->id : ""; }
};

const QString tkiBase = "I30405060 L00100102 O80908191 S70716162 Z41513242";
const QString tkiSpin = "t11213120";

Moves dtFirst()
{
    return Moves().put("L30405051 S31414252 I60616263 O00100111 J70809071 Z81917282 T33435344");
}

const QString dtSecondBag = "J02030414 L34353626 Z54644555 O73837484 I92939495";

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void namesAnOpenerInBothHands()
    {
        const Moves moves = Moves().put(tkiBase).put("J52334353").put(tkiSpin);
        for (const bool mirror : {false, true}) {
            const Opening opening = (mirror ? moves.inMirror() : moves).opening();
            QVERIFY(opening.opener);
            QCOMPARE(opening.opener->name, "TKI");
            QCOMPARE(opening.mirrored, mirror);
            QCOMPARE(opening.length, 7);
            QVERIFY(opening.finished && opening.wanted.empty());
        }
    }

    void fourPlacementsMayBeChance()
    {
        QCOMPARE(Moves().put("I30405060 L00100102 O80908191 S70716162").id(), "");
        QCOMPARE(Moves().put(tkiBase).id(), "tki");
        QVERIFY(!builtInBook().follow({}));
    }

    void followsASpinInTheMiddleOfABag()
    {
        const Opening opening = Moves().put(tkiBase).put(tkiSpin).put("J50314151").opening();
        QCOMPARE(opening.length, 7);
        QVERIFY(opening.finished);
    }

    void ignoresGarbageBeneath()
    {
        Moves moves = Moves().put(tkiBase);
        moves.board.raise(5);
        moves.board.raise(5);
        QCOMPARE(Moves(moves).put("J54354555 t13233322").opening().length, 7);

        const Opening left = moves.put("T13233322").opening();
        QCOMPARE(left.length, 5);
        QVERIFY(std::ranges::count(left.wanted, Moves::placementOf("t13233322")) == 1);
    }

    void showsWhereThePlayerLeftIt()
    {
        const Moves moves = Moves().put(tkiBase).put("J11212223");
        const Opening opening = moves.opening();
        QCOMPARE(opening.length, 5);
        QVERIFY(!opening.finished);
        for (const char* wanted : {"J52334353", "J72829273", "t11213120"}) {
            const Placement placement = Moves::placementOf(wanted);
            QCOMPARE(std::ranges::count(opening.wanted, placement), 1);
            QCOMPARE(std::ranges::count(moves.inMirror().opening().wanted, mirrored(placement)), 1);
        }
    }

    void aFinishedOpenerOutweighsAChanceMoveOfARelative()
    {
        // The Perfect DT's first bag is a form of TKI.
        Moves moves = Moves().put(tkiBase).put("J52535464").put(tkiSpin).put("O31413242");
        QCOMPARE(moves.id(), "tki");
        QCOMPARE(moves.opening().length, 7);
        QCOMPARE(moves.put("Z10200111").id(), "tki");
        QCOMPARE(moves.put("J02122221").id(), "perfect-dt");
    }

    void anOpenerWithASparePieceMustShowIt()
    {
        Moves moves = Moves().put("I90919293 O70807181 Z50604151 J30313242 O10201121");
        QCOMPARE(moves.id(), "dpc-o");
        QVERIFY(!builtInBook().follow(moves.list, BookStart::WholeBag));

        moves = Moves().put("I90919293 O70807181 Z50604151 J30313242 S82738374");
        QVERIFY(moves.id() != "dpc-o");
    }

    void takesPiecesThatTradePlaces()
    {
        // The box of the perfect clear opener, with the I lying at the bottom.
        const Moves moves =
            Moves().put("I60708090 L61716263 J81919293 O72827383 S10202131 T00010211 Z12220313");
        QCOMPARE(moves.id(), "pco");
        QCOMPARE(moves.opening().length, 7);
        QVERIFY(moves.opening().finished);
    }

    void aRoofTooEarlyLeavesTheBook()
    {
        const auto box = parseOpeners(R"({"version": 1, "openers": [{"id": "a", "name": "A",
            "stages": [{"pictures": ["IIII______", "LOOJ______", "LOOJ_SS_T_", "LLJJSS_TTT"]}]}]})");
        QVERIFY(box);
        const Book book(*box);
        const Moves walls = Moves().put("L00100102 J20303132 S40505161 T70809081");
        QCOMPARE(book.follow(Moves(walls).put("O11211222 I03132333").list)->length, 6);
        QVERIFY(!book.follow(Moves(walls).put("I03132333").list));
    }

    void takesPiecesOfTheNextBagEarly()
    {
        Moves moves = Moves().put("L30405051 S31414252 I60616263 O00100111 J70809071 Z81917282");
        moves.put("J02030414 O73837484 T33435344");
        QCOMPARE(moves.id(), "dt-cannon");
        QCOMPARE(moves.opening().length, 9);
        QVERIFY(!moves.opening().finished);
    }

    void waitingForTheTIsNotLeaving()
    {
        const Moves built = dtFirst().put(dtSecondBag).put("S65665657 t12223221");
        QCOMPARE(built.opening().length, 14);
        QVERIFY(!built.opening().finished);

        const Opening waited = Moves(built).put("O73837484 t20212211").opening();
        QCOMPARE(waited.length, 14);
        QVERIFY(waited.finished);

        const Opening blocked = Moves(built).put("O03130414").opening();
        QVERIFY(!blocked.finished);
        QCOMPARE(blocked.wanted, std::vector{Moves::placementOf("t20212211")});
    }

    void findsAMoveWithoutItsHistory()
    {
        const Moves moves = dtFirst().put(dtSecondBag).put("S65665657 t12223221 t20212211");
        for (const Moves& hand : {moves, moves.inMirror()}) {
            for (const BookMove& move : std::span(hand.list).subspan(7))
                QCOMPARE(builtInBook().find(move), builtInBook().opener("dt-cannon"));
        }
        QVERIFY(!builtInBook().find({moves.list[10].board, Moves::placementOf("I05060708")}));
        QVERIFY(!builtInBook().find({Board(12, 40), moves.list[0].placement}));
    }

    void namesAreThoseOfTheData()
    {
        QCOMPARE(openerName("dt-cannon"), "DT Cannon");
        QCOMPARE(openerName("mine"), "mine");
        QVERIFY(openerSummary("tki").contains("T-spin double"));
    }

    void refusesBadPictures_data()
    {
        QTest::addColumn<QString>("pictures");
        QTest::addColumn<QString>("message");
        QTest::newRow("narrow") << R"("IIII")" << "10 cells wide";
        QTest::newRow("letter") << R"("IIII___?__")" << "“?”";
        QTest::newRow("broken") << R"("II_II_____")" << "“I” are not whole";
        QTest::newRow("empty") << R"("__________")" << "1 to 10 pieces";
        QTest::newRow("no clear") << R"("iiii______")" << "complete a row";
        QTest::newRow("no parent") << R"("IIII______ XXXIIII___")" << "picture 2: No earlier";
        QTest::newRow("ragged") << R"("OO________", "OO________ IIII______")" << "same number";
    }

    void refusesBadPictures()
    {
        QFETCH(QString, pictures);
        QFETCH(QString, message);
        const QString json = R"({"version": 1, "openers": [{"id": "a", "name": "A",
                                 "stages": [{"pictures": [%1]}]}]})";
        const auto openers = parseOpeners(json.arg(pictures).toUtf8());
        QVERIFY(!openers);
        QVERIFY2(openers.error().message.contains(message), qPrintable(openers.error().message));
    }
};

QTEST_GUILESS_MAIN(BookTest)
#include "book_test.moc"
