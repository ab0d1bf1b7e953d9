// What the window does about ended games, and about trouble with the player's files.

#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"
#include "ui/board/game_view.h"
#include "ui/pages/review/review_page.h"
#include "ui/text/names.h"
#include "window_fixture.h"

#include <QMessageBox>

using namespace luofang;
using namespace luofang::test;

class KeepingGamesTest : public WindowFixture {
    Q_OBJECT

    void play(const GameChoice& choice) { m_app->window.navigator().play(choice); }
    static GameChoice withoutCountdown(const QString& mode)
    {
        GameChoice choice{*findRules("modern"), *findMode(mode), 1};
        choice.mode.countdown = {};
        return choice;
    }
    [[nodiscard]] QString best() const
    {
        const QList<Figure> figures = m_app->window.findChild<GameView*>()->figures();
        return std::ranges::find(figures, "Best", &Figure::label)->value;
    }
    void relaunchWith(const QString& path, const QByteArray& content)
    {
        m_app.reset();
        QVERIFY(writeFile(path, content));
        m_app = std::make_unique<App>();
        m_app->window.show();
    }

private slots:
    void init() { launchInNewHome(); }
    void cleanup() { m_app.reset(); }

    void aGameThatEndsOnALockedHistoryIsStoredOnce()
    {
        QVERIFY(History().add(SampleGame{.setup = presetSetup("modern", "zen")}.replay()));
        {
            const OtherProgram other(historyPath());
            QVERIFY(other.run("BEGIN IMMEDIATE"));
            hit(Qt::Key_Return);
            dropPieces(200);
            hit(Qt::Key_R);
            QVERIFY(m_app->window.close());
            m_app.reset();
        }
        launch();
        QTRY_COMPARE(History().all()->size(), 2U);
        QCOMPARE(game().stats().pieces, 0);
        launch();
        QCOMPARE(stored().size(), 2U);
    }

    void quittingAsksIfNothingCanBeWritten()
    {
        // A file where the folder should be fails every write, for root too.
        const QString obstacle = m_home->folder();
        QVERIFY(writeFile(obstacle, {}));
        hit(Qt::Key_Return);
        controller().press(Key::HardDrop);
        controller().resign();
        QVERIFY(!m_app->window.close());
        QTRY_VERIFY(texts().contains("Quit anyway"));
        QVERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())
                    ->text()
                    .contains("If you quit now"));
        qDeleteAll(m_app->window.findChildren<QMessageBox*>());

        QVERIFY(QFile::remove(obstacle));
        QVERIFY(m_app->window.close());
        m_app.reset();
        QCOMPARE(History().all()->size(), 1U);
        QVERIFY(!SavedGame().hasLeftover());
    }

    void aGameRanksInAHistoryThatWasDamaged()
    {
        hit(Qt::Key_Return);
        m_app->services.history.flush();
        QVERIFY(writeFile(historyPath(), "These are no scores."));
        controller().press(Key::HardDrop);
        controller().resign();
        QTRY_VERIFY(texts().contains("Play again"));
        QTRY_VERIFY(!texts().filter("is damaged").isEmpty());
        QTRY_COMPARE(History().all()->size(), 1U);
        m_app->window.findChild<QMessageBox*>()->accept();
        QTRY_VERIFY(texts().contains("A new personal best!"));
    }

    void toppingOutBeforeTheTimeIsNoBest()
    {
        for (const char* mode : {"ultra", "daily"}) {
            play(withoutCountdown(mode));
            m_app->services.history.flush();
            dropPieces(200);
            QTRY_VERIFY(texts().contains("Game over"));
            QVERIFY(texts().filter("personal best").isEmpty());
            QCOMPARE(best(), "0");
        }
    }

    void thePanelShowsANewBestTime()
    {
        GameChoice choice = withoutCountdown("sprint");
        choice.rules.field.width = 4;
        choice.mode.goalLines = 1;
        SampleGame slow{.setup = choice.setup({}), .pieces = 1, .outcome = Outcome::Finished};
        slow.pace = Millis{600'000};
        slow.setup.mode.gravity = choice.mode.gravity = false;
        QVERIFY(History().add(slow.replay()));
        for (choice.seed = 0; Game(choice.setup({})).piece()->type != PieceType::I;)
            ++*choice.seed;
        play(choice);
        QTRY_COMPARE(best(), Names::time(Millis{600'000}));
        hit(Qt::Key_Space);
        QTRY_VERIFY(texts().contains("A new personal best!"));
        QCOMPARE(best(), Names::time(game().now()));
    }

    void anotherGameStartsWithEnterAndIsNamedFirst()
    {
        hit(Qt::Key_Return);
        dropPieces(12);
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Return})
            hit(key);
        QVERIFY(texts().contains("Classic · Marathon"));
        QVERIFY(!texts().filter("Modern · Marathon would end").isEmpty());
        hit(Qt::Key_Return);
        QCOMPARE(game().rules().id, "classic");
        QCOMPARE(stored().front().pieces, 12);
    }

    void onlyThePlayersOwnReplaysBecomeDrills()
    {
        const Replay replay =
            SampleGame{.setup = presetSetup("modern", "marathon", 1), .pieces = 8}.replay();
        const QString file = *m_home / "game.lfr";
        QVERIFY(saveReplay(file, replay));
        for (const bool isOwn : {false, true}) {
            QVERIFY(!isOwn || History().add(replay));
            QVERIFY(m_app->window.documents().open(file));
            hit(Qt::Key_V);
            QTRY_VERIFY_WITH_TIMEOUT(m_app->window.findChild<ReviewPage*>()->isComplete(), 30'000);
            QCOMPARE(QFileInfo::exists(drillsPath()), isOwn);
        }
    }

    void movesFromBeforeTakingOverAreNoDrills()
    {
        Replay replay = SampleGame{
            .setup = presetSetup("modern", "marathon", 1),
            .pieces = 8,
            .outcome = {}}.replay();
        Recording& recording = replay.players[0].recording;
        recording.inputs.push_back({recording.end, InputKind::TakeOver});
        QCOMPARE(piecesInherited(recording), 8);
        m_app->window.navigator().review(replay);
        QTRY_VERIFY_WITH_TIMEOUT(m_app->window.findChild<ReviewPage*>()->isComplete(), 30'000);
        QVERIFY(!QFileInfo::exists(drillsPath()));
    }

    void cutCustomRulesAreToldOf()
    {
        const QByteArray cut = formatRules(*findRules("wide")).left(200);
        relaunchWith(customRulesPath(), cut);
        QTRY_VERIFY(!texts().filter("custom-rules.json is damaged").isEmpty());
        QCOMPARE(setAsideFrom(customRulesPath()), QByteArrayList{cut});
    }

    void troubleWithTheSettingsIsToldInTheirLanguage()
    {
        relaunchWith(settingsPath(),
                     R"({"version": 1, "language": "zh_CN", "look": {"theme": "x"}})");
        QTRY_VERIFY(!texts().filter("look.theme").isEmpty());
        const QString message = texts().filter("look.theme").first();
        QVERIFY2(message.contains("损坏") && !message.contains("must be"), qPrintable(message));
    }
};

QTEST_MAIN(KeepingGamesTest)
#include "keeping_games_test.moc"
