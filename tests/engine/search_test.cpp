#include "core/engine/engine_version.h"
#include "core/engine/network_evaluator.h"
#include "core/engine/reflection.h"
#include "core/engine/shape_evaluator.h"
#include "core/formats/board_text.h"
#include "random_boards.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

/// A low ragged or empty board, and six of the pieces given.
Situation randomSituation(const Rules& rules, Aim aim, const QString& pieces, Random& random)
{
    Situation situation{.rules = rules, .aim = aim};
    situation.board = raggedBoard(rules, random.below(9), random);
    const std::vector<PieceType> types = *parseQueue(pieces);
    const auto draw = [&] { return types[random.below(static_cast<int>(types.size()))]; };
    for (int i = 0; i < 6; ++i)
        situation.queue.push_back(draw());
    if (random.below(4) != 0)
        situation.hold = draw();
    situation.bag = static_cast<PieceSet>(random.below(everyPiece + 1));
    situation.incoming = random.below(3);
    situation.streak = {.backToBack = true, .chain = random.below(6)};
    return situation;
}

Worth prospectsOf(Evaluator& evaluator, const Situation& situation)
{
    const Standing position{Stack(situation.board),
                            {.streak = situation.streak,
                             .spare = situation.hold,
                             .waiting = situation.incoming,
                             .garbageRows = situation.board.garbageRows()}};
    Worth worth = 0;
    evaluator.expect(std::span(situation.queue).first(2), situation.bag);
    evaluator.foresee({&position, 1}, {&worth, 1});
    return worth;
}

std::vector<Placement> reflectedLine(std::vector<Placement> line, int width)
{
    for (Placement& placement : line)
        placement = reflected(placement, width);
    return line;
}

int tripleSlotOf(const QString& board)
{
    const Stack stack(*parseBoard(board));
    return inputs::StackSurvey([&](int x) { return static_cast<inputs::Rows>(stack.columns[x]); })
        .tripleSlot();
}

Placement flatI(int x, int y)
{
    return {PieceType::I, {{{x, y}, {x + 1, y}, {x + 2, y}, {x + 3, y}}}};
}

Placement uprightI(int x, int y)
{
    return {PieceType::I, {{{x, y}, {x, y + 1}, {x, y + 2}, {x, y + 3}}}};
}

Placement squareAt(int x, int y)
{
    return {PieceType::O, {{{x, y}, {x, y + 1}, {x + 1, y}, {x + 1, y + 1}}}};
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aMirrorChangesNoEvaluation()
    {
        Random random(1);
        for (int i = 0; i < 600; ++i) {
            const Rules rules = *findRules(i % 2 == 0 ? "modern" : "league");
            Situation situation = randomSituation(rules, Aim::Attack, "IJLOSTZ", random);
            situation.board = raggedBoard(rules, random.below(20), random);
            const Situation image = reflected(situation);
            NetworkEvaluator network(situation);
            QCOMPARE(prospectsOf(network, image), prospectsOf(network, situation));

            situation.board = raggedBoard(resized(rules, 4 + i % 12, 20), random.below(9), random);
            situation.linesLeft = i % 10;
            for (const StackingStyle style : allStyles) {
                ShapeEvaluator shape(tunedWeights(style), situation);
                QCOMPARE(prospectsOf(shape, reflected(situation)), prospectsOf(shape, situation));
            }
        }
    }

    void aMirrorReflectsTheWholeSearch_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("aim");
        QTest::addColumn<QString>("pieces");
        // SRS kicks the I differently to the left and to the right.
        QTest::newRow("modern") << "modern" << int(Aim::Attack) << "JLOSTZ";
        QTest::newRow("league") << "league" << int(Aim::Attack) << "IJLOSTZ";
        QTest::newRow("sprint") << "league" << int(Aim::Speed) << "IJLOSTZ";
        QTest::newRow("dig") << "modern" << int(Aim::Dig) << "JLOSTZ";
    }
    void aMirrorReflectsTheWholeSearch()
    {
        QFETCH(QString, id);
        QFETCH(int, aim);
        QFETCH(QString, pieces);
        Rules rules = *findRules(id);
        rules.can.halfTurn = false; // its kicks try the right first
        Random random(2);
        for (int i = 0; i < 60; ++i) {
            const Situation situation = randomSituation(rules, Aim(aim), pieces, random);
            const Situation image = reflected(situation);
            const SearchResult plain = search(situation, {3000});
            const SearchResult mirrored = search(image, {3000});
            QCOMPARE(mirrored.nodes, plain.nodes);
            QCOMPARE(mirrored.candidates.size(), plain.candidates.size());
            for (std::size_t rank = 0; rank < plain.candidates.size(); ++rank) {
                QCOMPARE(mirrored.candidates[rank].value, plain.candidates[rank].value);
                QVERIFY(mirrored.candidates[rank].line ==
                        reflectedLine(plain.candidates[rank].line, 10));
            }
            const std::vector<Placement>& plan = plain.candidates[2].line;
            QVERIFY(appraise(image, reflectedLine(plan, 10), {1000}).line ==
                    reflectedLine(appraise(situation, plan, {1000}).line, 10));
        }
    }

    void seesASlotForATripleOnlyAboveTheFloor()
    {
        QCOMPARE(tripleSlotOf("XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX"), 8);
        QCOMPARE(tripleSlotOf("X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX"), 4);
        QCOMPARE(tripleSlotOf("X_XXXXXXX_/X__XXXXXX_/X_XXXXXXXX"), 2);
        QCOMPARE(tripleSlotOf("X_XXXXXXXX/X__XXXXXXX"), 0);
    }

    void aPlanIsWorthAtLeastItsOwnLine()
    {
        Random random(3);
        int rescued = 0;
        for (int i = 0; i < 20; ++i) {
            const Situation situation =
                randomSituation(*findRules("modern"), Aim::Attack, "IJLOSTZ", random);
            const Candidate deep = search(situation, {30'000}).candidates[0];
            QVERIFY(appraise(situation, deep.line, {1}).value >= deep.value);
            rescued += appraise(situation, deep.placement, {1}).value < deep.value;
        }
        QVERIFY(rescued > 5);
    }

    void aPlanNeedNotBeReachable()
    {
        // The square goes into a sealed cave.
        Situation situation = situationOn("XXXXX____X/X__XXXXXXX/X__XXXXXXX/XXXXXXXXX_", "SOIZ");
        situation.hold = PieceType::S;
        const Placement aside{PieceType::S, {{{0, 4}, {1, 4}, {1, 5}, {2, 5}}}};
        const std::vector sealed{aside, squareAt(1, 1)};
        const Candidate through = appraise(situation, sealed, {2000});
        QVERIFY(through.line[1] == sealed[1]);
        QVERIFY(through.value > appraise(situation, aside, {2000}).value);
    }

    void aPlanEndsWhereItCannotBePlayed()
    {
        const Situation situation = situationOn("", "OISZLJ");
        const Candidate alone = appraise(situation, squareAt(0, 0), {2000});
        for (const Placement& next : {flatI(1, 0), flatI(8, 0), flatI(2, -1), squareAt(2, 0)}) {
            const Candidate cut = appraise(situation, std::vector{squareAt(0, 0), next}, {2000});
            QVERIFY(cut.line == alone.line);
            QCOMPARE(cut.value, alone.value);
        }
    }

    void youngGarbageLeavesTimeToCancel()
    {
        Situation situation = situationOn(QString("XXXXXXXXX_/").repeated(15), "OISZLJ");
        situation.hold = PieceType::S;
        situation.incoming = 6;
        QVERIFY(search(situation, {3000}).candidates[0].value < lostValue);
        situation.unripe = {6};
        QVERIFY(search(situation, {3000}).candidates[0].value > lostValue);
    }

    void theVersionPinsTheResults()
    {
        std::uint64_t digest = 0;
        const auto mix = [&](std::int64_t word) { digest = Random(digest ^ word).next(); };
        const auto take = [&](const Candidate& candidate) {
            mix(candidate.value);
            for (const Placement& placement : candidate.line) {
                mix(static_cast<int>(placement.spin));
                for (const Point cell : placement.cells)
                    mix(64 * cell.x + cell.y);
            }
        };
        Random random(4);
        bool alone = false;
        for (const char* id : {"modern", "league", "retro"}) {
            for (const Aim aim : {Aim::Attack, Aim::Score, Aim::Speed, Aim::Dig}) {
                for (const Gravity gravity : {Gravity::Slow, Gravity::Slow, Gravity::Instant}) {
                    Situation situation = randomSituation(*findRules(id), aim, "IJLOSTZ", random);
                    situation.gravity = gravity;
                    situation.leftAlone = aim == Aim::Attack && std::exchange(alone, !alone);
                    situation.linesLeft = random.below(12);
                    const SearchResult result = search(situation, {4000});
                    std::ranges::for_each(result.candidates, take);
                    take(appraise(situation, result.candidates.at(1).line, {1000}));
                }
            }
        }
        // Whoever changes the digest must raise the version, or stored reviews will not be redone.
        QCOMPARE(QString("%1: %2").arg(engineVersion).arg(digest, 0, 16), "2: dc425c0ec8c86e97");
    }

    void sprintSpendsTheIOnTheQuad()
    {
        Situation situation =
            situationOn("XXXXX_____/" + QString("XXXXXXXXX_/").repeated(4), "ISZLJO", Aim::Speed);
        situation.hold = PieceType::T;
        situation.linesLeft = 40;
        QCOMPARE(styleFor(situation), StackingStyle::Sprint);
        QVERIFY(appraise(situation, uprightI(9, 0), {5000}).value >
                appraise(situation, flatI(5, 4), {5000}).value + 100);

        situation.rules.can.hold = false;
        QCOMPARE(styleFor(situation), StackingStyle::Clean);
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
