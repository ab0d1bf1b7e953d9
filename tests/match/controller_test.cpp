#include "core/formats/presets.h"
#include "core/match/game_controller.h"
#include "core/match/replay_player.h"
#include "tests/support/scripted_game.h"

#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::test;
using State = GameController::State;

class ControllerTest : public QObject {
    Q_OBJECT

    std::chrono::nanoseconds m_now{};
    std::unique_ptr<GameController> m_controller;

    void pass(int millis)
    {
        for (; millis > 0; --millis) {
            m_now += Millis{1};
            m_controller->tick();
        }
    }
    void hit(Key key)
    {
        m_controller->press(key);
        m_controller->release(key);
    }
    [[nodiscard]] Point origin() const { return m_controller->game().piece().value().origin; }

private slots:
    void init()
    {
        m_controller = std::make_unique<GameController>(nullptr, [this] { return m_now; });
        m_controller->start({setupOf("modern", "IT", "XXX____XXX/_XXXXXXXXX")});
    }

    void aKeyActsBetweenTicksAndIsSignalled()
    {
        const QSignalSpy locked(m_controller.get(), &GameController::pieceLocked);
        const QSignalSpy cleared(m_controller.get(), &GameController::linesCleared);
        const QSignalSpy spawned(m_controller.get(), &GameController::pieceSpawned);
        m_controller->press(Key::HardDrop);
        QCOMPARE(locked.size(), 1);
        QCOMPARE(cleared.size(), 1);
        QCOMPARE(cleared[0][1].value<Clear>().lines, 1);
        QCOMPARE(spawned.size(), 1);
    }

    void theTimerDrivesARealClock()
    {
        GameController controller;
        const QSignalSpy locked(&controller, &GameController::pieceLocked);
        controller.start({setupOf("modern", "T", {}, 20)});
        QTRY_VERIFY_WITH_TIMEOUT(!locked.isEmpty() || controller.state() == State::Paused, 20'000);
        controller.resume();
        QTRY_VERIFY_WITH_TIMEOUT(!locked.isEmpty(), 20'000);
        QCOMPARE(locked[0][1].value<Event>().at, Time{Millis{500}});
    }

    void aPauseStopsTimeKeysAndTheTimer()
    {
        m_controller->press(Key::Left);
        pass(100);
        m_controller->pause();
        QVERIFY(!m_controller->isWaiting());
        const std::uint64_t paused = m_controller->game().checksum();
        pass(5000);
        hit(Key::HardDrop);
        QCOMPARE(m_controller->game().checksum(), paused);

        m_controller->resume();
        QVERIFY(m_controller->isWaiting());
        pass(899);
        QVERIFY((origin() == Point{2, 17}));
        pass(1);
        QCOMPARE(origin().y, 16);
    }

    void aTapDuringAStallMovesOneCell()
    {
        m_now += Millis{300};
        m_controller->press(Key::Right, 0, Millis{290});
        m_controller->release(Key::Right, 0, Millis{250});
        pass(300);
        QCOMPARE(origin().x, 4);
    }

    void aLongStallPausesInsteadOfCatchingUp()
    {
        m_now += std::chrono::seconds{30};
        m_controller->tick();
        QCOMPARE(m_controller->state(), State::Paused);
        QCOMPARE(origin().y, 17);
    }

    void theEndIsSignalledOnceAndKeysThenDoNothing()
    {
        const QSignalSpy ended(m_controller.get(), &GameController::gameEnded);
        for (int i = 0; i < 40; ++i)
            hit(Key::HardDrop);
        QCOMPARE(ended.size(), 1);
        QCOMPARE(m_controller->state(), State::Over);
        QVERIFY(!m_controller->isWaiting());
        QVERIFY(m_controller->game().stats().keys < 40);

        m_controller->stop();
        hit(Key::HardDrop);
        m_controller->setSpeed(3);
        QCOMPARE(m_controller->state(), State::Idle);
    }

    void speedAndHandlingAreRecordedAndResume()
    {
        const QSignalSpy level(m_controller.get(), &GameController::levelChanged);
        m_controller->setSpeed(6);
        m_controller->setHandling({.das = Millis{50}, .arr = {}});
        m_controller->press(Key::Left);
        pass(1234);
        QCOMPARE(level.size(), 1);

        GameController other(nullptr, [this] { return m_now; });
        other.load({m_controller->match().recording()});
        QCOMPARE(other.state(), State::Paused);
        QCOMPARE(other.game().checksum(), m_controller->game().checksum());
        QCOMPARE(other.game().state().handling.das, Millis{50});
        QVERIFY(other.game().state().held == KeySet{});
    }

    void aListenerMayStopTheMatch()
    {
        connect(m_controller.get(), &GameController::pieceLocked, m_controller.get(),
                &GameController::stop);
        const QSignalSpy spawned(m_controller.get(), &GameController::pieceSpawned);
        hit(Key::HardDrop);
        QCOMPARE(m_controller->state(), State::Idle);
        QCOMPARE(spawned.size(), 0);
    }

    void aReplayEndsTheSameAtAnySpeed()
    {
        const Recording recording =
            recordingOf(presetSetup("modern", "zen", 4), randomInputs(4, 1500));
        ReplayPlayer player;
        player.open({recording});
        for (const double rate : {0.25, 1.0, 8.0}) {
            player.setRate(rate);
            player.setPlaying(true);
            QCOMPARE(player.game().stats().pieces, 0);
            while (player.isPlaying())
                player.advance(Millis{17});
            QCOMPARE(player.game().checksum(), recording.checksum);
        }
    }

    void aReplayStepsByPieceEvenWithinOneInstant()
    {
        ScriptedGame game("modern", "IOTS");
        ReplayPlayer player;
        player.open({game.play("hard hard wait:50 hard wait:10").match.recording()});
        for (const auto& [by, pieces] :
             {std::pair{1, 1}, {1, 2}, {1, 3}, {1, 3}, {-1, 2}, {-1, 1}, {-1, 0}, {-1, 0}}) {
            player.step(by);
            QCOMPARE(player.game().stats().pieces, pieces);
        }
    }
};

QTEST_GUILESS_MAIN(ControllerTest)
#include "controller_test.moc"
