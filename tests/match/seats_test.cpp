#include "core/engine/hint_finder.h"

#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/match/bot_game.h"
#include "core/match/engine_player.h"
#include "core/match/program_player.h"
#include "core/match/seat_driver.h"
#include "core/match/series_controller.h"
#include "tests/tbp/mock_bots.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace luofang;
using test::MockBot;

namespace {

Setup instantVersus(std::uint64_t seed = 1)
{
    Setup setup = presetSetup("modern", "versus", seed);
    setup.mode.countdown = {};
    return setup;
}

const Skill quickSkill{.limits = {.nodes = 2000}, .thinking = Millis{10}, .gap = Millis{2}};

/// Notes in a shared list whenever it is asked for a move.
class NotingPlayer : public EnginePlayer {
public:
    NotingPlayer(QString& order, char mark)
        : EnginePlayer(tbp::Effort{.limits = {.nodes = 500}}), m_order(order), m_mark(mark)
    {
    }

    void choose(const MoveRequest& request) override
    {
        m_order += m_mark;
        EnginePlayer::choose(request);
    }

private:
    QString& m_order;
    char m_mark;
};

} // namespace

class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void aCancelledJobDeliversNothing()
    {
        SearchWorker worker;
        QSemaphore begun;
        QList<bool> delivered;
        const auto note = [&](bool value) { delivered << value; };
        worker.run(
            [&](const SearchWorker::Cancelled& cancelled) {
                begun.release();
                while (!cancelled)
                    QThread::msleep(1);
                return false;
            },
            note);
        begun.acquire();
        worker.run([this](const auto&) { return QThread::currentThread() != thread(); }, note);
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(delivered, QList<bool>{true});
    }

    void theHintSeesAQuad()
    {
        Setup setup = instantVersus();
        setup.position.board = *parseBoard(QString("XXXXXXXXX_/").repeated(4));
        setup.position.queue = *parseQueue("I");
        HintFinder finder;
        std::vector<Candidate> found;
        connect(&finder, &HintFinder::found, [&](const auto& best) { found = best; });
        finder.find(Game(setup), 3);
        QTRY_COMPARE(found.size(), 3U);
        QVERIFY((found[0].placement.cells == Cells{{{9, 0}, {9, 1}, {9, 2}, {9, 3}}}));
        QVERIFY(found[0].value >= found[1].value && found[1].value >= found[2].value);
    }

    void theBotPlaysAnyRules_data()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void theBotPlaysAnyRules()
    {
        QFETCH(QString, rules);
        GameController controller;
        EnginePlayer engine(quickSkill);
        const SeatDriver seat(controller, 0, engine);
        controller.setRate(20);
        controller.start({presetSetup(rules, "marathon", 3)});
        QTRY_VERIFY_WITH_TIMEOUT(controller.game().stats().lines >= 4 || !controller.isInPlay(),
                                 120'000);
        QVERIFY(controller.isInPlay());
        QCOMPARE(playedOut(controller.match().recording()).checksum(),
                 controller.game().checksum());
    }

    void theBotRestsWhilePaused()
    {
        GameController controller;
        controller.start({instantVersus(), instantVersus()});
        EnginePlayer engine(Skill{.thinking = Millis{60'000}});
        const SeatDriver seat(controller, 1, engine);
        QTRY_VERIFY(controller.match().hasSchedule(1) || seat.isThinking());
        controller.pause();
        QVERIFY(!seat.isThinking());
        QTest::qWait(50);
        QVERIFY(!seat.isThinking() && !controller.match().hasSchedule(1));
    }

    void theBotGoesOnAfterAPauseAndInTheNextMatch()
    {
        GameController controller;
        EnginePlayer engine(quickSkill);
        const SeatDriver seat(controller, 1, engine);
        for (const std::uint64_t seed : {1, 2}) {
            controller.start({instantVersus(seed), instantVersus(seed)});
            for (int pieces = 2; pieces <= 8; pieces += 2) {
                QTRY_VERIFY(controller.game(1).stats().pieces >= pieces);
                controller.pause();
                controller.resume();
            }
            QCOMPARE(controller.game(0).stats().keys, 0);
        }
    }

    void aProgramPlaysAndIsStoppedByAPause()
    {
        const MockBot bot("second-choice");
        GameController controller;
        {
            ProgramPlayer program(bot.command(), Millis{1});
            const SeatDriver seat(controller, 0, program);
            controller.start({instantVersus()});
            QTRY_VERIFY_WITH_TIMEOUT(controller.game().stats().pieces >= 10, 30'000);
            QCOMPARE(bot.heard().count("start"), 1);
            controller.pause();
            QTRY_COMPARE(bot.heard().last(), "stop");
            const int pieces = controller.game().stats().pieces;
            controller.resume();
            QTRY_VERIFY(controller.game().stats().pieces > pieces);
        }
        QTRY_VERIFY(bot.isGone());
    }

    void aProgramFinishesATurnInWhichHoldIsSpent()
    {
        const MockBot bot("sound");
        GameController controller;
        controller.start({instantVersus()});
        controller.press(Key::Hold);
        controller.release(Key::Hold);
        ProgramPlayer program(bot.command(), Millis{1});
        const SeatDriver seat(controller, 0, program);
        QTRY_VERIFY(controller.game().stats().pieces >= 3);
        QVERIFY(controller.isInPlay());
    }

    void aProgramForfeits_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("illegal") << "illegal move";
        QTest::newRow("crash") << "crashed";
        QTest::newRow("empty") << "no move";
    }

    void aProgramForfeits()
    {
        QFETCH(QString, cause);
        const MockBot bot(QTest::currentDataTag());
        GameController controller;
        ProgramPlayer program(bot.command(), Millis{1});
        const SeatDriver seat(controller, 1, program);
        const QSignalSpy forfeited(&program, &Participant::forfeited);
        controller.start({instantVersus(), instantVersus()});
        QTRY_VERIFY(!controller.isInPlay());
        QVERIFY(controller.match().winner() == 0);
        QCOMPARE(forfeited.size(), 1);
        QVERIFY(forfeited[0][0].toString().contains(cause));
        QTRY_COMPARE(bot.isGone(), cause != "no move");
    }

    void playingOnBringsTheSameAttacksAndLeavesTheOpponentsKeysDown()
    {
        const Setup setup = instantVersus();
        const std::vector<Input> keys{Input::press({}, Key::Down),
                                      Input::press(Millis{300}, Key::Clockwise),
                                      Input::release(Millis{400}, Key::Down)};
        const std::vector<Input> attacks{Input::of(Millis{50}, {1, 1, 2}),
                                         Input::of(Millis{350}, {1, 3, 9, Millis{600}})};
        Replay whole{{{"", cutShort({setup, attacks}, 2, Millis{500})},
                      {"Bo", cutShort({setup, keys}, 3, Millis{500})}}};
        Replay soFar = whole;
        for (Replay::Player& player : soFar.players)
            player.recording = cutShort(player.recording, 1, Millis{100});

        SeriesController series;
        const QSignalSpy stored(&series, &SeriesController::roundEnded);
        series.playOn(soFar,
                      {{.recording = whole.players[0].recording},
                       {.role = {Role::Kind::Recording}, .recording = whole.players[1].recording}});
        series.resume();
        QTRY_VERIFY(!series.controller().isInPlay());

        const Match& match = series.controller().match();
        std::vector<Input> received = match.recording(0).inputs;
        std::erase_if(received, [](const Input& input) { return input.kind != InputKind::Attack; });
        QVERIFY(received == attacks);
        std::vector<Input> replayed = match.recording(1).inputs;
        replayed.pop_back(); // it resigns where its recording ends
        QVERIFY(replayed == keys);
        QVERIFY(stored.isEmpty());
    }

    void botsTakeStrictTurns()
    {
        QString order;
        NotingPlayer first(order, 'a');
        NotingPlayer second(order, 'b');
        BotGame game(presetSetup("modern", "versus", 4), {&first, &second});
        game.playTo(20);
        QCOMPARE(order, QString("ab").repeated(20));
        QCOMPARE(game.match().game(1).stats().pieces, 20);
        QVERIFY(game.match().game(0).setup() == game.match().game(1).setup());
        QVERIFY(decodeReplay(encodeReplay(game.replay())));
    }

    void theIntervalIsWilsons()
    {
        const auto [low, high] = Series{{110, 90}, 0}.interval(0);
        QVERIFY(qAbs(low - 0.4808) < 0.0001 && qAbs(high - 0.6174) < 0.0001);
        QCOMPARE((Series{{1, 0}, 1}.score(0)), 0.75);
        QVERIFY(qAbs(Series{{0, 10}, 0}.interval(0)[1] - 0.2775) < 0.0001);
    }
};

QTEST_GUILESS_MAIN(SeatsTest)
#include "seats_test.moc"
