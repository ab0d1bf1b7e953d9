#include "core/engine/board_features.h"
#include "core/engine/network_evaluator.h"
#include "core/engine/player.h"
#include "core/formats/board_text.h"
#include "core/match/match.h"
#include "random_boards.h"

#include <QTest>

using namespace luofang;

namespace {

/// Plays a line and says what each achieved.
std::vector<Clear> clearsOf(Situation situation, const std::vector<Placement>& line)
{
    std::vector<Clear> clears;
    for (const Placement& placement : line) {
        if (!situation.board.fits(placement.cells))
            return {};
        situation.board.place(placement.cells, placement.type);
        const int lines = std::popcount(situation.board.clearFullRows());
        clears.push_back(situation.streak.add(situation.rules, lines, placement.spin,
                                              situation.board.isEmpty()));
    }
    return clears;
}

/// Lets a bot play each seat until the match ends or the first has placed `pieces`.
Match played(Setup setup, const std::vector<Skill>& skills, int pieces)
{
    setup.mode.countdown = {};
    Match match(std::vector(skills.size(), setup));
    while (!match.isOver() && match.game().stats().pieces < pieces) {
        for (Seat seat = 0; seat < match.seatCount(); ++seat) {
            const auto plan = match.hasSchedule(seat)
                                  ? std::nullopt
                                  : planMove(match.game(seat), skills[seat], setup.seed + seat);
            if (plan)
                match.schedule(seat, plan->inputs);
        }
        match.advanceTo(match.nextDeadline());
    }
    return match;
}

/// What the bot achieves with each piece when it plays alone. Ends early if a piece has no plan,
/// or locks elsewhere than planned.
std::vector<Event> locksOf(Setup setup, const Skill& skill, int pieces)
{
    setup.mode.countdown = {};
    setup.handling.softDropFactor = Handling::maxSoftDropFactor;
    Game game(setup);
    std::vector<Event> locks;
    while (std::ssize(locks) < pieces) {
        const std::optional<Plan> plan = planMove(game, skill, setup.seed);
        if (!plan)
            break;
        Events events;
        for (const Input& input : plan->inputs)
            game.apply(input, &events);
        const auto lock = std::ranges::find(events, EventKind::Locked, &Event::kind);
        if (lock == events.end() ||
            plan->placement != Placement{lock->piece.type, lock->cells, lock->lock.clear.spin})
            break;
        locks.push_back(*lock);
        while (!game.piece() && !game.isOver())
            game.advanceTo(game.nextDeadline());
    }
    return locks;
}

Situation leagueWith(const QString& board, const QString& queue, int chain)
{
    Situation situation = test::situationOn(board, queue);
    situation.rules = *findRules("league");
    situation.streak = {.backToBack = true, .chain = chain};
    situation.pieces = 100;
    return situation;
}

const Skill quick{.limits = {1500}, .gap = Millis{5}};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void measuresABoard()
    {
        const BoardFeatures features =
            featuresOf(*parseBoard("XX________/X__XXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XX_XXXXXXX"));
        QCOMPARE(features.height, 5);
        QCOMPARE(features.holes, 2);
        QCOMPARE(features.overhangs, 1);
        QCOMPARE(features.holeRows, 2);
        QCOMPARE(features.covering, 3);
        QCOMPARE(features.bumpiness, 6);
        QCOMPARE(features.wellColumn, 9);
        QCOMPARE(features.readyRows, 2);
        QCOMPARE(features.deepWells, 1);
    }

    void takesATSpinDouble()
    {
        const Situation situation = test::situationOn("XXXX______/XXX___XXXX/XXXX_XXXXX", "TOILJS");
        const auto clears = clearsOf(situation, search(situation, {5000}).candidates[0].line);
        QVERIFY(std::ranges::any_of(
            clears, [](const Clear& c) { return c.spin == Spin::Full && c.lines == 2; }));
    }

    void findsAPerfectClear()
    {
        const Situation situation =
            test::situationOn("XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", "TJSOIL");
        const auto clears = clearsOf(situation, search(situation, {50'000}).candidates[0].line);
        QVERIFY(std::ranges::any_of(clears, &Clear::perfect));
    }

    void cancelsGarbageThatWouldKill()
    {
        Situation situation = test::situationOn(QString("XXXXXXXXX_/").repeated(15), "OISZLJ");
        situation.incoming = 6;
        const Candidate best = search(situation, {3000}).candidates[0];
        QCOMPARE(clearsOf(situation, best.line)[0].lines, 4);
        QVERIFY(best.value > lostValue);

        situation.holdUsed = true;
        situation.hold = PieceType::I;
        QVERIFY(search(situation, {3000}).candidates[0].value < lostValue);
    }

    void aHoleCostsAlikeUnderEveryAim()
    {
        for (const Aim aim : {Aim::Score, Aim::Speed, Aim::Dig, Aim::Attack}) {
            const Situation situation = test::situationOn("XX__XXXXX_/XXXXXXXXX_", "OLJISZ", aim);
            const Placement neat{PieceType::O, {{{2, 1}, {2, 2}, {3, 1}, {3, 2}}}};
            const Placement lid{PieceType::O, {{{8, 2}, {8, 3}, {9, 2}, {9, 3}}}};
            const Candidate good = appraise(situation, neat, {5000});
            const Candidate bad = appraise(situation, lid, {5000});
            QVERIFY(bad.line.front() == lid);
            QCOMPARE(bad.line.size(), good.line.size());
            QVERIFY(good.value > bad.value);
        }
    }

    void aBudgetGivesOneResultOnEveryProcessor()
    {
        const Situation situation = test::situationOn("X_______XX/XX__XXXXXX/XXXX_XXXXX", "SZLTOJ");
        const SearchResult expected = search(situation, {20'000});
        QVERIFY(expected.nodes > 15'000 && expected.nodes < 25'000);
        for (int set = 0; set <= static_cast<int>(widestVectors()); ++set) {
            NetworkEvaluator evaluator(situation, trainedNetwork(Schooling::Modern),
                                       static_cast<VectorSet>(set));
            const SearchResult result = searchWith(evaluator, situation, {20'000});
            QCOMPARE(result.nodes, expected.nodes);
            QCOMPARE(result.candidates[0].value, expected.candidates[0].value);
            QVERIFY(result.candidates[0].line == expected.candidates[0].line);
        }
    }

    void stopsWhenAskedWithAWholeLine()
    {
        int asked = 0;
        const SearchResult result =
            search(test::situationOn("", "SZLTOJ"), {.stop = [&] { return ++asked > 40; }});
        QCOMPARE(asked, 41);
        QVERIFY(result.nodes < 20'000);
        QCOMPARE(std::ssize(result.candidates[0].line), result.depth);
        QVERIFY(search({}, {}).candidates.empty());
    }

    void survivesUnderEveryRuleSetAndSize_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("level");
        QTest::newRow("modern at top speed") << "modern" << 10 << 20;
        QTest::newRow("modern, 6 wide") << "modern" << 6 << 1;
        QTest::newRow("modern, 24 wide") << "modern" << 24 << 1;
        QTest::newRow("classic") << "classic" << 10 << 10;
        QTest::newRow("wide") << "wide" << 18 << 10;
        QTest::newRow("retro") << "retro" << 10 << 18;
        QTest::newRow("master") << "master" << 10 << 500;
    }
    void survivesUnderEveryRuleSetAndSize()
    {
        QFETCH(QString, id);
        QFETCH(int, width);
        QFETCH(int, level);
        Setup setup = presetSetup(id, "marathon", 7);
        setup.mode.goalLines = 0;
        setup.rules.field.width = width;
        setup.startLevel = level;
        const Match match = played(setup, {quick}, 250);
        QCOMPARE(match.game().stats().pieces, 250);
        QVERIFY(match.game().board().stackHeight() < 15);
    }

    void attacksAndDigs()
    {
        QVERIFY(played(presetSetup("modern", "versus", 8), {quick}, 400).game().stats().attack >
                260);
        const Match dig = played(presetSetup("modern", "dig18", 8), {quick}, 90);
        QVERIFY(dig.isOver());
        QCOMPARE(dig.game().state().outcome, Outcome::Finished);
    }

    void sprintsWithQuadsAndFewSparePieces()
    {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Match match = played(presetSetup("modern", "sprint", seed),
                                       {{.limits = {5000}, .gap = Millis{5}}}, 120);
            QCOMPARE(match.game().state().outcome, Outcome::Finished);
            QVERIFY(match.game().stats().quads >= 7);
            QVERIFY(match.game().stats().pieces <= 104);
        }
    }

    void knowsWhichGarbageIsYoung()
    {
        Game game = played(presetSetup("league", "versus", 1), {skillOfLevel(7, 300)}, 20).game();
        game.apply(Input::of(game.now(), {.rows = 2}));
        game.apply(Input::of(game.now(), {.rows = 3, .delay = Millis{500}}));
        const Situation situation = situationOf(game);
        QCOMPARE(situation.incoming, 5);
        // At 200 ms a piece, the third lock is the first that the later rows can follow.
        QCOMPARE(situation.unripe, std::vector({3, 3}));
    }

    void expectsAttacksUntilLongLeftAlone()
    {
        const Setup setup = presetSetup("modern", "versus", 1);
        QVERIFY(!situationOf(played(setup, {quick}, 10).game()).isAtPeace());
        Game game = played(setup, {quick}, 60).game();
        QVERIFY(situationOf(game).isAtPeace());
        game.apply(Input::of(game.now(), {.rows = 1}));
        QVERIFY(!situationOf(game).isAtPeace());
    }

    void theNetworkPlaysLeague()
    {
        Setup setup = presetSetup("league", "versus", 1);
        setup.mode.countdown = {};
        QVERIFY(NetworkEvaluator::knows(situationOf(Game(setup))));

        const std::vector<Event> locks = locksOf(setup, quick, 400);
        QCOMPARE(std::ssize(locks), 400);
        int attack = 0;
        int otherSpins = 0;
        int longestChain = 0;
        for (const Event& event : locks) {
            const Clear& clear = event.lock.clear;
            attack += event.lock.attack;
            otherSpins +=
                event.piece.type != PieceType::T && clear.spin != Spin::None && clear.lines > 0;
            longestChain = std::max(longestChain, clear.brokenChain);
        }
        QVERIFY(attack > 320);
        QVERIFY(otherSpins > 20);
        QVERIFY(longestChain >= 8);
    }

    void keepsAChainWithAnyPiecesSpin()
    {
        const Situation situation = leagueWith("XXXXX__XXX/XXXX__XXXX/XXXXXXXXX_", "SOLJZO", 3);
        const auto clears = clearsOf(situation, search(situation, {5000}).candidates[0].line);
        const auto first = std::ranges::find_if(clears, &Clear::lines);
        QVERIFY(first != clears.end());
        QCOMPARE(first->spin, Spin::Mini);
        QVERIFY(first->backToBack);
    }

    void releasesASurgeToSurvive()
    {
        const QString board = QString("XXXXXXXX__/") + QString("X_XXXXXXXX/").repeated(14);
        Situation situation = leagueWith(board, "OSZLJI", 9);
        situation.incoming = 10;
        const Candidate best = search(situation, {3000}).candidates[0];
        QVERIFY(best.value > lostValue);
        QCOMPARE(clearsOf(situation, best.line)[0].brokenChain, 9);

        situation.streak.chain = 0;
        QVERIFY(search(situation, {3000}).candidates[0].value < lostValue);
    }

    void aChainIsWorthSomethingOnlyWithASurge()
    {
        const auto gainFromChain = [](int surgeFrom) {
            const auto value = [&](int chain) {
                Situation situation = leagueWith("", "SZLTOJ", chain);
                situation.rules.attack.surgeFrom = surgeFrom;
                return search(situation, {.depth = 1}).candidates[0].value;
            };
            return value(6) - value(0);
        };
        QCOMPARE(gainFromChain(0), 0);
        QVERIFY(gainFromChain(4) > 500);
    }

    void keepsTheChosenPace_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("pace");
        QTest::newRow("an expert at leisure") << "modern" << 8 << 90;
        QTest::newRow("the slowest") << "modern" << 5 << 10;
        QTest::newRow("a beginner in a hurry") << "modern" << 2 << 600;
        QTest::newRow("the fastest, with spins") << "league" << 7 << 600;
        QTest::newRow("league") << "league" << 7 << 150;
        QTest::newRow("with delays and frames") << "master" << 5 << 45;
    }
    void keepsTheChosenPace()
    {
        QFETCH(QString, id);
        QFETCH(int, level);
        QFETCH(int, pace);
        constexpr int pieces = 60;
        const auto locks = locksOf(presetSetup(id, "versus", 3), skillOfLevel(level, pace), pieces);
        QCOMPARE(std::ssize(locks), pieces);
        const double minutes =
            std::chrono::duration<double, std::ratio<60>>(locks.back().at).count();
        QVERIFY2(std::abs(pieces / minutes / pace - 1) < 0.03,
                 qPrintable(QString::number(pieces / minutes)));
    }

    void thePaceLeavesTheSkillAlone()
    {
        const Skill own = skillOfLevel(9);
        const Skill paced = skillOfLevel(9, 90);
        QCOMPARE(paced.limits.nodes, own.limits.nodes);
        QCOMPARE(paced.blur, own.blur);
        QCOMPARE(piecesPerMinute(paced), 90);
        QCOMPARE(piecesPerMinute(own), 210);
        QCOMPARE(piecesPerMinute(skillOfLevel(1)), 20);
        QCOMPARE(piecesPerMinute(skillOfLevel(1, 3)), slowestBotPace);
        QCOMPARE(piecesPerMinute(skillOfLevel(1, 9000)), fastestBotPace);
    }

    void playsUnderATide_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("pace");
        QTest::newRow("modern") << "modern" << 0;
        QTest::newRow("league, paced") << "league" << 100;
        QTest::newRow("master") << "master" << 0;
    }
    void playsUnderATide()
    {
        QFETCH(QString, id);
        QFETCH(int, pace);
        Setup setup = presetSetup(id, "versus", 5);
        setup.mode.aim = Aim::Dig;
        setup.mode.tide = {.every = Millis{id == "master" ? 7130 : 3170}};
        // Slow keys, so that many rows rise between two of them.
        Skill skill = skillOfLevel(7, pace);
        if (pace == 0) {
            skill.thinking = {};
            skill.gap = Millis{120};
        }
        QCOMPARE(std::ssize(locksOf(setup, skill, 200)), 200);
    }

    void errorsFollowFromTheSeed()
    {
        const auto checksum = [](std::uint64_t seed) {
            Setup setup = presetSetup("modern", "versus", seed);
            setup.position.queue = *parseQueue(QString("IJLOSTZ").repeated(5));
            return played(setup, {skillOfLevel(lowestBotLevel)}, 20).game().checksum();
        };
        QCOMPARE(checksum(1), checksum(1));
        QVERIFY(checksum(1) != checksum(2));
    }

    void aHigherLevelWins()
    {
        for (int level = lowestBotLevel; level + 3 < highestBotLevel; ++level) {
            const Match match = played(presetSetup("modern", "versus", level),
                                       {skillOfLevel(level), skillOfLevel(level + 3)}, 1000);
            QCOMPARE(match.winner(), 1);
        }
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "player_test.moc"
