#include "core/engine/board_features.h"
#include "core/engine/network_evaluator.h"
#include "core/engine/player.h"
#include "core/formats/board_text.h"
#include "core/match/match.h"
#include "random_boards.h"

#include <QTest>

using namespace luofang;

namespace {

Situation situationWith(const QString& board, const QString& queue, Aim aim = Aim::Attack)
{
    return {.aim = aim, .board = *parseBoard(board), .queue = *parseQueue(queue)};
}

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
        const Situation situation = situationWith("XXXX______/XXX___XXXX/XXXX_XXXXX", "TOILJS");
        const auto clears = clearsOf(situation, search(situation, {5000}).candidates[0].line);
        QVERIFY(std::ranges::any_of(
            clears, [](const Clear& c) { return c.spin == Spin::Full && c.lines == 2; }));
    }

    void findsAPerfectClear()
    {
        const Situation situation =
            situationWith("XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", "TJSOIL");
        const auto clears = clearsOf(situation, search(situation, {50'000}).candidates[0].line);
        QVERIFY(std::ranges::any_of(clears, &Clear::perfect));
    }

    void cancelsGarbageThatWouldKill()
    {
        Situation situation = situationWith(QString("XXXXXXXXX_/").repeated(15), "OISZLJ");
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
            const Situation situation = situationWith("XX__XXXXX_/XXXXXXXXX_", "OLJISZ", aim);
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
        const Situation situation = situationWith("X_______XX/XX__XXXXXX/XXXX_XXXXX", "SZLTOJ");
        const SearchResult expected = search(situation, {20'000});
        QVERIFY(expected.nodes > 15'000 && expected.nodes < 25'000);
        for (int set = 0; set <= static_cast<int>(widestVectors()); ++set) {
            NetworkEvaluator judge(trainedNetwork(), static_cast<VectorSet>(set));
            const SearchResult result = searchWith(judge, situation, {20'000});
            QCOMPARE(result.nodes, expected.nodes);
            QCOMPARE(result.candidates[0].value, expected.candidates[0].value);
            QVERIFY(result.candidates[0].line == expected.candidates[0].line);
        }
    }

    void stopsWhenAskedWithAWholeLine()
    {
        int asked = 0;
        const SearchResult result =
            search(situationWith("", "SZLTOJ"), {.stop = [&] { return ++asked > 40; }});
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
