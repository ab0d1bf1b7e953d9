#include "ui/pages/review/review_page.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_reviewer.h"
#include "core/formats/fumen/fumen.h"
#include "core/store/settings_store.h"
#include "tests/coach/planted_games.h"
#include "tests/coach/scripted_games.h"
#include "tests/practice/cut_off.h"
#include "ui/kit/theme.h"
#include "ui/pages/review/move_list.h"
#include "ui/pages/review/move_marks.h"
#include "ui/pages/review/review_graph.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;

class ReviewPageTest : public QObject {
    Q_OBJECT

    template <class Widget = QWidget>
    [[nodiscard]] Widget* child(const QString& name = {}) const
    {
        return m_page->findChild<Widget*>(name);
    }
    [[nodiscard]] QString deckPath() const { return m_folder->filePath("drills/deck.json"); }
    [[nodiscard]] int currentMove() const
    {
        return child<QLabel>("place")->text().section(' ', 1, 1).toInt() - 1;
    }
    void waitForTheEnd() const { QTRY_VERIFY_WITH_TIMEOUT(child("stop")->isHidden(), 60'000); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    Replay m_replay;
    std::vector<ReviewedMove> m_moves;
    std::optional<QTemporaryDir> m_folder;
    std::optional<SettingsStore> m_settings;
    std::optional<ReviewPage> m_page;

private slots:
    void initTestCase()
    {
        applyTheme(ThemeId::Ink);
        const auto game = test::playBotGame(presetSetup("classic", "marathon", 1), {}, 40, 7);
        m_replay = {{{"Ada", game.recording}}};
        m_moves = test::reviewOf(game.recording);
    }
    void init()
    {
        setLanguage("en");
        m_folder.emplace();
        m_settings.emplace(m_folder->filePath("settings.json"));
        m_page.emplace(*m_settings, nullptr, DrillDeck(deckPath()));
        m_page->resize(800, 570);
        m_page->show();
        m_page->activateWindow();
        m_page->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&*m_page));
    }
    void cleanup() { m_page.reset(); }

    void opensOnTheCostliestMove()
    {
        m_page->open(m_replay);
        waitForTheEnd();
        const std::vector<int> worst = costliestMoves(m_moves, 3);
        QCOMPARE(currentMove(), worst.at(0));
        press(Qt::Key_3);
        QCOMPARE(currentMove(), worst.at(2));
        press(Qt::Key_Up);
        QCOMPARE(currentMove(), worst[1]);
        QCOMPARE(child<QLabel>("reason")->text(), CoachWords::reason(m_moves[worst[1]].judgement));
        QCOMPARE(m_page->size(), QSize(800, 570));

        setLanguage("zh_TW");
        QTRY_COMPARE(child<QPushButton>("retry")->text(), "從這裡重試");
        QCOMPARE(child<QLabel>("reason")->text(), CoachWords::reason(m_moves[worst[1]].judgement));
    }

    void walksByKeysAndByTheGraph()
    {
        m_page->open(m_replay);
        waitForTheEnd();
        press(Qt::Key_Home);
        press(Qt::Key_Left);
        press(Qt::Key_Right);
        QCOMPARE(currentMove(), 1);
        for (int move = 2; move < std::ssize(m_moves); ++move) {
            if (!isMistake(m_moves[move].judgement.verdict))
                continue;
            press(Qt::Key_Right, Qt::ShiftModifier);
            QCOMPARE(currentMove(), move);
        }
        auto* graph = child<ReviewGraph>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->pointOf(20).toPoint());
        QCOMPARE(currentMove(), 20);

        const QSignalSpy left(&*m_page, &Page::left);
        press(Qt::Key_Escape);
        QCOMPARE(left.size(), 1);
    }

    void retriesCopiesAndFillsTheDeck()
    {
        m_page->open(m_replay);
        waitForTheEnd();
        std::vector<Drill> drills;
        connect(&*m_page, &ReviewPage::retryRequested, this,
                [&](const Drill& drill) { drills.push_back(drill); });
        press(Qt::Key_Return);
        const Board board =
            turnAt(Timeline(m_replay.players[0].recording), currentMove()).situation.board();
        QVERIFY(drills.at(0).game().board() == board);

        DrillDeck deck(deckPath());
        QVERIFY(deck.load());
        QCOMPARE(std::ssize(deck.cards()),
                 std::ranges::count_if(m_moves, [](const ReviewedMove& m) {
                     return isMistake(m.judgement.verdict);
                 }));
        QCOMPARE(deck.cards().front().id, DrillDeck::idOf(drills[0]));

        press(Qt::Key_C, Qt::ControlModifier);
        const auto pages = decodeFumen(QGuiApplication::clipboard()->text());
        const Judgement& judgement = m_moves[currentMove()].judgement;
        QVERIFY(pages->at(0).piece->cells() == judgement.played.cells);
        QVERIFY(pages->at(1).piece->cells() == judgement.best().cells);
    }

    void listsFinesseFaults()
    {
        const Setup setup = test::setupOn("", "IO");
        m_page->open({{{"", test::recordingOf(setup, "hard left left left left hard")}}});
        waitForTheEnd();
        for (int topic = 0; topic < 3; ++topic)
            press(Qt::Key_F);
        QCOMPARE(child<MoveList>()->moves(), std::vector{1});
        QVERIFY(child<QLabel>("details")->text().endsWith(
            "3 extra presses. Shortest: Left to the wall, Drop."));
    }

    void showsTheFinestMovesAndHesitations()
    {
        const Setup setup = test::setupOn(QString("XXXXXXXXX_/").repeated(5), "OOIO", "versus");
        m_page->open(
            {{{"", test::recordingOf(setup,
                                     "wait:200 left left left left hard wait:200 left left hard "
                                     "wait:200 cw right right right right hard wait:1500 hard")}}});
        waitForTheEnd();
        press(Qt::Key_F);
        QCOMPARE(child<MoveList>()->moves(), std::vector{2});
        QCOMPARE(child<QLabel>("reason")->text(), "Makes a quad.");
        QCOMPARE(child<QLabel>("time")->text(), "0.20 s");
        press(Qt::Key_F);
        QCOMPARE(child<MoveList>()->moves(), std::vector{3});
        QCOMPARE(child<QLabel>("time")->text(), "Hesitated: 1.50 s");
    }

    void theKeyNamesWhatIsOnTheBoard()
    {
        m_page->open({{{"", test::recordingOf(test::setupOn("", "TO", "sprint"), "flip hard")}}});
        waitForTheEnd();
        QCOMPARE(child("key")->accessibleName(), "Played, Better place, Covered");
        press(Qt::Key_E);
        QVERIFY(child("key")->accessibleName().startsWith("Better place, Next pieces"));
    }

    void theRulerStandsClearOfTheMarksWithinTheWell()
    {
        const std::vector<Mark> marks{{.cells = {{3, 9}}}};
        const std::vector<Mark> ruler = rulerOver(marks, 10, 20);
        QCOMPARE(ruler.size(), 10U);
        QCOMPARE(ruler.back().label, "10");
        QCOMPARE(ruler.back().cells.front().x, 9);
        QVERIFY(ruler.back().cells.front().y > 9);
        QCOMPARE(rulerOver(marks, 10, 10).back().cells.front().y, 9);
    }

    void stopsAndResumes()
    {
        m_page->open(m_replay);
        child<QPushButton>("stop")->click();
        m_page->hide();
        m_page->show();
        QTest::qWait(100);
        QCOMPARE(child<QPushButton>("stop")->text(), "Resume");
        QVERIFY(!child("retry")->isEnabled());
        child<QPushButton>("stop")->click();
        waitForTheEnd();
        QVERIFY(child("retry")->isEnabled());
    }

    void anOpponentsMistakesAreNotDrilled()
    {
        Replay match = m_replay;
        match.players.insert(match.players.begin(),
                             {"", test::recordingOf(test::setupOn("", ""), "")});
        m_page->open(match, 0);
        QVERIFY(child<QLabel>("details")->text().startsWith("No piece"));
        QTest::keyClick(child<QComboBox>(), Qt::Key_Down);
        waitForTheEnd();
        QVERIFY(!child<MoveList>()->moves().empty());
        QVERIFY(!QFile::exists(deckPath()));
    }

    void saysWhenTheDeckCannotBeKept()
    {
        QVERIFY(writeFile(deckPath(), "{\"version\": 99}"));
        m_page->open(m_replay);
        waitForTheEnd();
        QVERIFY(child<QMessageBox>()->text().contains("deck.json"));
        QVERIFY(child("drills")->isHidden());
    }

    void nothingIsCutOffDownToTheSmallestWindow()
    {
        Replay match = m_replay;
        match.players.push_back({"A player with a long name", m_replay.players[0].recording});
        m_page->open(match);
        m_page->togglePause();
        QCOMPARE(test::cutOffAtAnySize(*m_page), "");
        m_page->togglePause();
        waitForTheEnd();
        for (const QString& language : languageIds()) {
            setLanguage(language);
            QCOMPARE(test::cutOffAtAnySize(*m_page), "");
        }
    }

    void theFollowUpIsDrawnAboveRowsThatClear()
    {
        const Ply clears{PieceType::I, {{{6, 0}, {7, 0}, {8, 0}, {9, 0}}}};
        const Ply next{PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}};
        const auto marks =
            marksOf(*parseBoard("XXXXXX____"), {.line = {clears, next}}, MoveView::Better);
        QCOMPARE(marks.back().label, "2");
        QVERIFY(marks.back().cells == (std::vector<Point>{{0, 1}, {0, 2}, {1, 1}, {1, 2}}));

        const Judgement toAPrize{.line = {clears, next, next}, .prize = {Prize::Kind::Quad, 1}};
        const auto cut = marksOf(*parseBoard("XXXXXX____"), toAPrize, MoveView::Better);
        QCOMPARE(cut.back().label, "2");
        QCOMPARE(std::ranges::count(cut, QString("★"), &Mark::label), 1);
    }
};

QTEST_MAIN(ReviewPageTest)
#include "review_page_test.moc"
