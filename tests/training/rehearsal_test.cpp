#include "core/book/built_in_book.h"
#include "core/book/first_bag.h"
#include "core/book/fumen_opener.h"
#include "core/book/own_openers.h"
#include "core/book/yield.h"
#include "core/coach/turn.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/presets.h"
#include "core/training/sandbox.h"
#include "core/training/training_record.h"
#include "pupil.h"

#include <QTest>

#include <set>

using namespace luofang;

namespace {

/// A rehearsal that is played with keys in the real game.
struct Lesson {
    Rehearsal rehearsal;
    std::chrono::nanoseconds now{};
    Sandbox box{nullptr, [this] { return now; }};

    Lesson(const std::vector<Opener>& openers, std::uint64_t seed)
        : rehearsal(std::make_shared<Repertoire>(openers), presetSetup("modern", "practice", seed))
    {
        box.reset(rehearsal.setup());
    }
    bool step()
    {
        const auto move = test::pupilsMove(rehearsal, box.game());
        if (!move || !box.place(move->type, move->cells))
            return false;
        for (int ticks = 0; ticks < 500 && box.tally().pieces == rehearsal.placed(); ++ticks) {
            now += Millis{20};
            box.controller().tick();
        }
        return !rehearsal.play(placementOf(box.locks().back()), Abilities::maxPreviews);
    }
    bool finish()
    {
        while (!rehearsal.isOver()) {
            if (!step())
                return false;
        }
        return rehearsal.isBuilt();
    }
};

const Opener& known(const char* id)
{
    return *builtInBook().opener(id);
}

Result<Opener> pasted(const QStringList& pictures)
{
    FumenPages pages;
    for (const QString& picture : pictures)
        pages.push_back(*fumenPageOf(*parseBoard(picture)));
    return openerOf(pages);
}

} // namespace

class RehearsalTest : public QObject {
    Q_OBJECT

private slots:
    void everyOpenerIsBuiltByFollowingItsOutline_data()
    {
        QTest::addColumn<QByteArray>("id");
        for (const Opener& opener : builtInBook().openers())
            QTest::newRow(opener.id.c_str()) << QByteArray::fromStdString(opener.id);
    }

    void everyOpenerIsBuiltByFollowingItsOutline()
    {
        QFETCH(QByteArray, id);
        const Opener& opener = known(id);
        for (const int seed : {1, 2}) {
            Lesson lesson({opener}, seed);
            QVERIFY2(lesson.finish(), qPrintable(boardRows(lesson.box.game().board()).join('/')));
            QVERIFY(lesson.box.tally().pieces >= 6);
        }
    }

    void theCannonGoesOnToItsSpins()
    {
        const OpenerYield yield = yieldOf(known("dt-cannon"), *findRules("modern"));
        // A T-spin double sends 4, and a triple 6 and 1 for back-to-back.
        QCOMPARE(yield.attack, 11);
        std::set<std::vector<PieceType>> bags;
        for (int seed = 0; seed < 10; ++seed) {
            Lesson lesson({known("dt-cannon")}, seed);
            bags.insert(lesson.box.game().piecesInSight());
            QVERIFY(lesson.finish());
            QList<int> spins;
            for (const Event& locked : lesson.box.locks()) {
                if (locked.lock.clear.spin == Spin::Full && locked.lock.clear.lines > 0)
                    spins << locked.lock.clear.lines;
            }
            QCOMPARE(spins.first(2), (QList{2, 3}));
        }
        QCOMPARE(bags.size(), 10U);
    }

    void aClearOpenerGoesOnToItsClear()
    {
        for (int seed = 0; seed < 5; ++seed) {
            Lesson lesson({known("pco")}, seed);
            QVERIFY(lesson.finish() && lesson.box.game().board().isEmpty());
        }
    }

    void whicheverFitsIsOneThatTheBagAllows()
    {
        std::set<std::string> used;
        for (int seed = 0; seed < 20; ++seed) {
            Lesson lesson({known("number-one"), known("tki"), known("mko")}, seed);
            Randomizer bag(RandomizerKind::Bag, lesson.rehearsal.setup().seed);
            std::vector<PieceType> first;
            std::generate_n(std::back_inserter(first), pieceTypeCount, [&] { return bag.draw(); });
            QVERIFY(FirstBag(lesson.rehearsal.opener()).allows(first));
            used.insert(lesson.rehearsal.opener().id);
            QVERIFY(lesson.finish());
        }
        QCOMPARE(used.size(), 3U);
    }

    void slipsHaveTheirReasonsAndChangeNothing()
    {
        std::set<Slip::Kind> kinds;
        for (const char* id : {"dt-cannon", "tki", "pco"}) {
            for (const int seed : {1, 2}) {
                Lesson lesson({known(id)}, seed);
                while (!lesson.rehearsal.isOver()) {
                    for (Placement move : reachablePlacements(lesson.box.game())) {
                        move.spin = Spin::None;
                        Rehearsal tried = lesson.rehearsal;
                        if (const auto slip = tried.play(move, Abilities::maxPreviews)) {
                            kinds.insert(slip->kind);
                            QCOMPARE(slip->piece, move.type);
                            QVERIFY(tried.outline() == lesson.rehearsal.outline());
                        }
                    }
                    QVERIFY(lesson.step());
                }
            }
        }
        using enum Slip::Kind;
        for (const Slip::Kind kind :
             {WrongPlace, NeededHold, NotSpun, WrongOrder, BlocksSpin, LosesClear})
            QVERIFY2(kinds.contains(kind), qPrintable(QString::number(indexOf(kind))));
    }

    void aPictureBecomesAnOpenerWithItsSpin()
    {
        const Result<Opener> opener = pasted({"___OOJ____/L__OOJ__S_/L___JJZZSS/LL_IIIIZZS"});
        QVERIFY2(opener, qPrintable(opener ? "" : opener.error().message));
        QCOMPARE(yieldOf(*opener, *findRules("modern")).attack, 4);
        Lesson lesson({*opener}, 3);
        QVERIFY(lesson.finish());
        QCOMPARE(lesson.box.tally().attack, 4);
    }

    void whatIsNoOpenerIsRefusedWithItsCause()
    {
        QVERIFY(pasted({"IIII______"}).error().message.contains("at least 3"));
        QVERIFY(pasted({"IIIIOO____/____OO____/__________/LLL_______/L_________"})
                    .error()
                    .message.startsWith("Page 1:"));
        QVERIFY(pasted({"OOOOOO____/OOOOOO____"}).error().message.contains("No bag"));
        QVERIFY(!OwnOpeners::entryOf("hello"));
    }

    void helpFadesAndWeakOpenersComeBack()
    {
        const QDateTime start = QDateTime::fromSecsSinceEpoch(1'750'000'000);
        OpenerAttempt built{.isBuilt = true, .pieces = 14, .took = Millis{7000}};
        TrainingRecord log;
        OpenerRecord& record = log.editOpener("tki");
        QString helps;
        for (int bag = 0; bag < 7; ++bag) {
            helps += QString::number(indexOf(record.help()));
            QCOMPARE(log.dueOpeners(start).size(), bag == 0 ? 0 : 1);
            built.wasFromMemory = record.help() == OpenerHelp::None;
            record.add(built, start);
        }
        QCOMPARE(helps, "1112223");
        QCOMPARE(record.pace, 2);
        QVERIFY(log.dueOpeners(start).empty());
        QCOMPARE(log.dueOpeners(start.addDays(2)), QStringList{"tki"});

        record.add({}, start);
        QCOMPARE(record.help(), OpenerHelp::NextPiece);
        QCOMPARE(log.dueOpeners(start), QStringList{"tki"});
        record.add({.isBuilt = true, .wasHelped = true}, start);
        QCOMPARE(record.help(), OpenerHelp::NextPiece);
        QCOMPARE(std::pair(record.successes, record.attempts), std::pair(8, 9));
    }
};

QTEST_GUILESS_MAIN(RehearsalTest)
#include "rehearsal_test.moc"
