// What every page gets from the board stage, and the ways that lead through several pages.

#include "core/formats/presets.h"
#include "core/match/replay_player.h"
#include "core/match/series_controller.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/practice/practice_stage.h"
#include "ui/pages/replay/replay_page.h"
#include "ui/pages/review/review_page.h"
#include "ui/pages/solo/watch_page.h"
#include "ui/pages/versus/versus_page.h"
#include "ui/stage/board_layout.h"
#include "window_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QMessageBox>

using namespace luofang;
using namespace luofang::test;
using State = GameController::State;

class StagesTest : public WindowFixture {
    Q_OBJECT

    [[nodiscard]] Navigator& go() const { return m_app->window.navigator(); }
    [[nodiscard]] SeriesController& series() const { return go().page<VersusPage>().series(); }
    [[nodiscard]] qsizetype shownBoards() const
    {
        const auto views = m_app->window.findChildren<GameView*>();
        return std::ranges::count_if(views, &QWidget::isVisible);
    }
    void change(const std::function<void(Settings&)>& how) const
    {
        m_app->services.settings.update(how);
    }
    void backInTheWindow() const
    {
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        m_app->window.activateWindow();
        // A real desktop hands the focus to and fro as a dialog closes, which would pause a game.
        if (isWindows)
            QTest::qWait(500);
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window));
    }
    void startVersus(const VersusSettings& choice) const
    {
        change([&](Settings& settings) { settings.versus = choice; });
        go().showVersus();
        hit(Qt::Key_Return);
        series().controller().setRate(30);
        QTRY_VERIFY(series().controller().game(1).stats().pieces > 0);
        series().controller().setRate(1);
    }
    void click(const QString& text) const
    {
        for (QPushButton* button : m_app->window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == text)
                return button->click();
        }
        QFAIL(qPrintable(text));
    }

private slots:
    void init() { launchInNewHome(); }
    void cleanup() { m_app.reset(); }

    void boardsFitWithoutOverlapping()
    {
        for (const QSize room : {QSize(480, 360), QSize(1366, 700), QSize(700, 1200)}) {
            for (int count = 1; count <= mostSeats; ++count) {
                for (const bool featured : {false, true}) {
                    const auto places = arrangeBoards(room, count, featured);
                    QCOMPARE(std::ssize(places), count);
                    for (const BoardPlace& place : places) {
                        QVERIFY(QRect({}, room).adjusted(-1, -1, 1, 1).contains(place.area));
                        QVERIFY(place.area.height() >= 100);
                        const QRect inside = place.area.adjusted(1, 1, -1, -1);
                        QCOMPARE(std::ranges::count_if(places,
                                                       [&](const BoardPlace& other) {
                                                           return other.area.intersects(inside);
                                                       }),
                                 1);
                    }
                }
            }
        }
    }

    void reboundCommandsWorkOnEveryPage()
    {
        change([](Settings& settings) {
            settings.controls.keys[indexOf(Action::Pause)] = QStringList{"KeyO"};
            settings.controls.keys[indexOf(Action::Leave)] = QStringList{"KeyQ"};
        });
        const Replay replay =
            SampleGame{.setup = presetSetup("modern", "zen"), .pace = Millis{60'000}}.replay();

        go().watchComputer();
        hit(Qt::Key_P);
        QCOMPARE(go().page<WatchPage>().controller().state(), State::Running);
        hit(Qt::Key_O);
        QCOMPARE(go().page<WatchPage>().controller().state(), State::Paused);
        hit(Qt::Key_Q);
        QVERIFY(go().isAtStart());

        go().watch(replay);
        hit(Qt::Key_O);
        QVERIFY(!go().page<ReplayPage>().player().isPlaying());
        hit(Qt::Key_Q);
        QVERIFY(go().isAtStart());

        go().review(replay);
        hit(Qt::Key_Q);
        QVERIFY(go().isAtStart());

        go().show<LearnPage>();
        go().page<LearnPage>().showFinesse();
        Sandbox& sandbox = go().page<LearnPage>().findChild<PracticeStage*>()->sandbox();
        sandbox.setGravity(true);
        hit(Qt::Key_O);
        QVERIFY(sandbox.isPaused());
        hit(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!sandbox.isPaused());
    }

    void aModeIsLoadedFromDataAlone()
    {
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right})
            hit(key);
        QVERIFY(texts().contains("Seven rows."));
        hit(Qt::Key_Return);
        QCOMPARE(game().board().garbageRowCount(), 7);
        hit(Qt::Key_P);
        QVERIFY(texts().contains("Modern · Deep puddle"));
    }

    void survivalRanksByTheLongestTime()
    {
        for (const int pieces : {2, 5, 3})
            QVERIFY(History().add(
                SampleGame{.setup = presetSetup("modern", "survival"), .pieces = pieces}.replay()));
        QCOMPARE(History().best(presetSetup("modern", "survival"))->pieces, 5);
    }

    void aCrowdedRoundIsSavedPlayedOutAndStored()
    {
        startVersus({.level = 2, .firstTo = 3, .computers = 4, .rules = "league"});
        QCOMPARE(shownBoards(), 5);
        hit(Qt::Key_Space);
        change([](Settings& settings) { settings.versus = {}; });
        launch();
        hit(Qt::Key_Return);
        QCOMPARE(shownBoards(), 5);
        QCOMPARE(series().series().roundsToWin, 3);
        QCOMPARE(series().entrants()[4].role.level, 2);

        hit(Qt::Key_Return);
        series().controller().resign();
        QCOMPARE(series().controller().state(), State::Running);
        QTest::qWait(1500); // until keys that were meant for the last piece no longer count
        hit(Qt::Key_Return);
        QTRY_VERIFY(!texts().filter("wins the round").isEmpty());
        QCOMPARE(series().series().rounds(), 1);
        QCOMPARE(stored().at(0).opponent.value_or(""),
                 "Computer A, Computer B, Computer C, Computer D");
    }

    void aMatchOutlastsTheProgramBetweenItsRounds()
    {
        startVersus({.level = 1, .firstTo = 3});
        series().controller().resign();
        go().showStart();
        QVERIFY(texts().contains("Your match stands at 0 : 1"));

        // Then once more, with a round that has begun but has no piece in it.
        for (int start = 0; start < 2; ++start) {
            launch();
            QVERIFY(texts().contains("Your match stands at 0 : 1"));
            hit(Qt::Key_Return);
            QVERIFY((series().series() == Series{{0, 1}, 0, 3}));
            QCOMPARE(series().entrants()[1].role.level, 1);
            hit(Qt::Key_Return);
            QCOMPARE(series().controller().state(), State::Running);
        }
        hit(Qt::Key_Escape);
        click("End match");
        launch();
        QVERIFY(texts().filter("Your match").isEmpty());
        QCOMPARE(stored().size(), 1U);
    }

    void playingOnBetweenRoundsWarnsOfTheMatch()
    {
        startVersus({.level = 1, .firstTo = 3});
        series().controller().resign();
        go().watch(*series().round());
        hit(Qt::Key_Home);
        hit(Qt::Key_G);
        QVERIFY(!texts().filter("the match that you left would end").isEmpty());
    }

    void fiveBotsAreWatchedLiveAndAsAReplay()
    {
        startVersus({.computers = 4, .watches = true});
        QCOMPARE(shownBoards(), 5);
        QTRY_VERIFY(series().controller().game(0).stats().pieces > 0);
        hit(Qt::Key_Return);
        QCOMPARE(series().controller().state(), State::Over);
        QVERIFY(stored().empty());

        QVERIFY(m_app->window.documents().open(sourcePath("tests/match/samples/five-2.lfr")));
        QCOMPARE(shownBoards(), 5);
        hit(Qt::Key_End);
        QCOMPARE(go().page<ReplayPage>().player().game(4).state().outcome, Outcome::Won);
    }

    void aReplayShowsItsWholeTitle()
    {
        Replay replay = SampleGame{}.replay();
        replay.players[0].name = "Someone with a long name";
        go().watch(replay);
        const auto* title = go().page<ReplayPage>().findChild<QLabel*>("title");
        for (const int width : {800, 1400, 800}) {
            m_app->window.resize(width, 600);
            QTRY_COMPARE(title->wordWrap(), width == 800);
            QTRY_VERIFY(title->width() >= title->fontMetrics().horizontalAdvance(title->text()));
        }
    }

    void playersOfOneNameAreToldApart()
    {
        Replay round = *loadReplay(sourcePath("tests/match/samples/duel-1.lfr"));
        for (Replay::Player& player : round.players)
            player.name = "Luofang 1";
        go().watch(round);
        QVERIFY(texts().contains("Luofang 1 #1") && texts().contains("Luofang 1 #2"));
        hit(Qt::Key_V);
        QTRY_VERIFY(texts().contains("Luofang 1 #2"));
    }

    void theScoreHasPaperBehindItOnAGreenScreen()
    {
        change([](Settings& settings) { settings.look.background = Background::Green; });
        startVersus({});
        const auto* banner = m_app->window.findChild<QWidget*>("scoreBanner");
        const QImage picture = m_app->window.grab().toImage();
        const auto colorAt = [&](int x) {
            return picture.pixelColor(banner->mapTo(&m_app->window, QPoint(x, 2)));
        };
        QCOMPARE(colorAt(banner->width() / 2), currentTheme().window);
        QVERIFY(colorAt(2) != currentTheme().window);
    }

    void aClosingRollChangesNoFigure()
    {
        // With this seed the second piece is an I, which clears a line and ends the last level.
        GameChoice choice{*findRules("master"), *findMode("marathon"), 1};
        choice.rules.field.width = 4;
        choice.rules.levels.highestStart = 0;
        choice.rules.levels.last = 2;
        choice.rules.grades.checkpoints = {{2, 1, Millis{600'000}}};
        go().play(choice);
        controller().setRate(5);
        controller().press(Key::Down);
        QTRY_VERIFY(game().state().roll.hasBegun());
        QVERIFY(!texts().filter("closing roll").isEmpty());
        const QList<Figure> earned = Figures::of(game());
        QTRY_VERIFY(game().stats().pieces > game().result().pieces);
        QCOMPARE(Figures::keysPerPiece(game()).value, earned.last().value);
        QCOMPARE(Figures::score(game()).value, earned.first().value);
    }

    void aReleasedRoundGoesOnWithTheScoreInTheSettings()
    {
        Replay round = *loadReplay(sourcePath("tests/match/samples/duel-1.lfr"));
        for (Replay::Player& player : round.players)
            player.recording = cutShort(player.recording, 0, {});
        change([](Settings& settings) {
            settings.versus = {.level = 6, .firstTo = 3, .wins = {2, 1}, .roundSeed = 7};
        });
        go().page<VersusPage>().takeUp(round);
        QVERIFY((series().series() == Series{{2, 1}, 0, 3}));
        QCOMPARE(series().entrants()[1].role.level, 6);
    }

    void aLostRoundIsImportedWatchedReviewedAndPlayedOn()
    {
        const QString file = sourcePath("tests/import/samples/match.ttrm");
        const QString loser = ImportedMatch::load(file)->rounds[0][1].name;
        QVERIFY(m_app->window.documents().open(QStringList{file}));
        auto* names = m_app->window.findChild<QComboBox*>("names");
        QTRY_VERIFY(names->isVisible());
        names->setCurrentText(loser);
        click("&Watch");
        backInTheWindow();
        QCOMPARE(shownBoards(), 2);
        QCOMPARE(go().page<ReplayPage>().replay().players[0].name, loser);
        QCOMPARE(stored().size(), 2U);

        hit(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(go().page<ReviewPage>().isComplete(), 60'000);
        QCOMPARE(shownBoards(), 2);
        hit(Qt::Key_Home);
        hit(Qt::Key_G);
        click("The &recorded attacks");
        backInTheWindow();
        QVERIFY(texts().contains("Your turn"));
        hit(Qt::Key_Return);
        const Game& own = series().controller().game();
        QTRY_COMPARE(own.state().garbage.rows(), 3);
        QVERIFY(own.hasGravity());

        // The name is asked for once, and the games are kept once.
        QApplication::clipboard()->setText(QString::fromUtf8(contentOf(file)));
        go().showStart();
        hit(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(texts().contains("2 rounds can be watched"));
        QVERIFY(texts().filter("Which player").isEmpty());
        QCOMPARE(std::ranges::count(stored(), "tetrio", &GameRecord::rules), 2);
    }

    void theComputerTakesOverAnImportedBoard()
    {
        const Replay whole =
            *ImportedMatch::load(sourcePath("tests/import/samples/match.ttrm"))->replay(0, {});
        go().watch(whole);
        hit(Qt::Key_Home);
        hit(Qt::Key_G);
        click("The &computer");
        backInTheWindow();
        hit(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(series().controller().game(1).stats().keys > 0, 10'000);
        QVERIFY(decodeReplay(encodeReplay({{{{}, series().controller().match().recording(1)}}})));
    }
};

QTEST_MAIN(StagesTest)
#include "stages_test.moc"
