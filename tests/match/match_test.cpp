// Matches of many boards, and the rules of a fight as data.

#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "core/match/bot_game.h"
#include "core/match/engine_player.h"
#include "tests/support/cli_run.h"
#include "tests/support/scripted_game.h"
#include "tests/support/test_paths.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

/// Its first two pieces are a quad each, when they are turned and dropped.
Setup quadSetup(const QByteArray& changes = {})
{
    Setup setup = setupOf("modern", "IIOO", QStringList(9, "XXXXX_XXXX").join('/'));
    setup.rules = *parseRules(R"({"version": 2)" + changes + "}");
    return setup;
}

void hit(Match& match, Seat seat, std::initializer_list<Key> keys)
{
    for (const Key key : keys) {
        for (const Input& input : tap(match.game(seat).rules(), match.now(), key))
            match.apply(seat, input);
    }
}

void quad(Match& match, Seat seat)
{
    hit(match, seat, {Key::Clockwise, Key::HardDrop});
}

QList<int> waitingRows(const Match& match)
{
    QList<int> rows;
    for (Seat seat = 0; seat < match.seatCount(); ++seat)
        rows.append(match.game(seat).state().garbage.rows());
    return rows;
}

Match matchOf(int seats, const QByteArray& changes)
{
    return Match(std::vector<Setup>(seats, quadSetup(changes)));
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void anAttackIsAnInputOfItsReceiver()
    {
        Match match = matchOf(2, R"(, "garbage": {"delay": 500})");
        match.advanceTo(Millis{100});
        quad(match, 1);
        const Input input = match.recording(0).inputs.at(0);
        const Attack attack = input.attack();
        QCOMPARE(toMillis(input.at), 100);
        QVERIFY((attack == Attack{1, 4, attack.hole, Millis{500}}));

        hit(match, 0, {Key::HardDrop});
        QCOMPARE(waitingRows(match), (QList{4, 0}));
        match.advanceTo(Millis{600});
        hit(match, 0, {Key::HardDrop});
        QCOMPARE(waitingRows(match), (QList{0, 0}));
        QCOMPARE(match.game(0).board().row(3), 1023U & ~(1U << attack.hole));
    }

    void theAttackTableIsData()
    {
        Match match = matchOf(
            2, R"(, "attack": {"lines": [0, 0, 0, 0, 7], "backToBack": 3, "combo": [0, 2]})");
        quad(match, 0);
        quad(match, 0);
        QCOMPARE(waitingRows(match), (QList{0, 7 + 12}));
    }

    void cancellingCanBeSwitchedOff()
    {
        for (const bool cancels : {true, false}) {
            Match match = matchOf(2, cancels ? "" : R"(, "garbage": {"cancels": false})");
            quad(match, 0);
            quad(match, 1);
            QCOMPARE(waitingRows(match), cancels ? (QList{0, 0}) : (QList{4, 4}));
        }
    }

    void messyGarbageMovesItsHole()
    {
        Match match = matchOf(2, R"(, "garbage": {"messiness": 100})");
        quad(match, 0);
        hit(match, 1, {Key::HardDrop});
        const Board& board = match.game(1).board();
        QCOMPARE(board.garbageRowCount(), 9 + 4);
        QVERIFY(board.row(0) != board.row(1) && board.row(1) != board.row(2) &&
                board.row(2) != board.row(3));
    }

    void targetingIsData()
    {
        Match everyone = matchOf(4, R"(, "targeting": "everyone")");
        quad(everyone, 1);
        QCOMPARE(waitingRows(everyone), (QList{4, 0, 4, 4}));

        Match next = matchOf(4, R"(, "targeting": "next")");
        next.apply(3, Input::end({}, Outcome::Resigned));
        quad(next, 2);
        QCOMPARE(waitingRows(next), (QList{4, 0, 0, 0}));

        Match revenge = matchOf(8, R"(, "targeting": "revenge", "garbage": {"cancels": false})");
        revenge.apply(2, Input::of({}, {.from = 6, .rows = 1}));
        quad(revenge, 2);
        QCOMPARE(waitingRows(revenge)[6], 4);
    }

    void randomTargetsAreSpreadOverTheRivals()
    {
        QList<int> hits(4);
        Setup setup = quadSetup();
        for (setup.seed = 0; setup.seed < 300; ++setup.seed) {
            Match match(std::vector<Setup>(4, setup));
            quad(match, 1);
            ++hits[waitingRows(match).indexOf(4)];
        }
        QCOMPARE(hits.takeAt(1), 0);
        QVERIFY(std::ranges::min(hits) > 70);
    }

    void theLastOneStandingWins()
    {
        Match match = matchOf(8, {});
        for (const Seat seat : {7, 0, 3, 1, 6, 2, 4}) {
            QVERIFY(!match.isOver() && !match.winner());
            match.advanceTo(match.now() + Millis{10});
            match.apply(seat, Input::end(match.now(), Outcome::Resigned));
        }
        QCOMPARE(match.winner(), 5);
        QCOMPARE(toMillis(match.game(0).now()), 20);
    }

    void aFedBoardKeepsItsOwnClock()
    {
        Match original = matchOf(2, {});
        original.advanceTo(Millis{1500});
        quad(original, 1);
        original.advanceTo(Millis{3000});

        Match match = matchOf(2, {});
        match.feed(1, {}, Millis{1000});
        match.advanceTo(Millis{4000});
        QCOMPARE(toMillis(match.game(0).now()), 4000);
        QCOMPARE(toMillis(match.game(1).now()), 1000);

        // Its inputs come late and keep their times, and its attack arrives now.
        match.feed(1, original.recording(1).inputs, Millis{3000});
        match.advanceTo(Millis{4000});
        QVERIFY(match.recording(1) == original.recording(1));
        QCOMPARE(toMillis(match.recording(0).inputs.at(0).at), 4000);
        QCOMPARE(waitingRows(match), (QList{4, 0}));
    }

    void aRecordingTakesASeatLikeABot()
    {
        const Setup setup = presetSetup("modern", "versus", 3);
        EnginePlayer strong(7);
        EnginePlayer weak(1);
        BotGame first(setup, {&strong, &weak});
        first.playTo(1000);
        const Recording recorded = first.match().recording(0);

        RecordedPlayer ghost("Ghost", recorded);
        EnginePlayer other(2);
        BotGame second(setup, {&ghost, &other});
        second.playTo(1000);
        const Game& again = second.match().game(0);
        QVERIFY(second.match().isOver() && again.stats().pieces > 20);
        QVERIFY(std::ranges::count(second.match().recording(1).inputs, InputKind::Attack,
                                   &Input::kind) > 0);
        const auto inputs = second.match().recording(0).inputs;
        QVERIFY(std::equal(inputs.begin(), inputs.end() - 1, recorded.inputs.begin()));
    }

    void fiveBotsPlayOneMatchFromTheCommandLine()
    {
        const QTemporaryDir folder;
        const CliRun result = runCli({"match", "--levels", "1,1,2,1,7", "--games", "2", "--seed",
                                      "5", "--rules", "league", "--record", folder.path()});
        QCOMPARE(result["wins"].toArray(), (QJsonArray{0, 0, 0, 0, 2}));
        QCOMPARE(result["bots"][2].toString(), "Luofang 2");

        const Replay replay = *loadReplay(folder.filePath("5-1.lfr"));
        QCOMPARE(replay.players.size(), 5U);
        QVERIFY((replay.players[4].role == Role{Role::Kind::Engine, 7}));
        QVERIFY(replay.players[0].recording.inputs != replay.players[1].recording.inputs);
        const CliRun last = runCli({"replay", folder.filePath("5-1.lfr"), "--seat", "4"});
        QCOMPARE(last["pieces"].toInt(), playedOut(replay.players[4].recording).stats().pieces);

        QCOMPARE(runCli({"replay", folder.filePath("5-1.lfr"), "--seat", "5"}).status, 2);
        for (const char* levels : {"3", "1,11", "1,,2", "1,1,1,1,1,1,1,1,1"})
            QCOMPARE(runCli({"match", "--levels", levels}).status, 2);
    }

    void theFrozenMatchesOpen()
    {
        const Replay old = *loadReplay(sourcePath("tests/match/samples/duel-1.lfr"));
        QCOMPARE(Match(old.recordings()).winner(), 1);
        QVERIFY(*decodeReplay(encodeReplay(old)) == old);

        const Replay five = *loadReplay(sourcePath("tests/match/samples/five-2.lfr"));
        QCOMPARE(five.players.size(), 5U);
        QCOMPARE(Match(five.recordings()).winner(), 4);
        QVERIFY(loadReplay(sourcePath("tests/match/samples/survival-2.lfr")));
        QCOMPARE(loadRules(sourcePath("tests/match/samples/rules-2.json"))->attack.surgeFrom, 4);
    }

    // A version 1 duel's keys must give the same garbage holes.
    void aDuelIsPlayedAsItWasReleased()
    {
        const Replay old = *loadReplay(sourcePath("tests/match/samples/duel-1.lfr"));
        const std::vector<Recording> recordings = old.recordings();
        std::vector<std::pair<Seat, Input>> keys;
        for (const Seat seat : {0, 1}) {
            for (const Input& input : recordings[seat].inputs) {
                if (input.kind == InputKind::Press || input.kind == InputKind::Release)
                    keys.emplace_back(seat, input);
            }
        }
        std::ranges::stable_sort(keys, {}, [](const auto& key) { return key.second.at; });
        Match match({recordings[0].setup, recordings[1].setup});
        for (const auto& [seat, input] : keys)
            match.apply(seat, input);
        match.advanceTo(std::max(recordings[0].end, recordings[1].end));
        QVERIFY(match.game(0).stats().attack + match.game(1).stats().attack > 10);
        for (const Seat seat : {0, 1})
            QCOMPARE(match.game(seat).checksum(), recordings[seat].checksum);
    }

    void survivalRisesEverFaster()
    {
        Setup setup = presetSetup("modern", "survival", 1);
        setup.mode.gravity = false;
        Events events;
        Game game(setup);
        game.advanceTo(std::chrono::hours{1}, &events);
        QCOMPARE(game.state().outcome, Outcome::ToppedOut);

        std::erase_if(events,
                      [](const Event& event) { return event.kind != EventKind::GarbageRose; });
        QCOMPARE(toMillis(events.at(0).at), 6000);
        QVERIFY(events.size() > 20);
        for (std::size_t i = 2; i < events.size(); ++i)
            QVERIFY(events[i].at - events[i - 1].at < events[i - 1].at - events[i - 2].at);
    }

    void aCleanDigKeepsItsHole()
    {
        Setup setup = presetSetup("modern", "dig", 1);
        setup.mode.messiness = 0;
        const Game game(setup);
        for (int y = 1; y < 10; ++y)
            QCOMPARE(game.board().row(y), game.board().row(0));
    }

    void leagueCountsAnyStuckPieceAndSavesAClutch()
    {
        const QString slot = "X_________/XXXXX__XXX/XXXX__XXXX";
        const QString twist = "cw +down wait:1100 -down cw hard";
        QVERIFY((ScriptedGame("league", "SO", slot).play(twist).lastLock().clear ==
                 Clear{2, Spin::Mini}));
        QVERIFY((ScriptedGame("modern", "SO", slot).play(twist).lastLock().clear == Clear{2}));

        Setup setup = setupOf("league", "O", QStringList(22, "____X_____").join('/'));
        for (const bool afterClear : {true, false}) {
            setup.position.streak.clears = afterClear ? 1 : 0;
            QCOMPARE(Game(setup).isOver(), !afterClear);
        }
    }

    void leagueGrowsLateInARound()
    {
        const Rules league = *findRules("league");
        const auto attackAt = [&](int seconds) {
            return exchangeOf(league, {.lines = 4},
                              {.pieces = 99, .at = std::chrono::seconds{seconds}})
                .attack;
        };
        QCOMPARE(attackAt(180), 4);
        QCOMPARE(attackAt(180 + 125), 8);

        Setup setup = presetSetup("league", "versus");
        setup.mode.endless = true;
        Game game(setup);
        game.advanceTo(std::chrono::seconds{119});
        QCOMPARE(game.stats().level, 1);
        game.advanceTo(std::chrono::seconds{300});
        QVERIFY(game.stats().level >= 19);
    }
};

QTEST_GUILESS_MAIN(MatchTest)
#include "match_test.moc"
