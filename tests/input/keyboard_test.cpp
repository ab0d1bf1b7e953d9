#include "core/formats/presets.h"
#include "core/match/game_controller.h"
#include "input_stage.h"
#include "tests/support/systems.h"
#include "ui/input/application_input.h"
#include "ui/input/key_labels.h"
#include "ui/input/key_places.h"
#include "ui/input/key_tracker.h"

#include <QAction>
#include <QSignalSpy>

using namespace luofang;
using namespace std::chrono_literals;
using test::InputStage;

namespace {

/// X11 leaves some unflagged.
constexpr bool flagsRepeats = test::isWindows;

/// A key as the window system reports it.
struct Stroke {
    const char* place;
    int key = 0; ///< 0: as in the US layout
    Qt::KeyboardModifiers modifiers{};
    quint32 timestamp = 0;
    bool flagged = false;
};

std::unique_ptr<QKeyEvent> eventOf(QEvent::Type type, const Stroke& stroke)
{
    const KeyPlace* place = findPlace(stroke.place);
    auto event =
        std::make_unique<QKeyEvent>(type, stroke.key ? stroke.key : place->usKey, stroke.modifiers,
                                    place->scanCode(), 0, 0, QString(), stroke.flagged);
    event->setTimestamp(stroke.timestamp);
    return event;
}

void down(const Stroke& stroke)
{
    QWidget* focus = QApplication::focusWidget();
    const auto claim = eventOf(QEvent::ShortcutOverride, stroke);
    QApplication::sendEvent(focus, claim.get());
    // Qt looks for a shortcut only if the press does not seem to come from the window system.
    const auto press = eventOf(QEvent::KeyPress, stroke);
    if (claim->isAccepted())
        QSpontaneKeyEvent::setSpontaneous(press.get());
    qApp->notify(focus, press.get());
}

void up(const Stroke& stroke)
{
    QApplication::sendEvent(QApplication::focusWidget(), eventOf(QEvent::KeyRelease, stroke).get());
}

void tapPlace(const Stroke& stroke)
{
    down(stroke);
    up(stroke);
}

quint32 stampOf(Millis age)
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return static_cast<quint32>((std::chrono::floor<Millis>(now) - age).count());
}

/// A stage whose keys play a game on a clock of the test's own.
struct PlayedStage : InputStage {
    std::chrono::nanoseconds clock{};
    GameController controller{nullptr, [this] { return clock; }};

    explicit PlayedStage(const char* mode = "marathon")
    {
        input->drive(&controller);
        controller.start({presetSetup("modern", mode, 1)});
    }

    void wait(Millis time)
    {
        for (const auto end = clock + time; clock < end; controller.tick())
            clock += 1ms;
    }

    [[nodiscard]] int column() const { return controller.game().piece()->origin.x; }
};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void keysGoByPlace_data()
    {
        QTest::addColumn<int>("key");
        QTest::newRow("QWERTY") << int{'Z'};
        QTest::newRow("AZERTY") << int{'W'};
        QTest::newRow("QWERTZ") << int{'Y'};
        QTest::newRow("Russian") << 0x42F;
        QTest::newRow("Dvorak") << int{';'};
    }
    void keysGoByPlace()
    {
        QFETCH(int, key);
        InputStage stage;
        tapPlace({"KeyZ", key});
        tapPlace({"KeyY", 'Z'});
        QCOMPARE(stage.take(), "+ccw -ccw");
    }

    void theSystemsOwnScanCodesAreKnown_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<int>("code");
        // Each with the meaning of some other key. Qt 6.4 and later versions mark Windows's
        // extended keys differently.
        if (test::isWindows) {
            QTest::newRow("letter") << "KeyZ" << 0x2C;
            QTest::newRow("left Shift") << "ShiftLeft" << 0x2A;
            QTest::newRow("right Shift") << "ShiftRight" << 0x36;
            QTest::newRow("right Shift under an input method") << "ShiftRight" << 0x136;
            QTest::newRow("keypad") << "Numpad4" << 0x4B;
            QTest::newRow("extended in 6.4") << "ControlRight" << 0x11D;
            QTest::newRow("extended since") << "ControlRight" << 0xE01D;
        } else {
            QTest::newRow("letter") << "KeyZ" << 52;
            QTest::newRow("left Shift") << "ShiftLeft" << 50;
            QTest::newRow("right Shift") << "ShiftRight" << 62;
            QTest::newRow("keypad") << "Numpad4" << 83;
            QTest::newRow("right Ctrl") << "ControlRight" << 105;
        }
    }
    void theSystemsOwnScanCodesAreKnown()
    {
        QFETCH(QString, place);
        QFETCH(int, code);
        const KeyPlace* found =
            placeOf({QEvent::KeyPress, 'Q', {}, static_cast<quint32>(code), 0, 0});
        QVERIFY(found);
        QCOMPARE(found->name, place);
    }

    void keysWithoutScanCodesGoByMeaning()
    {
        InputStage stage;
        QTest::keyClick(&stage.page, Qt::Key_Z);
        QTest::keyClick(&stage.page, Qt::Key_Return);
        QTest::keyClick(&stage.page, Qt::Key_K);
        QCOMPARE(stage.take(), "+ccw -ccw +cw -cw");
    }

    void shiftBetweenPressAndReleaseLeavesNothingStuck()
    {
        InputStage stage;
        stage.input->setSeats(2);
        down({"Period"});
        down({"ShiftLeft"});
        up({"Period", '>', Qt::ShiftModifier});
        up({"ShiftLeft"});
        QCOMPARE(stage.take(), "+ccw2 +hold -ccw2 -hold");
    }

    void aDuelHasOwnKeysAndSharesTheCommands()
    {
        InputStage stage;
        stage.input->setSeats(2);
        for (const char* place : {"KeyA", "ArrowLeft", "KeyZ", "KeyP"})
            tapPlace({place});
        QCOMPARE(stage.take(), "+left -left +left2 -left2 +pause -pause");
    }

    void theArrowsTurnWithASidewaysWell()
    {
        InputStage stage;
        stage.input->setSideways(true);
        for (const char* place : {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyZ"})
            tapPlace({place});
        QCOMPARE(stage.take(), "+left -left +right -right +down -down +cw -cw +ccw -ccw");
    }

    void severalKeysShareAnAction()
    {
        InputStage stage;
        stage.settings.update([](Settings& s) { s.controls.keys[0] << "KeyJ"; });
        down({"ArrowLeft"});
        tapPlace({"KeyJ"});
        QCOMPARE(stage.take(), "+left");
        down({"KeyX"});
        down({"ArrowUp"});
        QCOMPARE(stage.take(), "+cw -cw +cw");
    }

    void repeatsAreIgnoredFlaggedOrNot()
    {
        KeyTracker tracker([](quint32) { return 5ms; });
        QSignalSpy downs(&tracker, &KeyTracker::wentDown);
        QSignalSpy ups(&tracker, &KeyTracker::wentUp);
        const KeyPlace& space = *findPlace("Space");
        tracker.press(*eventOf(QEvent::KeyPress, {"Space", 0, {}, 1000}), space);
        QCOMPARE(downs.size(), 1);
        for (quint32 time = 1500; time < 11'000; time += 40) {
            const Stroke repeat{"Space", 0, {}, time, flagsRepeats || time % 80 == 20};
            tracker.release(*eventOf(QEvent::KeyRelease, repeat));
            tracker.press(*eventOf(QEvent::KeyPress, repeat), space);
        }
        QTest::qWait(20);
        QCOMPARE(downs.size(), 1);
        QCOMPARE(ups.size(), 0);

        // A quick second tap is real, and does not wait for the doubt about the release to pass.
        tracker.release(*eventOf(QEvent::KeyRelease, {"Space", 0, {}, 12'000}));
        tracker.press(*eventOf(QEvent::KeyPress, {"Space", 0, {}, 12'002}), space);
        QCOMPARE(downs.size(), 2);
        QCOMPARE(ups.size(), 1);
        tracker.release(*eventOf(QEvent::KeyRelease, {"Space", 0, {}, 12'050}));
        QTRY_COMPARE(ups.size(), 2);
    }

    void aHeldKeyDoesNotPressTheNextScreensButton()
    {
        InputStage stage;
        down({"Space", 0, {}, 1000});
        stage.button->setFocus();
        for (const quint32 time : {1500, 1540, 1580}) {
            up({"Space", 0, {}, time, flagsRepeats});
            down({"Space", 0, {}, time, flagsRepeats});
        }
        up({"Space", 0, {}, 1600});
        QCOMPARE(stage.clicks, 0);
        down({"Space", 0, {}, 2000});
        up({"Space", 0, {}, 2050});
        QCOMPARE(stage.clicks, 1);
        QCOMPARE(stage.take(), "+hard -hard interrupted");
    }

    void aKeyHeldSinceTheLastScreenDoesNothing()
    {
        InputStage stage;
        up({"Enter", 0, {}, 1500, flagsRepeats});
        down({"Enter", 0, {}, 1500, flagsRepeats});
        down({"Enter", 0, {}, 1540, true});
        QCOMPARE(stage.take(), "");
    }

    void onlyCommandsPassAFocusedChild()
    {
        InputStage stage;
        stage.button->setFocus();
        stage.take();
        tapPlace({"KeyZ"});
        down({"KeyP"});
        stage.page.setFocus();
        QCOMPARE(stage.take(), "+pause -pause");
    }

    void anInactiveInputReleasesAndTakesNothing()
    {
        InputStage stage;
        down({"ArrowLeft"});
        stage.input->setActive(false);
        tapPlace({"KeyP"});
        QCOMPARE(stage.take(), "+left -left");
    }

    void boundKeysBeatShortcutsAndChordsDoNot_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<int>("key");
        QTest::newRow("QWERTY") << QByteArray("KeyZ") << int{'Z'};
        QTest::newRow("AZERTY") << QByteArray("KeyW") << int{'Z'};
        QTest::newRow("QWERTZ") << QByteArray("KeyY") << int{'Z'};
        QTest::newRow("Russian") << QByteArray("KeyZ") << 0x42F;
    }
    void boundKeysBeatShortcutsAndChordsDoNot()
    {
        QFETCH(QByteArray, place);
        QFETCH(int, key);
        InputStage stage;
        setUpApplicationInput(&stage.page);
        stage.settings.update([&](Settings& s) { s.controls.keys[4] = QStringList{place}; });
        QAction undo;
        undo.setShortcuts({Qt::CTRL | Qt::Key_Z, Qt::Key_Z});
        stage.page.addAction(&undo);
        QSignalSpy undone(&undo, &QAction::triggered);

        tapPlace({place.constData(), key, Qt::ControlModifier});
        QCOMPARE(undone.size(), 1);
        QCOMPARE(stage.take(), "");
        tapPlace({place.constData(), key});
        QCOMPARE(undone.size(), 1);
        QCOMPARE(stage.take(), "+ccw -ccw");
    }

    void controlMayBeAGameKey()
    {
        InputStage stage;
        stage.settings.update([](Settings& s) { s.controls.keys[4] << "ControlLeft"; });
        down({"ControlLeft", 0, Qt::ControlModifier});
        tapPlace({"ArrowLeft", 0, Qt::ControlModifier});
        up({"ControlLeft"});
        QCOMPARE(stage.take(), "+ccw +left -left -ccw");
    }

    void agesFollowAnyClock()
    {
        EventClock local;
        QCOMPARE(local.ageOf(700, 1000), 300ms);
        QCOMPARE(local.ageOf(0, 1000), 0ms);
        EventClock remote;
        QCOMPARE(remote.ageOf(0xFFFF'FFF0, 90'000), 0ms);
        QCOMPARE(remote.ageOf(84, 90'400), 300ms);
        QCOMPARE(remote.ageOf(1'000'000, 90'500), 0ms);
    }

    void aTapDuringAStallMovesOneCell()
    {
        PlayedStage stage;
        const int start = stage.column();
        down({"ArrowLeft", 0, {}, stampOf(0ms)});
        stage.clock += 300ms;
        up({"ArrowLeft", 0, {}, stampOf(260ms)});
        stage.wait(100ms);
        QCOMPARE(stage.column(), start - 1);
    }

    void nothingMovesAfterTheFocusWasLost()
    {
        PlayedStage stage;
        down({"ArrowLeft"});
        const int column = stage.column();
        stage.page.clearFocus();
        QCOMPARE(stage.take(), "+left -left interrupted");
        QCOMPARE(stage.controller.state(), GameController::State::Paused);
        stage.page.setFocus();
        stage.controller.resume();
        stage.wait(500ms);
        QCOMPARE(stage.column(), column);
    }

    void aHeldDirectionOutlastsATapAndATurn()
    {
        PlayedStage stage;
        down({"ArrowRight"});
        stage.wait(50ms);
        tapPlace({"ArrowLeft"});
        stage.wait(50ms);
        tapPlace({"KeyX"});
        stage.wait(600ms);
        const Game& game = stage.controller.game();
        const Cells cells = game.rules().system().cells(*game.piece());
        QVERIFY(std::any_of(cells.begin(), cells.end(), [](Point cell) { return cell.x == 9; }));
    }

    void aDirectionHeldThroughARestartIsChargedAtSpawn()
    {
        PlayedStage stage("sprint");
        down({"ArrowLeft"});
        const Setup setup = stage.controller.game().setup();
        stage.controller.start({setup});
        stage.wait(std::chrono::ceil<Millis>(setup.mode.countdown) + 80ms);
        const Piece piece = *stage.controller.game().piece();
        QVERIFY(piece.origin.x <= setup.rules.spawned(piece.type).origin.x - 2);
    }

    void keysChangeNothingUnlessAGameRuns()
    {
        PlayedStage stage;
        const auto tapAll = [] {
            for (const char* place : {"ArrowLeft", "KeyX", "KeyC", "Space"})
                tapPlace({place});
        };
        for (const bool over : {false, true}) {
            over ? stage.controller.resign() : stage.controller.pause();
            const auto before = stage.controller.game().checksum();
            tapAll();
            QCOMPARE(stage.controller.game().checksum(), before);
        }
        stage.controller.stop();
        tapAll();
        QCOMPARE(stage.controller.state(), GameController::State::Idle);
    }

    void labelsAreShortAndFollowTheLayout()
    {
        const Bindings keys = Controls::defaults().keys;
        QCOMPARE(keysLabel(keys, Action::Clockwise), "↑ / X");
        QCOMPARE(keysLabel(keys, Action::Hold, 3), "C / Shift");
        QCOMPARE(keyLabel("ShiftRight"), "Right Shift");
        QCOMPARE(keyLabel("Numpad4"), "Num 4");
        QCOMPARE(buttonLabel("-leftx"), "L stick ←");
        learnKeyLabel({QEvent::KeyPress, 0x419, {}, findPlace("KeyQ")->scanCode(), 0, 0, "й"});
        // Windows tells its layout, so nothing is learnt there.
        QCOMPARE(keyLabel("KeyQ"), test::isWindows ? "Q" : "Й");
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
