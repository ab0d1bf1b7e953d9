#include "core/base/files.h"
#include "core/formats/presets.h"
#include "core/store/user_files.h"
#include "tests/support/test_paths.h"
#include "ui/board/game_view.h"
#include "ui/input/pad_navigator.h"
#include "ui/pages/solo/play_page.h"
#include "ui/text/names.h"
#include "ui/window/main_window.h"
#include "window_fixture.h"

#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using State = GameController::State;

class MainWindowTest : public test::WindowFixture {
    Q_OBJECT

private slots:
    void init() { launchInNewHome(); }
    void cleanup() { m_app.reset(); }

    void enterPlaysWhatTheArrowsPicked()
    {
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right,
              Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Return})
            hit(key);
        QCOMPARE(page(), "playPage");
        QCOMPARE(game().rules().id, "master");
        QCOMPARE(game().mode().goalLines, 100);
        QVERIFY(!slider()->isEnabled());
    }

    void theSliderSetsTheSpeedAndLeavesTheKeysAlone()
    {
        slider()->setValue(4);
        hit(Qt::Key_Return);
        QCOMPARE(game().stats().level, 5);
        QTest::mouseClick(slider(), Qt::LeftButton, {}, {2, slider()->height() / 2});
        QCOMPARE(game().stats().lowestLevel, 1);
        const int column = game().piece()->origin.x;
        hit(Qt::Key_Right);
        QCOMPARE(game().piece()->origin.x, column + 1);
        hit(Qt::Key_PageUp);
        QCOMPARE(game().stats().level, 2);
        controller().setSpeed(9);
        QCOMPARE(slider()->value(), 8);
    }

    void gameKeysDoNothingInAPause()
    {
        hit(Qt::Key_Return);
        hit(Qt::Key_P);
        const std::uint64_t paused = game().checksum();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_X, Qt::Key_C, Qt::Key_Down})
            hit(key);
        QCOMPARE(controller().state(), State::Paused);
        QCOMPARE(game().checksum(), paused);
        hit(Qt::Key_P);
        QCOMPARE(controller().state(), State::Running);
    }

    void spacePausesWhereThereIsNoHardDrop()
    {
        m_app->services.settings.update([](Settings& settings) { settings.rules = "classic"; });
        hit(Qt::Key_Return);
        hit(Qt::Key_Space);
        QCOMPARE(controller().state(), State::Paused);
        hit(Qt::Key_Space);
        QCOMPARE(controller().state(), State::Running);
    }

    void restartActsAtOnceAndAStrayOneCanBeTakenBack()
    {
        hit(Qt::Key_Return);
        dropPieces(2);
        hit(Qt::Key_R);
        QCOMPARE(game().stats().pieces, 0);
        dropPieces(12);
        const Board board = game().board();
        hit(Qt::Key_R);
        hit(Qt::Key_R);
        QCOMPARE(controller().state(), State::Running);
        QCOMPARE(game().stats().pieces, 0);
        QCOMPARE(texts().filter("Backspace").size(), 1);
        hit(Qt::Key_Backspace);
        QCOMPARE(controller().state(), State::Paused);
        QVERIFY(game().board() == board);
        QVERIFY(texts().filter("Backspace").isEmpty());
        hit(Qt::Key_R);
        QCOMPARE(game().stats().pieces, 0);
        QVERIFY(stored().size() >= 2);
    }

    void aGameContinuesAfterLeavingAndAfterQuitting()
    {
        hit(Qt::Key_Return);
        dropPieces(3);
        hit(Qt::Key_Escape);
        QCOMPARE(page(), "startPage");
        const std::uint64_t left = game().checksum();
        launch();
        QVERIFY(texts().contains("Continue") && texts().contains("Modern · Marathon"));
        hit(Qt::Key_Return);
        QCOMPARE(page(), "playPage");
        QCOMPARE(controller().state(), State::Paused);
        QCOMPARE(game().checksum(), left);
    }

    void theLanguageSwitchesInMidGameAndIsKept()
    {
        hit(Qt::Key_Return);
        m_app->window.findChild<QAction*>("zh_TW")->trigger();
        QTRY_COMPARE(m_app->window.findChild<GameView*>()->figures().first().label, "分數");
        QCOMPARE(m_app->window.menuBar()->actions().first()->text(), "遊戲(&G)");
        hit(Qt::Key_L, Qt::ControlModifier);
        QTRY_COMPARE(m_app->window.windowTitle(), "Luofang");
        hit(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(controller().state(), State::Running);
        launch();
        QVERIFY(texts().contains("設定"));
    }

    void panelResultTableAndReplayAgree()
    {
        hit(Qt::Key_Return);
        dropPieces(200);
        const QList<Figure> panel = m_app->window.findChild<GameView*>()->figures();
        QTRY_VERIFY(texts().contains("Play again"));
        const GameRecord record = stored().front();
        const Game replayed =
            playedOut(m_app->services.history.replay(record.id)->players[0].recording);
        QCOMPARE(replayed.checksum(), game().checksum());
        for (const QString& value : {Names::number(record.score), Names::time(record.time)}) {
            QVERIFY(std::ranges::count(panel, value, &Figure::value) > 0);
            QVERIFY(!texts().filter(value).isEmpty());
        }

        hit(Qt::Key_Space);
        QCOMPARE(controller().state(), State::Over);
        hit(Qt::Key_W);
        QCOMPARE(page(), "replayPage");
        hit(Qt::Key_Escape);
        hit(Qt::Key_Y);
        QCOMPARE(controller().state(), State::Running);
    }

    void aPadWorksThePauseAndEndScreens()
    {
        PadNavigator pad;
        const auto push = [&](const char* button) {
            pad.deliver({PadEvent::Kind::Pressed, 0, button});
            pad.deliver({PadEvent::Kind::Released, 0, button});
        };
        push("a");
        push("start");
        QCOMPARE(controller().state(), State::Paused);
        push("a");
        QCOMPARE(controller().state(), State::Running);

        controller().resign();
        QTRY_VERIFY(texts().contains("Play again"));
        push("dpleft");
        push("a");
        QCOMPARE(page(), "startPage");
    }

    void aHintMarksTheGameAsAssisted()
    {
        hit(Qt::Key_Return);
        hit(Qt::Key_H);
        QVERIFY(texts().contains("With a hint, this game will not rank."));
        dropPieces(200);
        QVERIFY(!stored().front().ranked);
    }

    void droppedFilesOpen()
    {
        const auto drop = [this](const QString& file) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(test::sourcePath(file))});
            QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&m_app->window, &enter);
            QDropEvent event({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&m_app->window, &event);
        };
        drop("tests/formats/samples/retro-1.lfr");
        QCOMPARE(page(), "replayPage");
        drop("tests/formats/samples/rules-1.json");
        QCOMPARE(game().board().width(), 4);
        drop("LICENSE");
        QVERIFY(!texts().filter("not a Luofang replay").isEmpty());
    }

    void damagedSettingsAreSetAsideAndThePlayerTold()
    {
        m_app.reset();
        QVERIFY(writeFile(settingsPath(), "{broken"));
        m_app = std::make_unique<App>();
        m_app->window.show();
        QTRY_VERIFY(!texts().filter("not valid JSON").isEmpty());
        QCOMPARE(page(), "startPage");
    }

    void everyCommandHasAShortcutOfItsOwn()
    {
        QSet<QKeySequence> taken;
        for (const QAction* action : m_app->window.menuBar()->findChildren<QAction*>()) {
            if (action->objectName().isEmpty() || !action->objectName().front().isUpper())
                continue;
            QVERIFY2(!action->shortcuts().isEmpty(), qPrintable(action->objectName()));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!keys.isEmpty() && !taken.contains(keys),
                         qPrintable(action->objectName()));
                taken.insert(keys);
            }
        }
        QVERIFY(taken.size() > 20);
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
