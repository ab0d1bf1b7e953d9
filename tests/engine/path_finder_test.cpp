#include "core/engine/path_finder.h"
#include "core/engine/placements.h"
#include "core/formats/board_text.h"
#include "core/match/match.h"
#include "random_boards.h"

#include <QTest>

using namespace luofang;

namespace {

/// Plays the inputs as a seat does, and says where the first piece locked.
std::optional<Placement> lockedBy(const Setup& setup, const std::vector<Input>& inputs)
{
    Match match({setup});
    match.schedule(0, inputs);
    SeatEvents events;
    match.advanceTo(inputs.empty() ? Time{std::chrono::minutes{1}} : inputs.back().at, &events);
    if (match.game().state().held != KeySet{} && !match.isOver())
        return std::nullopt;
    for (const auto& [seat, event] : events) {
        if (event.kind == EventKind::Locked)
            return Placement{event.piece.type, event.cells, event.lock.clear.spin};
    }
    return std::nullopt;
}

Setup modernWith(const QString& board, const QString& queue)
{
    Setup setup = presetSetup("modern", "marathon");
    setup.mode.countdown = {};
    setup.position.board = *parseBoard(board);
    setup.position.queue = *parseQueue(queue);
    return setup;
}

} // namespace

class PathFinderTest : public QObject {
    Q_OBJECT

private slots:
    void pathsHoldInTheRealGame_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void pathsHoldInTheRealGame()
    {
        QFETCH(QString, id);
        Random random(4);
        int played = 0;
        for (int round = 0; round < 24; ++round) {
            Setup setup = presetSetup(id, "marathon", round);
            const LevelRules& levels = setup.rules.levels;
            setup.mode.countdown = {};
            setup.startLevel =
                levels.lowest + (levels.highestStart - levels.lowest) * (round % 4) / 3;
            setup.handling.softDropFactor = std::array{20, 0, 100}[round % 3];
            setup.position.board = test::raggedBoard(setup.rules, random.below(14), random);
            const Pace pace{Millis{random.below(3) * 40}, Millis{random.below(3) * 25}};

            const Game game(setup);
            const std::vector<Placement> reachable = reachablePlacements(game, pace);
            QVERIFY(!reachable.empty());
            for (const Placement& target : reachable) {
                const bool odd = target.spin != Spin::None;
                if (!odd && random.below(6) != 0)
                    continue;
                const auto inputs = findPath(game, target, pace);
                QVERIFY(inputs);
                QVERIFY(inputs->empty() || inputs->front().at >= pace.start);
                QVERIFY2(lockedBy(setup, *inputs) == target, qPrintable(QString::number(round)));
                ++played;
            }
        }
        QVERIFY(played > 40);
    }

    void withoutGravityEveryPlacementHasAPath_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("modern") << "modern";
        QTest::newRow("league") << "league";
    }
    void withoutGravityEveryPlacementHasAPath()
    {
        QFETCH(QString, id);
        bool otherSpins = false;
        Random random(5);
        for (int round = 0; round < 42; ++round) {
            Setup setup = presetSetup(id, "marathon", round);
            setup.mode.countdown = {};
            setup.mode.gravity = setup.rules.can.hold = false;
            setup.position.board = test::raggedBoard(setup.rules, random.below(18), random);
            setup.position.queue = {allPieceTypes[round % 7]};
            const Game game(setup);
            std::vector<Placement> expected =
                placementsOf(game.board(), game.rules(), *game.piece());
            std::sort(expected.begin(), expected.end());
            QVERIFY(reachablePlacements(game) == expected);
            otherSpins |= std::ranges::any_of(expected, [](const Placement& placement) {
                return placement.type != PieceType::T && placement.spin == Spin::Mini;
            });
        }
        QCOMPARE(otherSpins, findRules(id)->scoring.allSpins);
    }

    void holdsAndSpinsATriple()
    {
        const Setup setup =
            modernWith("XX________/X_________/X_XXXXXXXX/X__XXXXXXX/X_XXXXXXXX", "OT");
        const Placement triple{PieceType::T, {{{1, 0}, {1, 1}, {1, 2}, {2, 1}}}, Spin::Full};
        const auto inputs = findPath(Game(setup), triple, {.gap = Millis{60}});
        QVERIFY(inputs);
        QCOMPARE(inputs->front(), Input::press({}, Key::Hold));
        QVERIFY(lockedBy(setup, *inputs) == triple);
    }

    void aTideCarriesTheTargetUp()
    {
        Setup setup = modernWith("XXXXXXX___/XXXXXXXX__", "OT");
        setup.mode.tide = {.every = Millis{150}};
        const Placement target{PieceType::O, {{{0, 2}, {0, 3}, {1, 2}, {1, 3}}}};
        const Pace pace{.gap = Millis{100}};
        QVERIFY(std::ranges::binary_search(reachablePlacements(Game(setup), pace), target));
        const auto inputs = findPath(Game(setup), target, pace);
        QVERIFY(inputs);
        // Four shifts take 400 ms.
        const Placement risen{PieceType::O, {{{0, 4}, {0, 5}, {1, 4}, {1, 5}}}};
        QVERIFY(lockedBy(setup, *inputs) == risen);
    }

    void refusesWhatCannotBeReached()
    {
        Setup setup = modernWith("XXXXXXXXX_/__XXXXXXXX/__XXXXXXXX", "OT");
        QVERIFY(!findPath(Game(setup), {PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}}));
        QVERIFY(!findPath(Game(setup), {PieceType::I, {{{0, 3}, {1, 3}, {2, 3}, {3, 3}}}}));

        // At top speed a slow hand cannot carry a piece over a wall.
        setup = modernWith("__X_______/__X_______/__X_______/__X_______/__X_______", "OT");
        const Placement behind{PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}};
        QVERIFY(findPath(Game(setup), behind, {.gap = Millis{100}}));
        setup.startLevel = 20;
        QVERIFY(!findPath(Game(setup), behind, {.gap = Millis{100}}));
    }
};

QTEST_GUILESS_MAIN(PathFinderTest)
#include "path_finder_test.moc"
