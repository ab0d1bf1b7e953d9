#include "core/base/language.h"
#include "core/coach/coach_words.h"
#include "cut_off.h"
#include "seated_page.h"
#include "tests/support/test_home.h"
#include "ui/kit/theme.h"
#include "ui/pages/learn/finesse_screen.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/learn/puzzle_list.h"

#include <QSignalSpy>
#include <QTabBar>

using namespace luofang;

namespace {

struct Learn : test::Seated<LearnPage> {
    /// Presses the default key for a game key; `Down` until the piece has landed.
    void press(Key key) const
    {
        constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Up,
                                  Qt::Key_Z,    Qt::Key_A,     Qt::Key_C,    Qt::Key_Space};
        for (int taps = tapsFor(key, sandbox().game()); taps > 0; --taps)
            type({keys[indexOf(key)]});
    }
    void solve(const Puzzle& puzzle) const
    {
        for (const Key key : puzzle.solution)
            press(key);
    }
};

bool isSaved(const QString& id)
{
    LessonProgress progress;
    return progress.load() && progress.isSolved(id);
}

} // namespace

class LearnPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(ThemeId::Ink); }
    void init()
    {
        m_home.emplace();
        setLanguage("en");
    }

    void theTutorialIsPlayedThroughByKeys()
    {
        Learn p;
        QSignalSpy left(&p.page, &Page::left);
        p.type({Qt::Key_Return});
        for (const Puzzle& lesson : tutorialChapter().puzzles) {
            QVERIFY(!p.stage().marks().empty() && !p.said("tip").contains('{'));
            p.solve(lesson);
            QCOMPARE(p.said("result"), "Solved!");
            QVERIFY(isSaved(lesson.id));
            p.type({Qt::Key_Space});
        }
        QCOMPARE(p.shown("tutorial")->text(), "Play again");
        QCOMPARE(left.size(), 0);
        p.type({Qt::Key_Escape});
        QCOMPARE(left.size(), 1);
    }

    void enterGoesOnAfterAResultUnlessItIsACommand()
    {
        Learn p;
        p.page.showTutorial();
        p.type({Qt::Key_Space});
        const QString first = p.said("tip");
        p.type({Qt::Key_Return});
        QVERIFY(p.said("tip") != first);

        const QString second = p.said("tip");
        p.settings.update([](Settings& s) {
            s.controls.keys[indexOf(Action::Clockwise)] = {"ArrowUp"};
            s.controls.keys[indexOf(Action::Restart)] = {"Enter"};
        });
        p.solve(tutorialChapter().puzzles[1]);
        QCOMPARE(p.said("result"), "Solved!");
        p.type({Qt::Key_Return});
        QCOMPARE(p.said("result"), "");
        QCOMPARE(p.said("tip"), second);
    }

    void upAndDownFollowTheRowsOfTheMenu()
    {
        Learn p;
        const auto after = [&](std::initializer_list<Qt::Key> keys) {
            p.type(keys);
            return QApplication::focusWidget();
        };
        QCOMPARE(after({Qt::Key_Down}), p.shown("openers"));
        QCOMPARE(after({Qt::Key_Right, Qt::Key_Right}), p.shown("combos"));
        QCOMPARE(after({Qt::Key_Up}), p.shown("finesse")); // there are no drills
        QCOMPARE(after({Qt::Key_Down, Qt::Key_Down}), p.page.findChild<QTabBar*>());
        auto* list = p.page.findChild<PuzzleList*>();
        QCOMPARE(after({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up}), list);
        QCOMPARE(after({Qt::Key_Up}), p.page.findChild<QTabBar*>());
    }

    void theTutorialNamesThePlayersOwnKeys()
    {
        Learn p;
        p.page.showTutorial();
        QVERIFY(p.said("tip").contains("[Space]"));
        p.settings.update(
            [](Settings& s) { s.controls.keys[indexOf(Action::HardDrop)] = {"KeyM"}; });
        QVERIFY(p.said("tip").contains("[M]"));
        setLanguage("zh_CN");
        QTRY_VERIFY(p.said("tip").contains("按 [M]"));

        p.settings.update([](Settings& s) { s.look.sideways = true; });
        p.click("next");
        QVERIFY(p.said("tip").contains("[↑]"));
        const int column = p.sandbox().game().piece()->origin.x;
        p.type({Qt::Key_Up});
        QCOMPARE(p.sandbox().game().piece()->origin.x, column - 1);
    }

    void aMisplacedPieceIsToldAtOnceAndAnotherWayIsOutlined()
    {
        Learn p;
        p.page.showTutorial();
        p.click("next");
        p.type({Qt::Key_Space});
        QVERIFY(p.said("result").contains("out of reach now. Undo, or press [R]"));
        p.type(
            {Qt::Key_R, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space});
        QCOMPARE(p.said("result"), "");
        QCOMPARE(p.stage().marks().at(0).cells.front(), (Point{0, 0}));
    }

    void aPuzzleIsFailedUndoneAndSolved()
    {
        const Puzzle& puzzle = puzzleChapters()[0].puzzles[0];
        {
            Learn p;
            p.shown<PuzzleList>()->setFocus();
            p.type({Qt::Key_Return});
            QVERIFY(p.said("tip").isEmpty() && p.stage().marks().empty());
            p.type({Qt::Key_Space, Qt::Key_Space});
            QVERIFY(p.said("result").startsWith("Not quite") && !isSaved(puzzle.id));
            p.control(Qt::Key_Z);
            p.control(Qt::Key_Z);
            p.type({Qt::Key_H});
            QVERIFY(!p.said("tip").isEmpty() && !p.stage().marks().empty());
            p.solve(puzzle);
            QCOMPARE(p.said("result"), "Solved!");
        }
        const Learn later;
        QCOMPARE(later.shown<PuzzleList>()->currentRow(), 1);
        QVERIFY(later.shown<QTabBar>()->tabText(0).contains("1/"));
    }

    void aWatchedSolutionPlaysOutAndDoesNotCount()
    {
        const Puzzle& puzzle = puzzleChapters()[0].puzzles[0];
        Learn p;
        emit p.shown<PuzzleList>()->chosen(0);
        p.click("solution");
        p.type({Qt::Key_Left, Qt::Key_Left});
        QTRY_VERIFY(p.said("result").startsWith("That is one way"));
        QCOMPARE(p.sandbox().tally().lines, puzzle.goal.lines);
        QVERIFY(!isSaved(puzzle.id));
        p.type({Qt::Key_R});
        p.solve(puzzle);
        QVERIFY(isSaved(puzzle.id));
    }

    void theTrainerRepeatsAFaultAndSavesTheStreak()
    {
        Learn p;
        p.settings.update([](Settings& s) { s.handling.arr = Millis{0}; });
        p.click("finesse");
        const FinesseTrainer& trainer = p.shown<FinesseScreen>()->trainer();
        const auto playShortest = [&] {
            for (const Stroke stroke : Strokes(trainer.target().keys)) {
                if (!stroke.toWall) {
                    p.press(stroke.key);
                    continue;
                }
                const Qt::Key arrow = stroke.key == Key::Left ? Qt::Key_Left : Qt::Key_Right;
                QTest::keyPress(&p.stage(), arrow);
                QTRY_VERIFY(p.sandbox().game().state().timers.charged);
                QTest::keyRelease(&p.stage(), arrow);
                QTest::qWait(15);
            }
            p.press(Key::HardDrop);
        };
        const FinesseTarget first = trainer.target();
        p.type({Qt::Key_Up, Qt::Key_Z});
        playShortest();
        QCOMPARE(p.said("result"), "2 presses too many.");
        QVERIFY(p.said("keys").contains(CoachWords::keys(first.keys)));
        QVERIFY(trainer.target().cells == first.cells && p.rows().isEmpty());
        for (int i = 0; i < 3; ++i)
            playShortest();
        QCOMPARE(trainer.streak(), 2);
        p.type({Qt::Key_Escape});
        LessonProgress saved;
        QVERIFY(saved.load());
        QCOMPARE(saved.bestFinesseStreak(), 2);
    }

    void aFailedDrillComesBackAndAPassedOneDoesNot()
    {
        QVERIFY(!Learn().shown("drills")->isEnabled());
        QVERIFY(DrillDeck().add({test::quadDrill()}));
        Learn p;
        p.click("drills");
        p.type({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Space});
        DrillDeck deck;
        QVERIFY(deck.load());
        QCOMPARE(deck.cards().at(0).failures, 1);
        QCOMPARE(p.sandbox().tally().pieces, 0);

        p.type({Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
                Qt::Key_Space, Qt::Key_Space});
        QVERIFY(deck.load());
        QCOMPARE(deck.cards().at(0).passes, 1);
        QVERIFY(!p.shown("drills")->isEnabled());
    }

    void everyLessonFitsASmallWindowInEveryLanguage()
    {
        Learn p;
        for (const QString& language : languageIds()) {
            setLanguage(language);
            p.page.showTutorial();
            for (const Puzzle& lesson : tutorialChapter().puzzles) {
                QVERIFY2(p.fits(), qPrintable(language + lesson.id));
                p.click("next");
            }
        }
    }

    void noScreenIsCutOffDownToTheSmallestWindow()
    {
        QVERIFY(DrillDeck().add({test::quadDrill()}));
        Learn p;
        for (const QString& language : languageIds()) {
            setLanguage(language);
            for (const auto show : {&LearnPage::showMenu, &LearnPage::showTutorial,
                                    &LearnPage::showFinesse, &LearnPage::showDrills}) {
                (p.page.*show)();
                QCOMPARE(test::cutOffAtAnySize(p.page), "");
            }
        }
    }

private:
    std::optional<test::PlayerHome> m_home;
};

QTEST_MAIN(LearnPageTest)
#include "learn_page_test.moc"
