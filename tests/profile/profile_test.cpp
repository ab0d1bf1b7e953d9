#include "core/profile/profile.h"

#include "core/formats/presets.h"
#include "tests/support/sample_replay.h"
#include "tests/support/scripted_game.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

class ProfileTest : public QObject {
    Q_OBJECT

    using Measure = Profile::Measure;
    using Way = Profile::Trend::Way;

    static Roster rosterOf(int games, const std::function<GameSums(int)>& sumsOf)
    {
        Roster roster;
        for (int game = 0; game < games; ++game) {
            const GameSums sums = sumsOf(game);
            roster.games.push_back(
                {{GameId{game + 1}, game}, sums.isMatch ? "versus" : "sprint", sums});
        }
        return roster;
    }
    static ReviewedMove bookMove(const char* opener, bool isFollowed = true)
    {
        return {{.book = BookNote{opener, isFollowed ? std::nullopt : std::optional{Ply{}}}}};
    }

private slots:
    void downstackingCountsOnlyPiecesOverGarbage()
    {
        ScriptedGame game("modern", "OIOO", "XXX____XXX");
        game.play("+left wait:400 -left hard hard +right wait:400 -right hard");
        const GameSums sums = GameSums::ofPlay({{{"Ada", game.match.recording(0)}}}, 0);
        QCOMPARE(sums.pieces, 3);
        QCOMPARE(sums.piecesOverGarbage, 2);
        QCOMPARE(sums.garbageCleared, 1);
        QCOMPARE(sums.ending, GameSums::Ending::Undecided);
    }

    void whatCameBeforeATakeOverDoesNotCount()
    {
        Replay replay =
            SampleGame{.setup = presetSetup("modern", "versus", 1), .pieces = 4, .opponent = "Bo"}
                .replay();
        std::vector<Input>& inputs = replay.players[0].recording.inputs;
        inputs.insert(inputs.begin() + 2, {inputs[1].at, InputKind::TakeOver});
        GameSums sums = GameSums::ofPlay(replay, 0);
        QCOMPARE(sums.pieces, 3);
        QCOMPARE(toMillis(sums.time), 1500);
        QCOMPARE(sums.ending, GameSums::Ending::Lost);

        const ReviewedMove blunder{
            {.verdict = Verdict::Blunder, .loss = 30, .reason = {Flaw::CoveredHole}}};
        sums.takeReview(
            std::array{blunder, blunder, ReviewedMove{{}, {true, 2}}, ReviewedMove{{}, {true}}});
        QVERIFY((sums.habits[indexOf(Flaw::CoveredHole)] == GameSums::Habit{1, 30}));
        QCOMPARE(sums.keyedPieces, 2);
        QCOMPARE(sums.cleanPieces, 1);
    }

    void aGamesOpenerIsTheOneThatBeganIt()
    {
        GameSums left;
        left.takeReview(std::array{bookMove("tki"), bookMove("tki", false), bookMove("dpc")});
        QVERIFY(left.opener == "tki" && left.leftOpener);
        GameSums whole;
        whole.takeReview(std::array{bookMove("pco"), bookMove("pco"), bookMove("dpc", false)});
        QVERIFY(whole.opener == "pco" && !whole.leftOpener);
        GameSums none;
        none.takeReview(std::array{ReviewedMove{}, bookMove("dpc")});
        QVERIFY(none.opener.empty());
    }

    void figuresWeighGamesAndLeaveOutThoseThatLackThem()
    {
        using enum GameSums::Ending;
        const std::array<GameSums, 4> games{{{.pieces = 100,
                                              .time = Millis{60'000},
                                              .attack = 4,
                                              .accuracy = 90,
                                              .keyedPieces = 80,
                                              .cleanPieces = 60},
                                             {.pieces = 200,
                                              .time = Millis{90'000},
                                              .isMatch = true,
                                              .ending = Won,
                                              .attack = 110,
                                              .openingAttack = 10,
                                              .piecesOverGarbage = 50,
                                              .garbageCleared = 10,
                                              .accuracy = 60,
                                              .opener = "tki"},
                                             {.pieces = 100,
                                              .time = Millis{30'000},
                                              .isMatch = true,
                                              .ending = Lost,
                                              .attack = 40,
                                              .openingAttack = 5,
                                              .accuracy = 50,
                                              .opener = "tki",
                                              .leftOpener = true},
                                             {}}};
        Roster roster = rosterOf(4, [&](int game) { return games[game]; });
        roster.games.push_back({.mode = "versus"});

        const Profile profile = Profile::of(roster);
        QCOMPARE(profile.games, 3);
        QCOMPARE(profile.waiting, 1);
        const std::array values{65.0, 75.0, 0.5, 75.0, 0.2, 50.0};
        for (const Measure measure : Profile::allMeasures) {
            QCOMPARE(*profile.figure(measure).value, values[indexOf(measure)]);
            QVERIFY(!profile.figure(measure).trend);
        }
        const Profile::OpenerUse& tki = profile.openers.at(0);
        QCOMPARE((QList{tki.games, tki.completed, tki.won, tki.lost}), (QList{2, 1, 1, 1}));
        QCOMPARE(*tki.attack, 7.5);

        const Profile sprints = Profile::of(roster, "sprint");
        QCOMPARE(sprints.waiting, 0);
        QCOMPARE(*sprints.figure(Measure::AttackPerPiece).value, 0.04);
        QVERIFY(!sprints.figure(Measure::WinRate).value);
    }

    void aTrendIsMoreThanChance()
    {
        const auto wayOf = [](const std::function<double(int)>& accuracy) {
            const Roster roster = rosterOf(
                20, [&](int game) { return GameSums{.pieces = 97, .accuracy = accuracy(game)}; });
            return Profile::of(roster).figure(Measure::Accuracy).trend->way;
        };
        QCOMPARE(wayOf([](int game) { return 60 + game; }), Way::Better);
        QCOMPARE(wayOf([](int game) { return 90 - game; }), Way::Worse);
        QCOMPARE(wayOf([](int game) { return 50 + game % 2 * 30 + game / 4.0; }), Way::Steady);
        QCOMPARE(wayOf([](int /*game*/) { return 71.3; }), Way::Steady);
    }

    void habitsRankByCostOverTheRecentGames()
    {
        const Profile profile = Profile::of(rosterOf(150, [](int game) {
            GameSums sums{.pieces = 50};
            const auto has = [&](Flaw flaw, int moves, float loss) {
                sums.habits[indexOf(flaw)] = {moves, loss};
            };
            has(Flaw::ToppedOut, 1, 100);
            has(Flaw::BlockedWell, game < 50 ? 9 : 0, game < 50 ? 900 : 0);
            has(Flaw::RoughSurface, 9, 20);
            has(Flaw::CoveredHole, game < 100 ? 3 : 1, 40);
            has(Flaw::MissedQuad, game < 100 ? 1 : 2, 30);
            has(Flaw::DeepGap, 1, 5);
            return sums;
        }));
        QCOMPARE(profile.habits.size(), 3U);
        const Profile::Habit& worst = profile.habits[0];
        QCOMPARE(worst.flaw, Flaw::CoveredHole);
        QCOMPARE((QList{worst.cost, worst.rate, worst.trend->earlier, worst.trend->later}),
                 (QList{80.0, 4.0, 6.0, 2.0}));
        QCOMPARE(worst.trend->way, Way::Better);
        QCOMPARE(profile.habits[1].trend->way, Way::Worse);
        QCOMPARE(profile.habits[2].flaw, Flaw::RoughSurface);
        QCOMPARE(profile.figure(Measure::Accuracy).samples.size(), 150U);
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "profile_test.moc"
