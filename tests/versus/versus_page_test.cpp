#include "core/base/language.h"
#include "core/store/settings_store.h"
#include "tests/tbp/mock_bots.h"
#include "ui/audio/audio.h"
#include "ui/kit/theme.h"
#include "ui/pages/versus/line_up.h"
#include "ui/pages/versus/versus_page.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using test::MockBot;
using State = GameController::State;

namespace {

/// A shown page, with settings of its own, and the rounds that it has handed over.
struct Table {
    explicit Table(const VersusSettings& choice)
    {
        settings.update([&](Settings& all) {
            all.versus = choice;
            all.sound.muted = true;
        });
        open();
    }

    void open()
    {
        page.reset();
        page = std::make_unique<VersusPage>(settings, audio, &window);
        QObject::connect(page.get(), &VersusPage::roundEnded,
                         [this](const Replay& replay) { rounds.push_back(replay); });
        page->resize(800, 570);
        page->show();
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    static void tap(Qt::Key key, int times = 1)
    {
        for (int i = 0; i < times; ++i) {
            QTest::keyClick(QApplication::focusWidget(), key);
            QTest::qWait(15);
        }
    }

    [[nodiscard]] GameController& controller() const { return page->series().controller(); }

    [[nodiscard]] bool skipCountdown() const
    {
        controller().setRate(30);
        const bool begun =
            QTest::qWaitFor([this] { return controller().game().piece().has_value(); });
        controller().setRate(1);
        return begun;
    }

    [[nodiscard]] bool loseBy(Qt::Key hardDrop) const
    {
        if (!skipCountdown())
            return false;
        for (int i = 0; i < 40 && controller().isInPlay(); ++i)
            tap(hardDrop);
        return QTest::qWaitFor([this] { return !text("heading").isEmpty(); });
    }

    /// Empty unless the label is shown.
    [[nodiscard]] QString text(const char* name) const
    {
        for (const auto* label : page->findChildren<QLabel*>(name)) {
            if (label->isVisible())
                return label->text();
        }
        return {};
    }

    void click(const QString& caption) const
    {
        QList<QPushButton*> buttons = page->findChildren<QPushButton*>();
        buttons.removeIf([&](QPushButton* b) { return !b->isVisible() || b->text() != caption; });
        QCOMPARE(buttons.size(), 1);
        QTest::mouseClick(buttons.first(), Qt::LeftButton);
    }

    QTemporaryDir folder;
    SettingsStore settings{folder.filePath("settings.json")};
    Audio audio{settings};
    std::vector<Replay> rounds;
    QWidget window;
    std::unique_ptr<VersusPage> page;
};

Outcome outcomeAt(const Replay& replay, int seat)
{
    return playedOut(replay.players.at(seat).recording).state().outcome;
}

} // namespace

class VersusPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(ThemeId::Ink); }
    void init() { setLanguage("en"); }

    void arrowsAloneSetUpAMatch()
    {
        const Table table({.level = 3, .firstTo = 2});
        Table::tap(Qt::Key_Up, 2);
        Table::tap(Qt::Key_Right);
        Table::tap(Qt::Key_Up, 5);
        Table::tap(Qt::Key_Right, 2);
        Table::tap(Qt::Key_Up);
        Table::tap(Qt::Key_Right);
        QVERIFY(!table.page->findChild<QWidget*>("level")->isVisible());
        Table::tap(Qt::Key_Left);
        Table::tap(Qt::Key_Return);
        QCOMPARE(table.settings.get().versus.firstTo, 3);
        QCOMPARE(table.settings.get().versus.level, 5);
        QVERIFY(table.controller().state() == State::Running);
        QVERIFY(table.skipCountdown());
        QTRY_VERIFY_WITH_TIMEOUT(table.controller().game(1).stats().pieces > 0, 10'000);
    }

    void aRestartFromACardGivesTheKeysBack()
    {
        const Table table({.level = 1, .firstTo = 2});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        Table::tap(Qt::Key_Escape);
        for (int card = 0; card < 3; ++card) {
            QVERIFY(!table.text("heading").isEmpty());
            Table::tap(Qt::Key_R);
            if (card > 0)
                Table::tap(Qt::Key_Y);
            QVERIFY(table.loseBy(Qt::Key_Space));
            QVERIFY(table.controller().game().stats().pieces > 5);
        }
    }

    void aRestartAsksOnceThereIsAScore()
    {
        const Table table({.level = 1, .firstTo = 2});
        const Series& score = table.page->series().series();
        Table::tap(Qt::Key_Return);
        QVERIFY(table.loseBy(Qt::Key_Space));
        Table::tap(Qt::Key_R, 2);
        QCOMPARE(table.text("heading"), "Restart the match?");
        Table::tap(Qt::Key_Escape);
        QCOMPARE(table.text("heading"), "You lose the round");

        Table::tap(Qt::Key_Return);
        Table::tap(Qt::Key_R);
        QVERIFY(table.controller().state() == State::Paused);
        Table::tap(Qt::Key_Return);
        QCOMPARE(table.text("heading"), "Paused");
        QCOMPARE(score.rounds(), 1);

        table.page->restart();
        Table::tap(Qt::Key_Y);
        QVERIFY(table.controller().state() == State::Running);
        QCOMPARE(score.rounds(), 0);
    }

    void twoFriendsPlayToARematch()
    {
        const Table table({.opponent = OpponentKind::Human, .firstTo = 2});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.loseBy(Qt::Key_Space));
        QCOMPARE(table.text("heading"), "Player 2 wins the round");
        Table::tap(Qt::Key_Return);
        QVERIFY(table.loseBy(Qt::Key_Return));
        QCOMPARE(table.text("heading"), "Player 1 wins the round");
        Table::tap(Qt::Key_Return);
        QVERIFY(table.loseBy(Qt::Key_Space));
        QCOMPARE(table.text("heading"), "Player 2 wins the match");
        QVERIFY(!table.page->runningRound());

        QCOMPARE(table.rounds.size(), 3U);
        const Replay& last = table.rounds.back();
        QVERIFY(outcomeAt(last, 0) == Outcome::ToppedOut && outcomeAt(last, 1) == Outcome::Won);
        QVERIFY(last.players[0].recording.setup == last.players[1].recording.setup);
        QVERIFY(last.players[0].recording.setup != table.rounds[0].players[0].recording.setup);
        QVERIFY(decodeReplay(encodeReplay(last)));

        QList<Replay> asked;
        const auto note = [&](const Replay& replay) { asked << replay; };
        connect(table.page.get(), &VersusPage::watchRequested, note);
        connect(table.page.get(), &VersusPage::reviewRequested, note);
        table.click("Watch the replay");
        Table::tap(Qt::Key_V);
        QVERIFY((asked == QList{last, last}));

        setLanguage("zh_CN");
        QTRY_COMPARE(table.text("heading"), "玩家 2 赢得比赛");
        table.click("再来一场");
        QVERIFY(table.controller().state() == State::Running);
        QVERIFY((table.page->series().series().wins == std::vector{0, 0}));
    }

    void keysMeantForTheLastPieceDoNotSkipTheResult()
    {
        const Table table({.opponent = OpponentKind::Human});
        Table::tap(Qt::Key_Return);
        const QSignalSpy stopped(table.page.get(), &VersusPage::roundPaused);
        table.controller().resign();
        QCOMPARE(stopped.size(), 1);
        for (int i = 0; i < 30; ++i) {
            Table::tap(Qt::Key_Space);
            Table::tap(Qt::Key_Return);
            QTest::qWait(20);
        }
        QVERIFY(table.controller().state() == State::Over);
        QTRY_COMPARE(table.text("heading"), "Player 2 wins the round");
        QVERIFY(table.rounds.empty());
    }

    void escapePausesAndThenLeaves()
    {
        const Table table({});
        const QSignalSpy left(table.page.get(), &Page::left);
        Table::tap(Qt::Key_Return);
        Table::tap(Qt::Key_Escape);
        QCOMPARE(table.text("heading"), "Paused");
        QVERIFY(left.isEmpty() && !table.controller().isWaiting());
        Table::tap(Qt::Key_P);
        QVERIFY(table.controller().state() == State::Running);
        Table::tap(Qt::Key_Escape, 2);
        QCOMPARE(left.size(), 1);
        QVERIFY(table.controller().state() == State::Paused);
    }

    void aSavedRoundGoesOnWithItsScore()
    {
        Table table({.level = 1, .firstTo = 3});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.loseBy(Qt::Key_Space));
        QCOMPARE(table.text("heading"), "You lose the round");
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        Table::tap(Qt::Key_Space, 2);
        const auto saved = table.page->runningRound();
        QVERIFY(saved);

        table.open();
        table.page->takeUp(*saved);
        QCOMPARE(table.text("heading"), "Paused");
        QVERIFY((table.page->series().series().wins == std::vector{0, 1}));
        Table::tap(Qt::Key_Return);
        Table::tap(Qt::Key_Space);
        QCOMPARE(table.controller().game().stats().pieces, 3);

        table.page->togglePause();
        table.click("End match");
        QCOMPARE(table.rounds.size(), 2U);
        QVERIFY(outcomeAt(table.rounds.back(), 0) == Outcome::Resigned);
        table.page->takeUp(table.rounds.back());
        QVERIFY(table.controller().state() == State::Idle);
    }

    void aHintMarksTheRoundAsAssisted()
    {
        const Table table({});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        Table::tap(Qt::Key_H);
        QTRY_VERIFY(table.controller().game().stats().assisted);
    }

    void aMissingProgramIsNamedBeforeTheMatch()
    {
        const Table table({.opponent = OpponentKind::Program, .program = "./no-such-bot --fast"});
        Table::tap(Qt::Key_Return);
        QCOMPARE(table.text("programFault"), "The program “./no-such-bot” was not found.");
        QVERIFY(table.controller().state() == State::Idle);
    }

    void aBrokenProgramForfeitsTheMatch()
    {
        const MockBot bot("flood-lines");
        const Table table(
            {.opponent = OpponentKind::Program, .program = bot.command(), .programMs = 1});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        QTRY_COMPARE(table.text("heading"), "You win the match");
        QCOMPARE(table.text("remark"), "Mock forfeits. It flooded its output.");
        QVERIFY(bot.isGone());
    }

    void aProgramRunsOnlyWhileItsPageIsInUse()
    {
        const MockBot bot("sound");
        const Table table(
            {.opponent = OpponentKind::Program, .program = bot.command(), .programMs = 1});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        QTRY_VERIFY(table.controller().game(1).stats().pieces > 0);
        table.page->hide();
        QVERIFY(table.controller().state() == State::Paused);
        QTRY_VERIFY(bot.isGone());

        const int pieces = table.controller().game(1).stats().pieces;
        table.page->show();
        QTRY_VERIFY(qobject_cast<QPushButton*>(QApplication::focusWidget()) != nullptr);
        Table::tap(Qt::Key_Return);
        QVERIFY(table.controller().state() == State::Running);
        QTRY_VERIFY(table.controller().game(1).stats().pieces > pieces);
    }

    void aReplayCannotNameAProgramToRun()
    {
        const MockBot bot("sound");
        Table table({.level = 9});
        Table::tap(Qt::Key_Return);
        QVERIFY(table.skipCountdown());
        Table::tap(Qt::Key_Space);
        Replay saved = *table.page->runningRound();
        saved.players[1].name = bot.command();
        table.page->takeUp(saved);
        const int pieces = table.controller().game(1).stats().pieces;
        table.page->togglePause();
        QTRY_VERIFY(table.controller().game(1).stats().pieces > pieces);
        QVERIFY(bot.processes().isEmpty());
    }
};

QTEST_MAIN(VersusPageTest)
#include "versus_page_test.moc"
