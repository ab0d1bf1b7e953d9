#include "core/formats/presets.h"
#include "core/game/timeline.h"
#include "tests/support/scripted_game.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

/// What must hold under every rule set, and the modes, matches and randomizers.
class GamePropertiesTest : public QObject {
    Q_OBJECT

    static void everyRuleSet()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    static std::vector<PieceType> dealt(RandomizerKind kind, int count, std::uint64_t seed = 7)
    {
        Randomizer randomizer(kind, seed);
        std::vector<PieceType> pieces(count);
        std::ranges::generate(pieces, [&] { return randomizer.draw(); });
        return pieces;
    }

    static double repeatRate(const std::vector<PieceType>& pieces)
    {
        int repeats = 0;
        for (std::size_t i = 1; i < pieces.size(); ++i)
            repeats += pieces[i] == pieces[i - 1] ? 1 : 0;
        return repeats / static_cast<double>(pieces.size() - 1);
    }

    template <std::size_t N>
    static double chiSquare(const std::array<int, N>& counts)
    {
        double total = 0;
        for (const int count : counts)
            total += count;
        double sum = 0;
        for (const int count : counts)
            sum += (count - total / N) * (count - total / N) / (total / N);
        return sum;
    }

private slots:
    void extremeRulesLeaveEachPieceSomeTime()
    {
        for (const LockStyle style :
             {LockStyle::OnStep, LockStyle::MoveReset, LockStyle::FallReset}) {
            Setup setup = presetSetup("modern", "zen");
            setup.rules.gravity = {{.every = Time{}}};
            setup.rules.lock = {.style = style, .delay = Time{}};
            setup.rules.softDrop.locks = true;
            Game game(setup);
            game.apply(Input::press(Millis{500}, Key::Down));
            game.advanceTo(Millis{1000});
            QVERIFY(!game.isOver());
            QVERIFY(game.stats().pieces >= 100 && game.stats().pieces <= 101);
        }
    }

    void cellsAreConservedAndNothingOverlaps_data() { everyRuleSet(); }
    void cellsAreConservedAndNothingOverlaps()
    {
        QFETCH(QString, rules);
        int lines = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Setup setup = presetSetup(rules, "marathon", seed);
            // Random play clears lines only in a narrow well.
            setup.rules.field.width = seed % 2 == 0 ? 4 : setup.rules.field.width;
            const int width = setup.rules.field.width;
            Game game(setup);
            int garbage = 0;
            int lost = 0;
            const auto isLost = [&](Point cell) { return rules == "retro" && cell.y >= 20; };
            for (const Input& input : randomInputs(seed, 3000)) {
                Events events;
                game.apply(input, &events);
                if (game.isOver())
                    break;
                for (const Event& event : events) {
                    garbage += event.kind == EventKind::GarbageRose ? event.rows : 0;
                    if (event.kind == EventKind::Locked)
                        lost += static_cast<int>(std::ranges::count_if(event.cells, isLost));
                }
                QCOMPARE(game.board().filledCount(), 4 * game.stats().pieces - lost +
                                                         (width - 1) * garbage -
                                                         width * game.stats().lines);
                if (game.piece() && setup.rules.topOut.blockOut)
                    QVERIFY(game.board().fits(setup.rules.system().cells(*game.piece())));
            }
            lines += game.stats().lines;
        }
        QVERIFY(lines > 20);
    }

    void anySlicingOfTimeGivesTheSameGame_data() { everyRuleSet(); }
    void anySlicingOfTimeGivesTheSameGame()
    {
        QFETCH(QString, rules);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Setup setup = presetSetup(rules, "zen", seed);
            Game whole(setup);
            Game sliced(setup);
            Random random(seed);
            for (const Input& input : randomInputs(seed, 1500)) {
                whole.apply(input);
                while (sliced.now() < input.at)
                    sliced.advanceTo(
                        std::min(input.at, sliced.now() + Time{random.below(2'000'000)}));
                sliced.apply(input);
                QCOMPARE(sliced.nextDeadline(), whole.nextDeadline());
            }
            QCOMPARE(sliced.checksum(), whole.checksum());
            QVERIFY(whole.stats().pieces > 0);
        }
    }

    void seekingGivesTheGameAsItWas_data() { everyRuleSet(); }
    void seekingGivesTheGameAsItWas()
    {
        QFETCH(QString, rules);
        const Recording recording =
            recordingOf(presetSetup(rules, "zen", 3), randomInputs(3, 9000));
        const Timeline timeline(recording);
        QCOMPARE(timeline.gameAt(timeline.end()).checksum(), recording.checksum);
        QCOMPARE(std::ssize(timeline.moves()), playedOut(recording).stats().pieces);

        Random random(1);
        for (int i = 0; i < 40; ++i) {
            Recording part = recording;
            part.end = Millis{random.below(static_cast<int>(toMillis(recording.end)))};
            std::erase_if(part.inputs, [&](const Input& input) { return input.at > part.end; });
            QCOMPARE(timeline.gameAt(part.end).checksum(), playedOut(part).checksum());

            const int move = random.below(static_cast<int>(timeline.moves().size()));
            const Game before = timeline.gameAt(timeline.moves()[move].start);
            QCOMPARE(before.stats().pieces, move);
            QVERIFY(before.piece() && !before.state().holdUsed);
        }
    }

    void aPositionGoesOnWithTheSamePieces()
    {
        ScriptedGame first(presetSetup("modern", "practice", 9));
        first.play("hard hold left left hard");
        Setup setup = first.game().setup();
        setup.position = first.game().position();
        ScriptedGame second(setup);
        const QString moves = QString("hold left hard right right right hard ").repeated(5);
        QCOMPARE(second.play(moves).board(), first.play(moves).board());
        QCOMPARE(first.game().nextDeadline(), never);
    }

    void aSprintEndsAtItsLinesWithSplits()
    {
        Setup setup = setupOf("modern", "IIIII", QStringList(20, "XXXXX_XXXX").join('/'), 9);
        setup.mode = *findMode("sprint20");
        ScriptedGame game(setup);
        game.play("hard wait:1500" + QString(" wait:101 cw hard").repeated(5) + " wait:999");
        QCOMPARE(game.game().state().outcome, Outcome::Finished);
        QCOMPARE(toMillis(game.game().now()), 505);
        QCOMPARE(toMillis(game.stats().splits[0]), 303);
        QCOMPARE(game.stats().level, 1);
    }

    void ultraEndsAtTwoMinutes()
    {
        Setup setup = presetSetup("modern", "ultra");
        setup.rules.field.height = 40;
        ScriptedGame game(setup);
        QVERIFY(!game.play("wait:1500 wait:119999").game().isOver());
        QCOMPARE(game.play("wait:5000").game().now(), Time{std::chrono::minutes{2}});
        QCOMPARE(game.game().state().outcome, Outcome::Finished);
    }

    void aDigRefillsAndEndsWithItsLastRow()
    {
        Setup setup = presetSetup("modern", "dig18", 2);
        setup.rules.field.width = 4;
        setup.mode.countdown = {};
        QCOMPARE(Game(setup).board().garbageRowCount(), 10);

        setup.mode.garbageRows = 1;
        setup.position.queue = {PieceType::I};
        ScriptedGame game(setup);
        const int hole = static_cast<int>(game.board().indexOf('_'));
        game.play("cw left left left" + QString(" right").repeated(hole) + " hard");
        QCOMPARE(game.stats().garbageCleared, 1);
        QCOMPARE(game.game().state().outcome, Outcome::Finished);

        setup.mode.garbageRows = 11;
        ScriptedGame longer(setup);
        const int top = static_cast<int>(longer.board().indexOf('_'));
        longer.play("cw left left left" + QString(" right").repeated(top) + " hard");
        QCOMPARE(longer.game().board().garbageRowCount(), 10);
        QVERIFY(!longer.game().isOver());
    }

    void zenNeverEnds()
    {
        ScriptedGame game(presetSetup("modern", "zen"));
        QCOMPARE(game.play(QString("hard ").repeated(200)).stats().pieces, 200);
        QVERIFY(!game.game().isOver());
    }

    void theLowestSpeedIsKept()
    {
        ScriptedGame game("modern", "T", {}, 8);
        game.match.apply(0, {{}, InputKind::Speed, 3});
        game.match.apply(0, {{}, InputKind::Speed, 20});
        QCOMPARE(game.stats().lowestLevel, 3);
        QCOMPARE(game.row(), 0);
    }

    void attacksCancelThenRiseAndTheSurvivorWins()
    {
        Setup setup = setupOf("modern", "IO", QStringList(5, "XXXXX_XXXX").join('/'));
        Setup other = setupOf("modern", "OO", "XXXX__XXXX/XXXX__XXXX/_XXXXXXXXX");
        Match match({setup, other});
        const auto hit = [&](Seat seat, Key key) {
            for (const Input& input : tap(setup.rules, match.now(), key))
                match.apply(seat, input);
        };
        hit(0, Key::Clockwise);
        hit(0, Key::HardDrop);
        QCOMPARE(match.game(1).state().garbage.rows(), 4);
        hit(1, Key::HardDrop);
        QCOMPARE(match.game(1).state().garbage.rows(), 3);
        QCOMPARE(match.game(0).state().garbage.rows(), 0);
        hit(1, Key::HardDrop);
        QCOMPARE(match.game(1).board().garbageRowCount(), 4);

        while (!match.isOver())
            hit(1, Key::HardDrop);
        QCOMPARE(match.winner(), 0);
        for (const Seat seat : {0, 1})
            QCOMPARE(playedOut(match.recording(seat)).checksum(), match.game(seat).checksum());
    }

    void aBagDealsEachPieceOnceInAnyOrder()
    {
        const auto pieces = dealt(RandomizerKind::Bag, 70'000);
        std::array<int, 49> places{};
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            ++places[i % 7 * 7 + indexOf(pieces[i])];
            if (i % 7 == 0)
                QVERIFY(
                    std::is_permutation(allPieceTypes.begin(), allPieceTypes.end(), &pieces[i]));
        }
        QVERIFY(chiSquare(places) < 80); // p = 0.001
    }

    void uniformDrawsAreIndependent()
    {
        const auto pieces = dealt(RandomizerKind::Uniform, 98'000);
        std::array<int, 49> pairs{};
        for (std::size_t i = 0; i < pieces.size(); i += 2)
            ++pairs[indexOf(pieces[i]) * 7 + indexOf(pieces[i + 1])];
        QVERIFY(chiSquare(pairs) < 84); // p = 0.001
    }

    void retroRepeatsRarely()
    {
        // 1 in 28 in outline, and a little less with the exact procedure's bias.
        const auto pieces = dealt(RandomizerKind::Retro, 100'000);
        QVERIFY(repeatRate(pieces) > 0.03 && repeatRate(pieces) < 0.04);
        for (const PieceType type : allPieceTypes)
            QVERIFY(std::abs(std::ranges::count(pieces, type) - 100'000 / 7) < 700);
        // At power-on the register's high byte is 0x89: (0x89 + 1) mod 8 is 2, the Z.
        QCOMPARE(Randomizer(RandomizerKind::Retro, 0).draw(0), PieceType::Z);
    }

    void historyAvoidsTheLastFour()
    {
        // A repeat needs three draws in the history and then that piece: about (4/7)^3 / 7.
        const auto pieces = dealt(RandomizerKind::History, 100'000);
        QVERIFY(repeatRate(pieces) > 0.02 && repeatRate(pieces) < 0.028);
        QSet<char> firsts;
        for (std::uint64_t seed = 0; seed < 200; ++seed)
            firsts << letterOf(dealt(RandomizerKind::History, 1, seed).front());
        QCOMPARE(firsts, QSet<char>({'I', 'J', 'L', 'T'}));
    }
};

QTEST_GUILESS_MAIN(GamePropertiesTest)
#include "game_properties_test.moc"
