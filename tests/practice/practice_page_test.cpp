#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/move_script.h"
#include "core/formats/presets.h"
#include "core/store/user_files.h"
#include "core/training/sandbox_edits.h"
#include "cut_off.h"
#include "seated_page.h"
#include "tests/support/test_home.h"
#include "tests/support/test_paths.h"
#include "ui/input/key_places.h"
#include "ui/kit/theme.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/text/names.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace luofang;

namespace {

struct Practice : test::Seated<PracticePage> {
    void open(const QString& board, const QString& queue)
    {
        Setup setup = presetSetup("modern", "marathon");
        setup.position = {*parseBoard(board), *parseQueue(queue)};
        page.openGame(Game(setup));
    }
    void paste(const QString& text) const
    {
        QGuiApplication::clipboard()->setText(text);
        control(Qt::Key_V);
    }
    /// Sends a mouse event to a cell of the well.
    void mouse(QEvent::Type kind, Point cell, Qt::MouseButton button = Qt::LeftButton) const
    {
        BoardWidget* board = stage().view().board();
        for (int y = 0; y < board->height(); y += 4) {
            for (int x = 0; x < board->width(); x += 4) {
                if (board->cellAt(QPointF(x, y)) != cell)
                    continue;
                const QPointF at(x, y);
                QMouseEvent event(kind, at, board->mapToGlobal(at), button, button, {});
                QApplication::sendEvent(board, &event);
                return;
            }
        }
    }
};

QString fumenWithComments(const QString& board, const std::vector<Piece>& pieces,
                          const QStringList& comments)
{
    FumenPages pages = *decodeFumen(*fumenOf(*parseBoard(board), pieces));
    for (qsizetype i = 0; i < comments.size(); ++i)
        pages[i].comment = comments[i];
    return *encodeFumen(pages);
}

Piece oPieceAt(int x)
{
    return {PieceType::O, Rotation::Spawn, {x, 0}};
}

} // namespace

class PracticePageTest : public QObject {
    Q_OBJECT

    std::optional<test::PlayerHome> m_home;

private slots:
    void initTestCase()
    {
        applyTheme(ThemeId::Ink);
        setLanguage("en");
    }
    void init() { m_home.emplace(); }
    void cleanup() { setLanguage("en"); }

    void controlZOnlyUndoes_data()
    {
        // Where each layout prints its Z.
        QTest::addColumn<QString>("place");
        QTest::newRow("QWERTY") << "KeyZ";
        QTest::newRow("AZERTY") << "KeyW";
        QTest::newRow("QWERTZ") << "KeyY";
    }
    void controlZOnlyUndoes()
    {
        QFETCH(QString, place);
        const quint32 scanCode = findPlace(place)->scanCode();
        Practice p;
        p.settings.update(
            [&](Settings& s) { s.controls.keys[indexOf(Action::Anticlockwise)] = {place}; });
        const auto pressZ = [&](Qt::KeyboardModifiers modifiers) {
            for (const QEvent::Type kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(kind, Qt::Key_Z, modifiers, scanCode, 0, 0);
                QApplication::sendEvent(&p.stage(), &event);
            }
            QTest::qWait(30);
        };
        p.open("", "OT");
        p.type({Qt::Key_Space});
        pressZ({});
        QCOMPARE(p.sandbox().game().piece()->rotation, Rotation::Left);
        QCOMPARE(p.sandbox().tally().pieces, 1);

        int events = 0;
        connect(&p.sandbox(), &Sandbox::happened, this, [&] { ++events; });
        pressZ(Qt::ControlModifier);
        QCOMPARE(p.sandbox().tally().pieces, 0);
        QCOMPARE(p.sandbox().game().piece()->rotation, Rotation::Spawn);
        QCOMPARE(events, 0);
        p.control(Qt::Key_Y);
        QCOMPARE(p.rows(), "____OO____/____OO____");
    }

    void playGoesOnFromAnyGame_data()
    {
        QTest::addColumn<QString>("rules");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void playGoesOnFromAnyGame()
    {
        QFETCH(QString, rules);
        Match match({presetSetup(rules, "dig", 3)});
        QVERIFY(playMoves(match, "wait:2000 hold left wait:12000"));
        Practice p;
        p.page.openGame(match.game());
        QCOMPARE(p.sandbox().game().rules().id, rules.toStdString());
        QVERIFY(p.sandbox().position().board == match.game().board());
        QCOMPARE(p.sandbox().position().hold, match.game().state().hold);
        QVERIFY(queueText(p.sandbox().position().queue)
                    .startsWith(queueText(match.game().position().queue)));
        p.type({Qt::Key_Space});
        QTRY_COMPARE(p.sandbox().tally().pieces, 1);
    }

    void otherRulesAreChosenAndUndone()
    {
        Practice p;
        auto* rules = p.shown<QComboBox>("rules");
        QCOMPARE(rules->currentText(), Names::rules("modern"));
        QTest::keyClick(rules, Qt::Key_Down);
        QCOMPARE(p.sandbox().rules().id, "classic");
        p.control(Qt::Key_Z);
        QCOMPARE(rules->currentText(), Names::rules("modern"));
    }

    void theFinderTakesUpThePageOnShow()
    {
        Practice p;
        p.paste(fumenWithComments("XXXX__XXXX/XXXX__XXXX", {}, {"#Q=[O](S)"}));
        p.control(Qt::Key_F);
        QTRY_VERIFY(p.said("advice").contains("hold, then place the O"));
        QVERIFY(p.fits());
        p.control(Qt::Key_Return);
        QTRY_COMPARE(p.said("result"), "Solved!");
    }

    void gravityPausesWhenTheFocusLeaves()
    {
        Practice p;
        p.click("gravity");
        QVERIFY(p.stage().hasFocus() && p.sandbox().controller().isWaiting());
        p.type({Qt::Key_Tab});
        QVERIFY(p.sandbox().isPaused());
        p.type({Qt::Key_Escape, Qt::Key_Space});
        QCOMPARE(p.rows(), "");
        p.type({Qt::Key_P, Qt::Key_Space});
        QCOMPARE(p.sandbox().tally().pieces, 1);
        p.page.hide();
        QVERIFY(!p.page.stage().sandbox().controller().isWaiting());
    }

    void aDragPaintsALineAndIsUndoneAsOne()
    {
        Practice p;
        p.mouse(QEvent::MouseButtonPress, {0, 0});
        QCOMPARE(p.rows(), "");
        p.control(Qt::Key_2);
        p.click("brushT");
        p.mouse(QEvent::MouseButtonPress, {1, 0});
        p.mouse(QEvent::MouseMove, {6, 0});
        p.mouse(QEvent::MouseButtonRelease, {6, 0});
        QCOMPARE(p.rows(), "_TTTTTT___");
        p.mouse(QEvent::MouseButtonPress, {2, 0}, Qt::RightButton);
        p.mouse(QEvent::MouseButtonRelease, {2, 0}, Qt::RightButton);
        QCOMPARE(p.rows(), "_T_TTTT___");
        p.control(Qt::Key_Z);
        p.control(Qt::Key_Z);
        QCOMPARE(p.rows(), "");
    }

    void theKeysPaintAndMirror()
    {
        Practice p;
        p.control(Qt::Key_2);
        p.type({Qt::Key_Space, Qt::Key_Right, Qt::Key_Up, Qt::Key_S, Qt::Key_Space});
        QCOMPARE(p.rows(), "_S________/X_________");
        p.control(Qt::Key_I);
        QCOMPARE(p.rows(), "________Z_/_________X");
        p.type({Qt::Key_Escape, Qt::Key_Space});
        QCOMPARE(p.sandbox().tally().pieces, 1);
    }

    void queueAndHoldAreEdited()
    {
        Practice p;
        p.control(Qt::Key_2);
        auto* queue = p.shown<QLineEdit>("queue");
        const QString before = queueText(p.sandbox().position().queue);
        queue->setFocus();
        queue->selectAll();
        QTest::keyClicks(queue, "tpr\r");
        QVERIFY2(p.said("queueFault").contains('p', Qt::CaseInsensitive), "names the letter");
        QCOMPARE(queueText(p.sandbox().position().queue), before);
        queue->selectAll();
        QTest::keyClicks(queue, "i o, tt\r");
        QVERIFY(queueText(p.sandbox().position().queue).startsWith("IOTT"));
        QTest::keyClick(p.shown<QComboBox>("hold"), Qt::Key_L);
        QCOMPARE(p.sandbox().game().state().hold, PieceType::L);
    }

    void aSuggestionComesOnRequestAndCanBePlayed()
    {
        Practice p;
        p.open("XX________/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_", "IOOOOO");
        QVERIFY(p.stage().marks().empty());
        p.type({Qt::Key_H});
        QTRY_VERIFY(!p.stage().marks().empty());
        const std::vector<Point> marked = p.stage().marks().front().cells;
        p.control(Qt::Key_Return);
        QTRY_COMPARE(p.sandbox().tally().pieces, 1);
        QVERIFY(std::ranges::equal(p.sandbox().locks().front().cells, marked));
        QVERIFY(p.stage().marks().empty());

        p.click("suggest");
        p.type({Qt::Key_Space});
        QTRY_VERIFY(p.said("advice").contains("coach"));
    }

    void aPerfectClearIsShownStepByStep()
    {
        Practice p;
        p.open("XXX_______/XXX_______/XXX__X_X__/XXXXXXXXX_", "OTIJSS");
        p.control(Qt::Key_F);
        for (int step = 1; step <= 5; ++step) {
            QTRY_VERIFY(p.said("advice").contains(QString("step %1 of 5").arg(step)));
            p.control(Qt::Key_Return);
        }
        QTRY_COMPARE(p.rows(), "");
        p.control(Qt::Key_Z);
        QVERIFY(p.said("advice").contains("step 5 of 5"));

        p.open("XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_/XXXXXXXXX_", "OOOOOO");
        p.control(Qt::Key_F);
        QTRY_VERIFY(p.said("advice").contains("no perfect clear within 4 lines"));
    }

    void aPastedLinkPagesWithPlainComments()
    {
        const QString markup = "<b>全消</b> <img src=x> &amp;";
        Practice p;
        p.paste("https://fumen.zui.jp/?" +
                fumenWithComments("", {oPieceAt(0), oPieceAt(8)}, {"开局", markup})
                    .replace("+", "%2B")
                    .insert(9, '\n'));
        const auto* comment = p.shown<QPlainTextEdit>();
        QCOMPARE(comment->toPlainText(), "开局");
        p.type({Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(comment->toPlainText(), markup);
        QCOMPARE(p.stage().marks().front().cells.front(), (Point{8, 0}));
        p.type({Qt::Key_Return, Qt::Key_Space});
        QCOMPARE(p.rows(), "OO__OO____/OO__OO____");
    }

    void aDamagedFumenKeepsWhatIsOnScreen()
    {
        Practice p;
        p.open("XX________", "T");
        const QImage board = p.stage().picture();
        p.paste("v115@vhA!gH");
        QVERIFY(p.said("remark").contains("page 1, at character 9"));
        QCOMPARE(p.stage().picture(), board);

        QVERIFY(p.page.openFumen("v115@bhI8KeAgH"));
        const QImage page = p.stage().picture();
        QVERIFY(page != board);
        QVERIFY(!p.page.openFumen("v115@bhI8K"));
        QCOMPARE(p.stage().picture(), page);
        p.type({Qt::Key_Escape});
        QCOMPARE(p.stage().picture(), board);
    }

    void aQuizIsPlayedAsAPuzzle()
    {
        Practice p;
        p.paste(fumenWithComments("XXXX__XXXX/XXXX__XXXX", {}, {"#Q=[O](S)"}));
        p.click("playPage");
        QCOMPARE(p.said("brief"), "Leave the well empty.");
        p.type({Qt::Key_Space, Qt::Key_Space});
        QVERIFY(p.said("result").startsWith("Not quite"));
        p.type({Qt::Key_R, Qt::Key_C, Qt::Key_Space});
        QCOMPARE(p.said("result"), "Solved!");
        p.click("newBoard");
        QCOMPARE(p.said("brief"), "");
    }

    void positionsAndMovesAreCopied()
    {
        Practice p;
        p.open("XX________", "OTSZLJI");
        p.type({Qt::Key_Space});
        const QClipboard* clipboard = QGuiApplication::clipboard();
        p.control(Qt::Key_C);
        QCOMPARE(decodeFumen(clipboard->text())->at(0).comment, "#Q=[](T)SZLJI");
        p.type({Qt::Key_C}, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(decodeFumen(clipboard->text())->size(), 2U);

        p.page.openGame(Game(presetSetup("wide", "marathon")));
        p.control(Qt::Key_C);
        QVERIFY(p.said("remark").contains("10 columns"));
        QCOMPARE(decodeFumen(clipboard->text())->size(), 2U);
        p.control(Qt::Key_3);
        p.click("copyPicture");
        QCOMPARE(clipboard->image().convertToFormat(QImage::Format_RGB32),
                 p.stage().picture().convertToFormat(QImage::Format_RGB32));
    }

    void aRetryIsGradedEachTime()
    {
        Practice p;
        p.page.openDrill(test::quadDrill());
        QVERIFY(p.said("brief").contains("Blunder"));
        p.type({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space});
        QVERIFY2(p.said("result").contains(QRegularExpression("^(Mistake|Blunder)")),
                 qPrintable(p.said("result")));
        p.click("best");
        QCOMPARE(p.stage().marks().size(), 2U);
        p.type({Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
                Qt::Key_Space});
        QVERIFY2(p.said("result").contains(QRegularExpression("^(Best|Good)")),
                 qPrintable(p.said("result")));
    }

    void aFumenKeepsADrillOutOfSight()
    {
        Practice p;
        p.page.openDrill(test::quadDrill());
        QVERIFY(p.page.openFumen("v115@bhI8KeAgH"));
        p.settings.update([](Settings& s) { s.look.grid = false; });
        QCOMPARE(p.said("brief"), "");
        p.control(Qt::Key_1);
        QVERIFY(p.said("brief").contains("Blunder"));
    }

    void thePositionAndTheOptionsAreBackAtTheNextStart_data() { playGoesOnFromAnyGame_data(); }
    void thePositionAndTheOptionsAreBackAtTheNextStart()
    {
        QFETCH(QString, rules);
        Setup left;
        {
            Practice p;
            p.sandbox().openEmpty(*findRules(rules));
            p.type({Qt::Key_C});
            Position position = p.sandbox().position();
            for (int x = 0; x < position.board->width(); ++x)
                position.board->set({x, 1}, Cell::S);
            p.sandbox().edit(position);
            mirror(p.sandbox());
            p.click("suggest");
            p.click("gravity");
            p.sandbox().setLevel(3);
            left = p.sandbox().setup();
        }
        const Practice later;
        QVERIFY(later.sandbox().setup() == left);
        QVERIFY(later.shown("suggest")->isChecked() && later.shown("gravity")->isChecked());
        QVERIFY(later.sandbox().isPaused() && later.sandbox().canUndo());
    }

    void aChangeIsOnDiskWithoutQuitting()
    {
        Practice p;
        p.type({Qt::Key_Space});
        const auto onDisk = [] {
            return PracticeStore(practicePath(), practiceTreePath())
                .load()
                .value_or(PracticeState{})
                .setup.position;
        };
        QTRY_VERIFY(onDisk() == p.sandbox().position());
    }

    void theFirstVersionOfTheFileStillOpens()
    {
        const auto sample =
            readFile(test::sourcePath("tests/practice/samples/practice-1.json"), 1 << 20);
        QVERIFY(sample && QDir().mkpath(QFileInfo(practicePath()).path()) &&
                writeFile(practicePath(), *sample));
        Practice p;
        QCOMPARE(p.rows(), "___L____SS/_LLL___SS_");
        QCOMPARE(queueText(p.sandbox().position().queue), "TIOZJTIOZSLOISTJLZSZJLOTI");
        QCOMPARE(p.sandbox().position().hold, PieceType::J);
        QCOMPARE(p.sandbox().position().draws, 28);
    }

    void aDamagedOrNewerFileIsToldOfAndKept_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("cut") << QByteArray(R"({"version": 1, "setup": {)");
        QTest::newRow("no position") << QByteArray(R"({"version": 1})");
        QTest::newRow("newer") << QByteArray(R"({"version": 99})");
    }
    void aDamagedOrNewerFileIsToldOfAndKept()
    {
        QFETCH(QByteArray, content);
        const QDir folder = QFileInfo(practicePath()).dir();
        QVERIFY(folder.mkpath(".") && writeFile(practicePath(), content));
        {
            SettingsStore settings(settingsPath());
            Audio audio(settings);
            PracticePage page(settings, audio);
            QSignalSpy failures(&page, &PracticePage::failed);
            QTRY_COMPARE(failures.size(), 1);
            QVERIFY(failures[0][0].toString().contains("practice"));
            page.openEmpty();
        }
        QVERIFY(std::ranges::any_of(folder.entryList(QDir::Files), [&](const QString& name) {
            return *readFile(folder.filePath(name), 1 << 20) == content;
        }));
    }

    void noTabIsCutOffDownToTheSmallestWindow()
    {
        Practice p;
        p.page.openDrill(test::quadDrill());
        for (const QString& language : languageIds()) {
            setLanguage(language);
            QVERIFY(p.page.openFumen("v115@bhI8KeAgH"));
            for (const Qt::Key tab : {Qt::Key_3, Qt::Key_2, Qt::Key_1}) {
                p.control(tab);
                QCOMPARE(test::cutOffAtAnySize(p.page), "");
            }
        }
    }

    void withControlAsAGameKeyAltUndoesAndCopies()
    {
        Practice p;
        p.settings.update(
            [](Settings& s) { s.controls.keys[indexOf(Action::Hold)] << "ControlLeft"; });
        p.open("", "OTSZLJ");
        p.type({Qt::Key_Space});
        p.type({Qt::Key_Z, Qt::Key_C}, Qt::AltModifier);
        QCOMPARE(decodeFumen(QGuiApplication::clipboard()->text())->at(0).comment, "#Q=[](O)TSZLJ");
        p.type({Qt::Key_Y}, Qt::AltModifier);
        QCOMPARE(p.rows(), "____OO____/____OO____");
    }

    void everyTabFitsASmallWindowInEveryLanguage()
    {
        Practice p;
        QVERIFY(p.page.openFumen("v115@bhI8KeAgH"));
        for (const QString& language : languageIds()) {
            setLanguage(language);
            for (const Qt::Key tab : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
                p.control(tab);
                QVERIFY2(p.fits(), qPrintable(language + QKeySequence(tab).toString()));
            }
        }
        QCOMPARE(p.shown("undo")->text(), "復原");
    }
};

QTEST_MAIN(PracticePageTest)
#include "practice_page_test.moc"
