// What a player meets first: the start page, the result, and the ways in by pad or screen reader.

#include "core/formats/presets.h"
#include "core/training/puzzle.h"
#include "tests/support/sample_replay.h"
#include "ui/board/game_view.h"
#include "ui/input/pad_navigator.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/solo/play_figures.h"
#include "ui/pages/start/player_standing.h"
#include "ui/text/names.h"
#include "window_fixture.h"

#include <QAccessible>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSpinBox>

using namespace luofang;
using State = GameController::State;

class FirstMinutesTest : public test::WindowFixture {
    Q_OBJECT

    template <class Widget = QPushButton>
    [[nodiscard]] Widget* find(const char* name) const
    {
        return m_app->window.findChild<Widget*>(name);
    }

    void loseAGame()
    {
        dropPieces(200);
        QTRY_VERIFY(texts().contains("Play again"));
    }

    void finishDaily(int daysAgo)
    {
        Setup setup = presetSetup("modern", "daily");
        setup.seed = QDate::currentDate().addDays(-daysAgo).toString("yyyyMMdd").toULongLong();
        const test::SampleGame game{.setup = setup, .outcome = Outcome::Finished};
        QVERIFY(History().add(game.replay()));
    }

    /// As a screen reader finds it: from the window down.
    static QAccessibleInterface* spoken(QAccessibleInterface* parent, const QString& name)
    {
        for (int i = 0; i < parent->childCount(); ++i) {
            QAccessibleInterface* child = parent->child(i);
            if (child->text(QAccessible::Name) == name && child->role() != QAccessible::StaticText)
                return child;
            if (QAccessibleInterface* deeper = spoken(child, name))
                return deeper;
        }
        return nullptr;
    }

private slots:
    void init() { launchInNewHome(); }
    void cleanup() { m_app.reset(); }

    void aNewcomerIsLedThroughTheTutorialIntoAGame()
    {
        QTRY_VERIFY(texts().contains("First time? It takes two minutes"));
        find("learn")->click();
        QVERIFY(!m_app->window.findChild<LearnPage*>()->isAtMenu());
        for (std::size_t lesson = 0; lesson < tutorialChapter().puzzles.size(); ++lesson)
            find("next")->click();
        QCOMPARE(page(), "playPage");
        QCOMPARE(controller().state(), State::Running);
    }

    void theStartPageShowsTheBestAndTheStreak()
    {
        for (const int daysAgo : {1, 2, 4})
            finishDaily(daysAgo);
        hit(Qt::Key_Return);
        loseAGame();
        const QString best = "Modern · Marathon · best " + Names::number(game().stats().score);
        hit(Qt::Key_Escape);
        QTRY_VERIFY(texts().contains(best));
        QVERIFY(texts().contains("2 days in a row · today’s is waiting"));
        QVERIFY(texts().contains("4 games played"));
        QVERIFY(texts().contains("Lessons, puzzles and drills"));

        find("daily")->click();
        QCOMPARE(texts().filter("2 days in a row. Finish").size(), 1);
        hit(Qt::Key_Return);
        QVERIFY(game().mode().daily);
        QCOMPARE(m_app->services.settings.get().mode, "marathon");
    }

    void aStreakEndsWithADayLeftOut()
    {
        const QDate today(2027, 1, 1);
        PlayerStanding standing{.dailies = {today.addDays(-3), today.addDays(-2)}};
        QCOMPARE(standing.streak(today), 0);
        standing.dailies.insert({today.addDays(-1), today});
        QCOMPARE(standing.streak(today), 4);
    }

    void theNameTakesNoKeysFromAPlayerWhoIsStillTapping()
    {
        m_app->services.settings.update([](Settings& settings) { settings.playerName = "Mei"; });
        hit(Qt::Key_Return);
        loseAGame();
        QTRY_VERIFY(texts().contains("A new personal best!"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        for (int round = 0; round < 4; ++round) {
            for (const Qt::Key key :
                 {Qt::Key_Space, Qt::Key_Up, Qt::Key_Z, Qt::Key_Left, Qt::Key_C})
                hit(key);
        }
        QCOMPARE(controller().state(), State::Over);
        QCOMPARE(find<QLineEdit>("name")->text(), "Mei");
        QVERIFY(!find<QLineEdit>("name")->hasFocus());
        QCOMPARE(stored().front().name, "Mei");
    }

    void aNameIsTypedInChineseAndRemembered()
    {
        m_app->services.settings.update([](Settings& settings) { settings.playerName = "Mei"; });
        hit(Qt::Key_Return);
        loseAGame();
        QTRY_VERIFY(texts().contains("A new personal best!"));
        hit(Qt::Key_Tab);
        hit(Qt::Key_Space);
        auto* field = find<QLineEdit>("name");
        QCOMPARE(field->text(), "Mei");
        field->selectAll();
        QInputMethodEvent typed;
        typed.setCommitString("小明 ");
        QCoreApplication::sendEvent(field, &typed);
        hit(Qt::Key_R);
        QCOMPARE(controller().state(), State::Over);
        hit(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(controller().state(), State::Running);
        QCOMPARE(stored().front().name, "小明 r");
        controller().resume();
        loseAGame();
        QCOMPARE(field->text(), "小明 r");
    }

    void theScrollOfOneGameStaysOutOfTheNext()
    {
        hit(Qt::Key_Return);
        loseAGame();
        hit(Qt::Key_R);
        hit(Qt::Key_P);
        QVERIFY(texts().contains("Paused"));
        QVERIFY(!find<QWidget>("scroll")->isVisible());
    }

    void restartOnTheStartPagePlays()
    {
        hit(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(page(), "playPage");
        QCOMPARE(controller().state(), State::Running);
    }

    void troublesThatComeTogetherShareOneMessage()
    {
        emit m_app->services.history.failed("One.");
        QCoreApplication::processEvents();
        emit m_app->services.history.failed("Two.");
        QCoreApplication::processEvents();
        auto boxes = m_app->window.findChildren<QMessageBox*>();
        boxes.removeIf([](const QMessageBox* box) { return !box->isVisible(); });
        QCOMPARE(boxes.size(), 1);
        QCOMPARE(boxes.first()->text(), "One.\n\nTwo.");
        QCOMPARE(boxes.first()->windowTitle(), "Luofang");
    }

    void theScrollIsSavedAsAPicture()
    {
        hit(Qt::Key_Return);
        loseAGame();
        hit(Qt::Key_I);
        const QString path = *m_home / "scroll.png";
        emit m_app->window.findChild<QFileDialog*>()->fileSelected(path);
        QTRY_COMPARE(QImage(path).width(), 2400);
    }

    void aSprintHasItsSplitsAgainstTheBest()
    {
        Setup setup = presetSetup("modern", "sprint");
        setup.mode.countdown = {};
        setup.position.board = setup.rules.field.emptyBoard();
        for (int y = 0; y < 12; ++y) {
            for (int x = 0; x < 10; ++x)
                setup.position.board->set({x, y}, x == 5 ? Cell::Empty : Cell::O);
        }
        setup.position.queue = {PieceType::I, PieceType::I, PieceType::I};
        Game game(setup);
        for (int second = 1; second <= 3; ++second) {
            for (const Key key : {Key::Clockwise, Key::HardDrop}) {
                game.apply(Input::press(Millis{500 * second}, key));
                game.apply(Input::release(Millis{500 * second}, key));
            }
        }
        GameRecord best{.ranked = true, .splits = {Millis{1750}}};
        const QList<QStringList> rows{
            {"Lines", "10"}, {"Time", "0:01.500"}, {"Against your best", "-0.250"}};
        QCOMPARE(PlayFigures::splits(game, best), rows);
        QCOMPARE(PlayFigures::splits(game, std::nullopt), rows.first(2));
    }

    void thePlayerChoosesTheFigures()
    {
        hit(Qt::Key_Return);
        const auto labels = [this] {
            QStringList all;
            for (const Figure& figure : m_app->window.findChild<GameView*>()->figures())
                all << figure.label;
            return all.join(", ");
        };
        QCOMPARE(labels(), "Score, Best, Lines, Level, Time");
        m_app->services.settings.update([](Settings& settings) {
            settings.look.figures = {.best = false, .level = false, .time = false, .pace = true};
        });
        QCOMPARE(labels(), "Score, Lines, Pieces/s");
    }

    void handlingValuesCanBeTyped()
    {
        m_app->window.navigator().showSettings();
        const auto type = [this](const char* name, const QString& text) {
            auto* field = find<QSpinBox>(name);
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
            return m_app->services.settings.get().handling;
        };
        QCOMPARE(type("dasTyped", "117").das, Millis{117});
        QCOMPARE(type("dasTyped", "83.3 ms").das, Millis{83});
        QCOMPARE(type("dasTyped", "soon").das, Millis{83});
        QCOMPARE(type("arrTyped", "instant").arr, Millis{0});
        QCOMPARE(type("softDropTyped", "41").softDropFactor, 41);
        QCOMPARE(find<QSlider>("softDrop")->value(), 41);
        QVERIFY(find<QDialog>("settingsDialog")->isVisible());
    }

    void fullScreenHidesTheMenuBarDuringPlayAndKeepsItsKeys()
    {
        hit(Qt::Key_F11);
        QVERIFY(m_app->window.menuBar()->isVisible());
        hit(Qt::Key_Return);
        QVERIFY(!m_app->window.menuBar()->isVisible() && !slider()->isVisible());
        hit(Qt::Key_PageUp);
        QCOMPARE(game().stats().level, 2);
        hit(Qt::Key_F11);
        QTRY_VERIFY(m_app->window.menuBar()->isVisible() && slider()->isVisible());
    }

    void aScreenReaderFindsTheSliderAndThePickers()
    {
        find("choice")->click();
        QAccessibleInterface* window = QAccessible::queryAccessibleInterface(&m_app->window);
        QAccessibleInterface* speed = spoken(window, "Speed");
        QVERIFY(speed != nullptr && speed->valueInterface() != nullptr);
        QCOMPARE(speed->role(), QAccessible::Slider);
        QAccessibleInterface* mode = spoken(window, "Mode");
        QVERIFY(mode != nullptr);
        QCOMPARE(mode->role(), QAccessible::ComboBox);
        hit(Qt::Key_Right);
        QCOMPARE(mode->text(QAccessible::Value), "Sprint");
    }

    void aPadReachesEveryControl_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"language", "choice", "daily", "versus", "practice", "records", "settings",
              "Lessons and puzzles", "Your profile", "tutorial", "replay", "review"})
            QTest::newRow(way) << way;
    }
    void aPadReachesEveryControl()
    {
        QFETCH(const QString, way);
        Navigator& go = m_app->window.navigator();
        QTRY_VERIFY(texts().contains("First time? It takes two minutes"));
        if (way == "replay")
            go.watch(test::SampleGame{}.replay());
        else if (way == "review")
            go.review(test::SampleGame{}.replay());
        else if (way == "tutorial")
            find("learn")->click();
        else if (auto* command = m_app->window.findChild<QAction*>(way))
            command->trigger();
        else
            find(qPrintable(way))->click();
        QWidget* scope = QApplication::activeModalWidget();
        if (scope != nullptr)
            QVERIFY(QTest::qWaitForWindowActive(scope));
        else
            scope = go.currentPage();
        QTest::qWait(300);

        PadNavigator pad;
        QSet<QWidget*> reached;
        for (int push = 0; push < 80; ++push) {
            pad.deliver({PadEvent::Kind::Pressed, 0, "rightstick"});
            pad.deliver({PadEvent::Kind::Released, 0, "rightstick"});
            reached.insert(QApplication::focusWidget());
        }
        QVERIFY(reached.size() > 1);
        for (QAbstractButton* button : scope->findChildren<QAbstractButton*>()) {
            // The arrows lead through a group, and work the transport bar.
            const bool byArrows = button->autoExclusive() || button->group() != nullptr ||
                                  button->focusPolicy() == Qt::NoFocus;
            QVERIFY2(!button->isVisible() || !button->isEnabled() || byArrows ||
                         reached.contains(button),
                     qPrintable(button->objectName() + button->text()));
        }
    }
};

QTEST_MAIN(FirstMinutesTest)
#include "first_minutes_test.moc"
