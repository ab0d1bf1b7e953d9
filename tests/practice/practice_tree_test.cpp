#include "core/base/language.h"
#include "core/store/user_files.h"
#include "core/training/coming_pieces.h"
#include "core/training/sandbox_edits.h"
#include "cut_off.h"
#include "seated_page.h"
#include "tests/support/stored_files.h"
#include "ui/kit/theme.h"
#include "ui/pages/practice/album.h"
#include "ui/pages/practice/practice_page.h"

#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

using namespace luofang;

namespace {

constexpr auto boxAndWedge = "XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX";

struct Tinkerer : test::Seated<PracticePage> {
    void setUp(const QString& board, const QString& queue)
    {
        Setup setup = presetSetup("modern", "practice", 5);
        setup.position.board = *parseBoard(board);
        setup.position = withQueue(setup, *parseQueue(queue));
        sandbox().reset(setup);
    }
    void typeQueue(const QString& text) const
    {
        control(Qt::Key_2);
        auto* field = shown<QLineEdit>("queue");
        field->setFocus();
        field->setText(text);
        type({Qt::Key_Return});
    }
    [[nodiscard]] QStringList titles() const
    {
        QStringList all;
        for (const Album::Leaf& leaf : shown<Album>()->leaves())
            all << leaf.title;
        return all;
    }
    [[nodiscard]] QString inSight() const { return queueText(sandbox().game().piecesInSight()); }
};

} // namespace

class PracticeTreeTest : public QObject {
    Q_OBJECT

    std::optional<test::PlayerHome> m_home;

private slots:
    void initTestCase() { applyTheme(ThemeId::Ink); }
    void init()
    {
        m_home.emplace();
        setLanguage("en");
    }

    void branchesAreWalkedNamedDeletedAndKept()
    {
        QString first;
        {
            Tinkerer p;
            p.setUp("", "OIT");
            p.type({Qt::Key_Space, Qt::Key_Space});
            first = p.rows();
            p.type({Qt::Key_Backspace, Qt::Key_Space});
            QCOMPARE(p.sandbox().tree().branches().size(), 1U);
            p.type({Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Space});
            p.type({Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Space});
            p.control(Qt::Key_4);
            QCOMPARE(p.titles(), (QStringList{"Branch 1", "Branch 2", "Branch 3"}));
            p.control(Qt::Key_PageUp);
            QCOMPARE(p.rows(), "__IIII____/____OO____/____OO____");
            p.click("removeBranch");
            QCOMPARE(p.titles(), (QStringList{"Branch 1", "Branch 3"}));
            p.shown<Album>()->setCurrentRow(0);
            QCOMPARE(p.rows(), first);
            p.click("nameBranch");
            p.answer("<i>居中</i>");
            QTest::keyClick(p.shown<QSlider>("steps"), Qt::Key_Left);
        }
        Tinkerer p;
        p.control(Qt::Key_4);
        QCOMPARE(p.titles(), (QStringList{"<i>居中</i>", "Branch 3"}));
        QCOMPARE(p.rows(), "____OO____/____OO____");
        p.control(Qt::Key_Y);
        QCOMPARE(p.rows(), first);
    }

    void aNamedBranchOutlivesANewBoardAndADamagedPosition()
    {
        {
            Tinkerer p;
            p.setUp("", "O");
            p.type({Qt::Key_Space});
            p.sandbox().renameBranch(0, "kept");
            p.page.openEmpty();
        }
        QVERIFY(writeFile(practicePath(), "{"));
        Tinkerer p;
        p.control(Qt::Key_4);
        QCOMPARE(p.titles(), (QStringList{"kept", "Branch 2"}));
        QCOMPARE(p.shown<Album>()->leaves().front().picture.filledCount(), 4);
    }

    void aHoldBeforeQuittingStaysInItsRun()
    {
        {
            Tinkerer p;
            p.type({Qt::Key_Space, Qt::Key_Space, Qt::Key_C});
        }
        Tinkerer p;
        QVERIFY(p.sandbox().tally().pieces == 2 && p.sandbox().game().state().hold);
        p.type({Qt::Key_R});
        QCOMPARE(p.rows(), "");
    }

    void aShortBranchIsSavedWholeBesideALongOne()
    {
        {
            Tinkerer p;
            for (int bag = 0; bag < 250; ++bag)
                dealNewBag(p.sandbox());
            p.sandbox().goToStep(60);
            p.type({Qt::Key_Space});
        }
        Tinkerer p;
        QCOMPARE(p.sandbox().tree().line().size(), 62U);
    }

    void undoCanBeRebound()
    {
        Tinkerer p;
        p.settings.update([](Settings& s) { s.controls.keys[indexOf(Action::Undo)] = {"KeyU"}; });
        p.type({Qt::Key_Space, Qt::Key_Backspace});
        QCOMPARE(p.sandbox().tally().pieces, 1);
        p.type({Qt::Key_U});
        QCOMPARE(p.sandbox().tally().pieces, 0);
    }

    void oneKeyDealsANewBagOnTheSameBoard()
    {
        Tinkerer p;
        p.setUp(boxAndWedge, "");
        QSet<QString> deals;
        for (int bag = 0; bag < 8; ++bag) {
            p.type({Qt::Key_Space, Qt::Key_B});
            QCOMPARE(p.rows(), boxAndWedge);
            QCOMPARE(p.sandbox().game().leftInBag(), 6);
            deals << p.inSight();
        }
        QVERIFY(deals.size() > 4);
    }

    void aPatternIsCountedAndDealtFrom()
    {
        Tinkerer p;
        p.setUp(boxAndWedge, "");
        p.typeQueue("*p4");
        QTRY_COMPARE_WITH_TIMEOUT(p.said("queueFault"),
                                  "514 of its 840 queues give a perfect clear: 61.19%.", 30'000);
        p.typeQueue("*!,*!");
        QVERIFY(p.said("queueFault").contains("25401600"));
        p.typeQueue("T,[SZ]!");
        p.control(Qt::Key_1);
        for (int bag = 0; bag < 6; ++bag) {
            p.type({Qt::Key_B});
            QVERIFY(p.inSight().startsWith("TSZ") || p.inSight().startsWith("TZS"));
        }
    }

    void garbageRisesAtOnceOrWaitsForALock()
    {
        Tinkerer p;
        p.setUp("", "OO");
        p.control(Qt::Key_2);
        p.shown<QSpinBox>("garbageRows")->setValue(1);
        p.shown<QSpinBox>("garbageHole")->setValue(1);
        p.click("raiseGarbage");
        QCOMPARE(p.rows(), "_XXXXXXXXX");
        p.shown<QSpinBox>("garbageHole")->setValue(10);
        p.click("queueGarbage");
        QCOMPARE(p.rows(), "_XXXXXXXXX");
        QCOMPARE(p.sandbox().game().state().garbage.rows(), 1);
        p.control(Qt::Key_1);
        p.type({Qt::Key_Space});
        QCOMPARE(p.rows(), "____OO____/____OO____/_XXXXXXXXX/XXXXXXXXX_");
        p.type({Qt::Key_Backspace});
        QCOMPARE(p.sandbox().game().state().garbage.rows(), 1);
    }

    void positionsAreSavedWithANote()
    {
        QString pieces;
        {
            Tinkerer p;
            p.setUp(boxAndWedge, "TJIL");
            pieces = p.inSight();
            p.control(Qt::Key_S);
            p.answer("盒子 & wedge");
            p.page.openEmpty();
        }
        Tinkerer p;
        p.control(Qt::Key_5);
        QTRY_COMPARE(p.titles(), QStringList{"盒子 & wedge"});
        p.click("openPosition");
        QCOMPARE(p.rows(), boxAndWedge);
        QCOMPARE(p.inSight(), pieces);
    }

    void theLibraryDoesNotWaitForItsFile()
    {
        {
            Tinkerer p;
            const auto otherCopy = lockForChange(positionsPath());
            QVERIFY(otherCopy);
            for (const char* note : {"first", "second"}) {
                p.control(Qt::Key_S);
                p.answer(note);
            }
            QCOMPARE(p.titles(), (QStringList{"second", "first"}));
            QVERIFY(!QFileInfo::exists(positionsPath()));
        }
        Tinkerer p;
        p.control(Qt::Key_5);
        QTRY_COMPARE(p.titles(), (QStringList{"second", "first"}));
    }

    void theFinderListsSolutionsToChooseFrom()
    {
        Tinkerer p;
        p.setUp(boxAndWedge, "TIJL");
        p.control(Qt::Key_F);
        QTRY_VERIFY_WITH_TIMEOUT(p.said("solutionCount").endsWith("in all."), 30'000);
        const std::vector<Album::Leaf> leaves = p.shown<Album>()->leaves();
        QVERIFY(leaves.size() > 1);
        p.control(Qt::Key_Return);
        p.shown<Album>()->setCurrentRow(static_cast<int>(leaves.size()) - 1);
        QString order;
        for (int step = 1; step <= 3; ++step) {
            p.control(Qt::Key_Return);
            QTRY_COMPARE(p.sandbox().tally().pieces, step);
            order += letterOf(p.sandbox().locks().back().piece.type);
        }
        QCOMPARE(order, leaves.back().caption);
        QCOMPARE(p.rows(), "");
    }

    void aLongListOfSolutionsIsAllThatScrolls()
    {
        Tinkerer p;
        p.setUp("XXX_______/XXX_______/XXX_______/XXX_______", "TIJLOSZT");
        p.control(Qt::Key_F);
        QTRY_VERIFY_WITH_TIMEOUT(p.said("solutionCount").endsWith("in all."), 30'000);
        const Album* list = p.shown<Album>();
        QVERIFY(list->count() > 8);
        QTRY_VERIFY(p.fits());
        const int height = list->height();
        p.page.resize(800, 700);
        QTRY_VERIFY(list->height() > height);
    }

    void theFinderGivesChancesForThePiecesInSight()
    {
        Tinkerer p;
        p.settings.update([](Settings& s) { s.look.previews = 1; });
        p.setUp(boxAndWedge, "TJIL");
        p.click("inSight");
        p.control(Qt::Key_F);
        QTRY_VERIFY_WITH_TIMEOUT(
            p.said("advice").contains(QRegularExpression(R"(move: \d\d\.\d%)")), 30'000);
        QVERIFY(!p.titles().empty());
    }

    void readsTheFrozenSamples()
    {
        for (const auto& [name, path] : {std::pair("practice-1.json", practicePath()),
                                         std::pair("branches-1.json", practiceTreePath()),
                                         std::pair("positions-1.json", positionsPath())})
            QVERIFY(writeFile(path,
                              test::contentOf(test::sourcePath("tests/practice/samples/") + name)));
        Tinkerer p;
        p.control(Qt::Key_4);
        QVERIFY(p.titles().contains("居中"));
        p.control(Qt::Key_5);
        QTRY_COMPARE(p.titles(), QStringList{"盒子"});
        p.click("openPosition");
        QCOMPARE(p.rows(), boxAndWedge);
        QCOMPARE(p.sandbox().extras().pattern, "*p4");
        QCOMPARE(p.sandbox().extras().waiting.rows(), 4);
    }

    void nothingIsCutOff()
    {
        for (const char* language : {"en", "zh_CN"}) {
            setLanguage(language);
            Tinkerer p;
            p.control(Qt::Key_S);
            p.answer("a note");
            for (const Qt::Key tab : {Qt::Key_4, Qt::Key_5}) {
                p.control(tab);
                QCOMPARE(test::cutOffAtAnySize(p.page), "");
            }
        }
    }
};

QTEST_MAIN(PracticeTreeTest)
#include "practice_tree_test.moc"
