#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/store/history_export.h"
#include "core/store/settings_store.h"
#include "tests/support/sample_replay.h"
#include "ui/dialogs/records/progress_chart.h"
#include "ui/dialogs/records/record_table.h"
#include "ui/dialogs/records/records_dialog.h"
#include "ui/text/names.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

class RecordsDialogTest : public QObject {
    Q_OBJECT

    using Tab = RecordsDialog::Tab;

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<History> m_history;
    std::unique_ptr<RecordsDialog> m_dialog;

    GameRecord add(const QString& name, int pieces, const QString& mode = "marathon",
                   const QString& rules = "modern", int seed = 1)
    {
        const SampleGame game{.setup = presetSetup(rules, mode, seed),
                              .pieces = pieces,
                              .outcome = Outcome::Finished,
                              .name = name};
        return *m_history->add(game.replay());
    }

    void open(Tab tab, const QString& mode = "marathon")
    {
        m_dialog =
            std::make_unique<RecordsDialog>(*m_history, Category::of(presetSetup("modern", mode)));
        m_dialog->showTab(tab);
        m_dialog->open();
        QVERIFY(QTest::qWaitForWindowActive(m_dialog.get()));
    }

    template <class Widget>
    Widget* shown(const QString& name = {})
    {
        for (Widget* widget : m_dialog->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        qFatal("No such widget is shown: %s %s", Widget::staticMetaObject.className(),
               qPrintable(name));
    }

    QStringList column(const QString& title)
    {
        const RecordModel& model = shown<RecordTable>()->records();
        QStringList texts;
        for (int x = 0; x < model.columnCount(); ++x) {
            for (int y = 0; y < model.rowCount() && model.column(x).title == title; ++y)
                texts.append(model.index(y, x).data().toString());
        }
        return texts;
    }

    void saveAs(const QString& button, const QString& name)
    {
        shown<QPushButton>(button)->click();
        auto* files = shown<QFileDialog>();
        files->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder->filePath(name));
        static_cast<QDialog*>(files)->accept();
        QCoreApplication::processEvents();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        setLanguage("en");
        m_folder = std::make_unique<QTemporaryDir>();
        m_history = std::make_unique<History>(m_folder->filePath("history.sqlite"));
    }

    void cleanup() { m_dialog.reset(); }

    void aSmallHistoryDoesNotScrollSideways()
    {
        add("Someone with a very long name indeed", 5);
        open(Tab::History);
        const auto* table = shown<RecordTable>();
        const auto hidden = [table] { return table->horizontalHeader()->hiddenSectionCount(); };
        m_dialog->resize(620, 540);
        QTRY_VERIFY(hidden() > 0);
        QTRY_VERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        m_dialog->resize(1400, 540);
        QTRY_COMPARE(hidden(), 0);
    }

    void highScoresMarkTheNewRow()
    {
        add("Low", 2);
        add("High", 9);
        SampleGame graded{.setup = presetSetup("master", "sprint"),
                          .outcome = Outcome::Finished,
                          .name = "Other"};
        QVERIFY(m_history->add(graded.replay()));
        const GameRecord fresh = add("<b>New</b>", 5);
        open(Tab::History, "sprint");
        m_dialog->markGame(fresh);
        QCOMPARE(column("Name"), (QStringList{"High", "<b>New</b>", "Low"}));
        QCOMPARE(column("Place"), (QStringList{"1", "2 · new", "3"}));
        QCOMPARE(column("Score")[1], Names::number(fresh.score));
        QCOMPARE(column("Time")[1], Names::time(fresh.time));
        QCOMPARE(column("Grade"), QStringList());
        QCOMPARE(shown<RecordTable>()->chosenGames(), std::vector{fresh.id});

        QTest::keyClick(shown<QComboBox>("rules"), Qt::Key_End);
        QTest::keyClick(shown<QComboBox>("rules"), Qt::Key_Up);
        QCOMPARE(column("Name"), QStringList());
        for (int step = 0; step < modeIds().indexOf("sprint"); ++step)
            QTest::keyClick(shown<QComboBox>("mode"), Qt::Key_Down);
        QCOMPARE(column("Name"), QStringList{"Other"});
        QCOMPARE(column("Grade"), QStringList{"9"});

        QTest::keyClick(m_dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(!m_dialog->isVisible());
        QCOMPARE(m_dialog->result(), QDialog::Rejected);
    }

    void eachDayHasItsTable()
    {
        add("Old", 5, "daily", "modern", 20250101);
        add("Late", 2, "daily", "modern", 20250302);
        open(Tab::HighScores, "daily");
        QCOMPARE(shown<QComboBox>("day")->currentText(), "2025-03-02");
        QCOMPARE(column("Name"), QStringList{"Late"});
        QTest::keyClick(shown<QComboBox>("day"), Qt::Key_Down);
        QCOMPARE(column("Name"), QStringList{"Old"});
    }

    void theHistorySortsAndFilters()
    {
        add("Bo", 2);
        add("Ada", 6, "zen");
        add("Cy", 4);
        open(Tab::History);
        QCOMPARE(column("Name"), (QStringList{"Cy", "Ada", "Bo"}));

        QHeaderView* header = shown<RecordTable>()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(1) + 15, 5});
        QCOMPARE(column("Name"), (QStringList{"Ada", "Bo", "Cy"}));
        QMenu* sort = shown<QPushButton>("sort")->menu();
        sort->popup({});
        sort->setActiveAction(sort->actions()[5]);
        QCOMPARE(sort->activeAction()->text(), "Score");
        QTest::keyClick(sort, Qt::Key_Return);
        QCOMPARE(column("Name"), (QStringList{"Ada", "Cy", "Bo"}));

        QTest::keyClick(shown<QComboBox>("mode"), Qt::Key_Down);
        QCOMPARE(column("Name"), (QStringList{"Cy", "Bo"}));
        QTest::keyClicks(shown<QLineEdit>(), "c\r");
        QCOMPARE(column("Name"), QStringList{"Cy"});
        QTest::keyClicks(shown<QLineEdit>(), "z");
        QVERIFY(!shown<QPushButton>("watch")->isEnabled());
        QVERIFY(!shown<QPushButton>("delete")->isEnabled());
    }

    void handsOverAGameToWatchOrReview()
    {
        add("Bo", 4);
        add("Ada", 6);
        open(Tab::History);
        QStringList asked;
        connect(m_dialog.get(), &RecordsDialog::watchRequested,
                [&](const Replay& replay) { asked.append("watch " + replay.players[0].name); });
        connect(m_dialog.get(), &RecordsDialog::reviewRequested,
                [&](const Replay& replay) { asked.append("review " + replay.players[0].name); });
        QTest::keyClick(m_dialog->focusWidget(), Qt::Key_Down);
        QTest::keyClick(m_dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(!m_dialog->isVisible());

        m_dialog->open();
        m_dialog->showTab(Tab::Bests);
        shown<QPushButton>("review")->click();
        QCOMPARE(asked, (QStringList{"watch Bo", "review Ada"}));
    }

    void deletesOnlyAfterAsking()
    {
        for (const char* name : {"A", "B", "C"})
            add(name, 2);
        open(Tab::History);
        QTest::keyClick(shown<RecordTable>(), Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(shown<RecordTable>(), Qt::Key_Delete);
        QTest::keyClick(shown<QMessageBox>(), Qt::Key_Escape);
        QTRY_VERIFY(m_dialog->findChild<QMessageBox*>() == nullptr);
        QCOMPARE(m_history->all()->size(), 3U);

        shown<QPushButton>("delete")->click();
        QVERIFY(shown<QMessageBox>()->text().contains("2 games"));
        for (QAbstractButton* button : shown<QMessageBox>()->buttons()) {
            if (button->text() == "Delete")
                button->click();
        }
        QTRY_COMPARE(column("Name"), QStringList{"A"});
    }

    void exportsAReplayAndTheList()
    {
        add("Bo", 4, "zen");
        const GameRecord record = add("小明", 6);
        open(Tab::History);
        QTest::keyClick(shown<QComboBox>("mode"), Qt::Key_Down);
        saveAs("exportReplay", "一 局");
        QVERIFY(*loadReplay(m_folder->filePath("一 局.lfr")) == *m_history->replay(record.id));
        saveAs("exportCsv", "list");
        QCOMPARE(*readFile(m_folder->filePath("list.csv"), 10'000), recordsCsv({record}));
    }

    void bestsHaveARowForEachTable()
    {
        add("A", 4, "sprint");
        add("B", 2, "sprint");
        const GameRecord zen = add("C", 3, "zen");
        const GameRecord marathon = add("D", 3);
        open(Tab::History);
        shown<QPushButton>("close")->setFocus();
        QTest::keyClick(m_dialog->focusWidget(), Qt::Key_Tab, Qt::ControlModifier);
        QStringList bests = column("Best");
        bests.sort();
        QCOMPARE(bests, (QStringList{"0:01.000", Names::number(marathon.score),
                                     Names::number(zen.score)}));
        QCOMPARE(column("Games")[column("Name").indexOf("B")], "2");
    }

    void theChartFollowsTheKeys()
    {
        for (const int pieces : {8, 4, 6})
            add("A", pieces, "sprint");
        open(Tab::Progress, "sprint");
        auto* chart = shown<ProgressChart>();
        QVERIFY(chart->accessibleDescription().endsWith(
            ": 0:03.000\nAverage of 3: 0:03.000\nBest so far: 0:02.000"));
        QTest::keyClick(chart, Qt::Key_Home);
        QVERIFY(chart->accessibleDescription().endsWith("Best so far: 0:04.000"));
        QTest::keyClick(shown<QComboBox>("measure"), Qt::Key_Down);
        QVERIFY(chart->accessibleDescription().endsWith("Best so far: 2.00"));
    }

    void theAxisHasRoundSteps()
    {
        using Measure = ProgressSeries::Measure;
        const auto ticks = [](qint64 a, qint64 b, Measure measure) {
            const auto point = [](qint64 v) {
                return ProgressPoint{0, v, std::chrono::seconds{v}, 0};
            };
            return ProgressSeries::of({point(a), point(b)}, measure).ticks();
        };
        QCOMPARE(ticks(1200, 8100, Measure::Score),
                 (std::vector<double>{0, 2000, 4000, 6000, 8000, 10'000}));
        QCOMPARE(ticks(50, 140, Measure::Time), (std::vector<double>{30, 60, 90, 120, 150}));
        QCOMPARE(ticks(0, 0, Measure::Pace), (std::vector<double>{0, 0.01}));
    }

    void anUnreadableHistorySaysWhy()
    {
        const QString path = m_folder->filePath("history.sqlite");
        QVERIFY(writeFile(path, QByteArray(2000, 'x')));
        m_history = std::make_unique<History>(path, History::Manner::Listing);
        for (const Tab tab : {Tab::HighScores, Tab::History, Tab::Bests}) {
            open(tab);
            QVERIFY(shown<RecordTable>()->accessibleDescription().contains("history.sqlite"));
        }
    }

    void everyTabFitsAndSwitchesLanguage()
    {
        add(QString(24, QChar(0x9F8D)), 9);
        open(Tab::HighScores);
        for (const QString& language : languageIds()) {
            setLanguage(language);
            for (const Tab tab : {Tab::HighScores, Tab::History, Tab::Bests, Tab::Progress}) {
                m_dialog->showTab(tab);
                QCoreApplication::processEvents();
                QVERIFY(QRect(0, 0, 800, 560).contains(m_dialog->rect()));
                for (const QWidget* widget : m_dialog->findChildren<QWidget*>()) {
                    const auto* button = qobject_cast<const QAbstractButton*>(widget);
                    const QString name =
                        button != nullptr ? button->text() : widget->accessibleName();
                    if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                        widget->inherits("QTabBar"))
                        continue;
                    QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                    QCOMPARE(std::ranges::max(name).unicode() >= 0x4E00, language != "en");
                }
            }
        }
    }
};

QTEST_MAIN(RecordsDialogTest)
#include "records_dialog_test.moc"
