#include "core/base/language.h"
#include "core/book/own_openers.h"
#include "core/coach/game_reviewer.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/store/user_files.h"
#include "core/training/four_wide.h"
#include "cut_off.h"
#include "seated_page.h"
#include "tests/support/stored_files.h"
#include "tests/training/pupil.h"
#include "ui/kit/theme.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/practice/album.h"
#include "ui/pages/trainers/clear_screen.h"
#include "ui/pages/trainers/opener_screen.h"

#include <QClipboard>
#include <QComboBox>
#include <QMessageBox>

using namespace luofang;

namespace {

struct Trainee : test::Seated<LearnPage> {
    /// With this soft drop, a whole move takes no time.
    Trainee()
    {
        settings.update([](Settings& s) { s.handling.softDropFactor = 0; });
    }

    [[nodiscard]] bool isPlaying() const
    {
        return QTest::qWaitFor(
            [this] { return shown<TrainerScreen>()->phase() == TrainerScreen::Phase::Playing; },
            60'000);
    }
    [[nodiscard]] bool isOver() const
    {
        return shown<TrainerScreen>()->phase() == TrainerScreen::Phase::Over;
    }
    void choose(const QString& name) const
    {
        QTest::keyClicks(shown<Album>(), name);
        type({Qt::Key_Return});
    }
    [[nodiscard]] bool buildOpener() const
    {
        for (int moves = 0; moves < 60 && !isOver(); ++moves) {
            const auto move =
                test::pupilsMove(shown<OpenerScreen>()->rehearsal(), sandbox().game());
            if (!move || !sandbox().place(move->type, move->cells))
                return false;
        }
        return isOver();
    }
    [[nodiscard]] bool clearBoard() const
    {
        const auto steps =
            findPerfectClear(sandbox().rules(), ClearProblem::ahead(sandbox().game(), 4));
        return steps && std::ranges::all_of(*steps, [this](const ClearStep& step) {
                   return sandbox().place(step.piece.type, step.cells);
               });
    }
    /// The openers that a review names in the moves that are on the board.
    [[nodiscard]] QStringList reviewedOpeners() const
    {
        std::vector<Turn> turns;
        const auto& line = sandbox().tree().line();
        for (std::size_t i = 1; i < line.size(); ++i) {
            Setup setup = *line[i]->setup;
            setup.position = line[i - 1]->position;
            turns.push_back({Game(setup), placementOf(*line[i]->locked)});
        }
        GameReviewer reviewer(Turns::of(turns, sandbox().game()));
        reviewer.start();
        std::ignore = QTest::qWaitFor([&] { return reviewer.isComplete(); }, 120'000);
        QStringList names;
        for (const PlayedOpening& opening : openingsOf(reviewer.moves()))
            names << openerName(opening.opener);
        return names;
    }
};

TrainingRecord stored()
{
    TrainingLog log(trainingPath());
    return log.load() ? log.get() : TrainingRecord{};
}

} // namespace

class TrainersTest : public QObject {
    Q_OBJECT

    std::optional<test::PlayerHome> m_home;

private slots:
    void initTestCase() { applyTheme(ThemeId::Ink); }
    void init()
    {
        m_home.emplace();
        setLanguage("en");
    }

    void aCannonIsLearntOnTenBagsAndNamedInAReview()
    {
        Trainee p;
        p.click("openers");
        p.choose("DT");
        QList<int> marks;
        for (int bag = 0; bag < 10; ++bag) {
            if (bag > 0)
                p.type({Qt::Key_B});
            QVERIFY(p.isPlaying());
            marks << std::min(2, static_cast<int>(p.stage().marks().size()));
            QVERIFY(p.buildOpener());
            QVERIFY2(p.said("result").startsWith("DT Cannon"), qPrintable(p.said("result")));
        }
        QCOMPARE(marks, (QList{2, 2, 2, 1, 1, 1, 0, 0, 0, 0}));
        QCOMPARE(stored().opener("dt-cannon").successes, 10);
        QCOMPARE(p.reviewedOpeners().value(0), "DT Cannon");
        p.type({Qt::Key_Escape});
        QVERIFY(p.shown<QLabel>("standing")->text().startsWith("Built on 10 of 10 bags"));
        QTRY_VERIFY_WITH_TIMEOUT(p.shown<QLabel>("facts")->text().contains("100% of first bags"),
                                 60'000);
    }

    void aSlipIsTakenBackAndItsOpenerComesBack()
    {
        Trainee p;
        p.click("openers");
        QVERIFY(!p.shown("weakOnes")->isEnabled() && !p.shown("whicheverFits")->isEnabled());
        p.choose("TKI");
        QVERIFY(p.isPlaying());
        for (int drops = 0; drops < 7 && p.said("result").isEmpty(); ++drops)
            p.type({Qt::Key_Space});
        QVERIFY(p.said("result").contains(QRegularExpression("[Tt]he [IJLOSTZ] ")));
        QCOMPARE(p.sandbox().tally().pieces, p.shown<OpenerScreen>()->rehearsal().placed());
        QCOMPARE(p.stage().marks().back().label, "×");
        QCOMPARE(stored().opener("tki").attempts, 1);
        QCOMPARE(stored().opener("tki").successes, 0);

        p.type({Qt::Key_Escape});
        QCOMPARE(p.shown("weakOnes")->text(), "Weak ones (1)");
        for (const char* way : {"weakOnes", "whicheverFits"}) {
            p.click(way);
            QVERIFY(p.isPlaying() && p.buildOpener());
            p.type({Qt::Key_Escape});
        }
        QCOMPARE(stored().opener("tki").successes, 2);
    }

    void aPastedFumenIsTrainedAndReviewed()
    {
        Trainee p;
        p.click("openers");
        QApplication::clipboard()->setText("no fumen");
        p.click("pasteOpener");
        QVERIFY(p.shown<QMessageBox>()->text().startsWith("Copy the fumen"));
        p.shown<QMessageBox>()->accept();

        // A stack that the book does not know.
        QApplication::clipboard()->setText(
            *fumenOf(*parseBoard("I_________/I_________/IOOJ____L_/IOOJJJLLL_")));
        p.click("pasteOpener");
        QVERIFY(p.shown<QInputDialog>());
        p.answer("<b>小桥</b>");
        QCOMPARE(p.shown<QLabel>("openerName")->text(), "<b>小桥</b>");
        p.click("train");
        QVERIFY(p.isPlaying() && p.buildOpener());
        QCOMPARE(p.reviewedOpeners(), QStringList{"<b>小桥</b>"});

        p.type({Qt::Key_Escape});
        p.click("removeOpener");
        for (QAbstractButton* button : p.shown<QMessageBox>()->buttons()) {
            if (button->text() == "Delete")
                button->click();
        }
        QCOMPARE(p.shown<QLabel>("openerName")->text(), "TKI");
        QVERIFY(stored().openers.empty());
    }

    void clearsMakeAStreakAndAFailureShowsItsMove()
    {
        Trainee p;
        p.click("clears");
        for (int clear = 0; clear < 2; ++clear) {
            QVERIFY(p.isPlaying() && p.clearBoard() && p.isOver());
            p.type({Qt::Key_B});
        }
        QCOMPARE(stored().clearStreaks[0], 2);
        QVERIFY(p.isPlaying());
        for (int drops = 0; drops < 20 && !p.isOver(); ++drops)
            p.type({Qt::Key_Space});
        QTRY_VERIFY_WITH_TIMEOUT(p.said("result").startsWith("The clear was lost at move"),
                                 120'000);
        QCOMPARE(p.shown<ClearScreen>()->streak(), 0);
        const Mark star = p.stage().marks().front();
        QCOMPARE(star.label, "★");

        // From there it can be cleared, which does not count.
        p.type({Qt::Key_R});
        const int linesLeft = 4 - p.sandbox().tally().lines;
        QVERIFY(findPerfectClear(p.sandbox().rules(),
                                 ClearProblem::ahead(p.sandbox().game(), linesLeft)));
        QVERIFY(linesLeft < 4 || (p.clearBoard() && p.said("result").contains("does not count")));
        QCOMPARE(p.shown<ClearScreen>()->streak(), 0);
    }

    void anEndlessRunGoesOnAndIsKeptWhenLeft()
    {
        {
            Trainee p;
            p.click("clears");
            QTest::keyClick(p.shown<QComboBox>("course"), Qt::Key_End);
            QVERIFY(p.isPlaying() && p.clearBoard());
            QTRY_VERIFY_WITH_TIMEOUT(p.clearBoard(), 120'000);
            QVERIFY(!p.isOver());
        }
        QCOMPARE(stored().clearCourse, ClearCourse::Endless);
        QVERIFY(stored().clearStreaks[2] >= 2);
    }

    void theComboKeepsItsBestCount()
    {
        Trainee p;
        p.click("combos");
        for (const Placement& move : longestCombo(p.sandbox().game()))
            QVERIFY(p.sandbox().place(move.type, move.cells));
        p.type({Qt::Key_H});
        for (int drops = 0; drops < 100 && !p.isOver(); ++drops)
            p.type({Qt::Key_Space});
        QVERIFY2(p.said("result").contains("your best"), qPrintable(p.said("result")));
        QCOMPARE(stored().bestCombo, 6);
    }

    void readsTheFrozenSamples()
    {
        for (const auto& [name, path] : {std::pair("training-1.json", trainingPath()),
                                         std::pair("openers-1.json", ownOpenersPath())})
            QVERIFY(writeFile(path,
                              test::contentOf(test::sourcePath("tests/practice/samples/") + name)));
        const TrainingRecord record = stored();
        QCOMPARE(record.opener("dt-cannon").attempts, 2);
        QCOMPARE(record.myOpeners().size(), 2);
        QVERIFY(record.help == OpenerHelp::NextPiece && record.clearCourse == ClearCourse::Second);
        QVERIFY(record.clearStreaks == (std::array{4, 2, 1}) && record.bestCombo == 17);
        Trainee p;
        p.click("openers");
        QCOMPARE(p.shown<Album>()->leaves().front().title, "小桥");
    }

    void theSoundPartOfADamagedFileIsKept()
    {
        const QByteArray sample =
            test::contentOf(test::sourcePath("tests/practice/samples/training-1.json"));
        QVERIFY(
            writeFile(trainingPath(), QByteArray(sample).replace("\"skill\": 1", "\"skill\": 99")));
        const Trainee p;
        QVERIFY(p.shown<QMessageBox>());
        QCOMPARE(test::setAsideFrom(trainingPath()).size(), 1);
        QCOMPARE(stored().bestCombo, 17);
    }

    void aHintDoesNotExcuseASkippedDeal()
    {
        Trainee p;
        p.click("clears");
        QVERIFY(p.isPlaying() && p.clearBoard());
        p.type({Qt::Key_B});
        QVERIFY(p.isPlaying());
        QCOMPARE(p.shown<ClearScreen>()->streak(), 1);
        p.type({Qt::Key_H, Qt::Key_B});
        QCOMPARE(p.shown<ClearScreen>()->streak(), 0);
    }

    void nothingIsCutOff()
    {
        for (const char* language : {"en", "zh_CN"}) {
            setLanguage(language);
            for (const char* course : {"openers", "clears", "combos"}) {
                Trainee p;
                p.click(course);
                QCOMPARE(test::cutOffAtAnySize(p.page), "");
                if (p.shown("train") != nullptr) {
                    p.click("train");
                    QVERIFY(p.isPlaying());
                    QCOMPARE(test::cutOffAtAnySize(p.page), "");
                }
            }
        }
    }
};

QTEST_MAIN(TrainersTest)
#include "trainers_test.moc"
