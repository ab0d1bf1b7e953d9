#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/match/step_monitor.h"
#include "core/store/user_files.h"
#include "tests/support/test_home.h"
#include "ui/board/key_legend.h"
#include "ui/kit/dialogs.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTest>

using namespace luofang;

/// What must hold on every page and in every dialog.
class AcrossPagesTest : public QObject {
    Q_OBJECT

    struct App {
        Services services;
        Appearance appearance{services.settings, "en"};
        MainWindow window{services, appearance};
    };
    std::optional<test::PlayerHome> m_home;
    std::unique_ptr<App> m_app;

    void trigger(const QString& command) { m_app->window.findChild<QAction*>(command)->trigger(); }
    static void switchLanguageIn(QWidget* dialog)
    {
        QVERIFY(dialog != nullptr);
        dialog->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        QTest::keyClick(dialog, Qt::Key_L, Qt::ControlModifier);
        QCoreApplication::processEvents();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app = std::make_unique<App>();
        m_app->services.settings.update([](Settings& s) { s.sound.muted = true; });
        m_app->window.show();
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window));
    }
    void cleanup() { m_app.reset(); }

    void controlLSwitchesADialog_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"Settings", "High scores", "How to play", "About Luofang", "Custom game"})
            QTest::newRow(command) << command;
    }
    void controlLSwitchesADialog()
    {
        QFETCH(QString, command);
        trigger(command);
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr);
        const QString english = dialog->windowTitle();
        switchLanguageIn(dialog);
        QCOMPARE(currentLanguage(), "zh_CN");
        QTRY_VERIFY(dialog->windowTitle() != english);
        switchLanguageIn(dialog);
        QTRY_COMPARE(dialog->windowTitle(), english);
    }

    void aQuestionOverADialogFollowsTheLanguage()
    {
        trigger("Settings");
        askThen(QApplication::activeModalWidget(), currentLanguage, "Yes", [] {});
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        switchLanguageIn(box);
        QTRY_COMPARE(box->text(), "zh_CN");
        QCOMPARE(box->button(QMessageBox::Cancel)->text(), "取消");
    }

    void theStepsOfEveryPageAreMonitored_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Practice board", "Watch the computer play"})
            QTest::newRow(command) << command;
    }
    void theStepsOfEveryPageAreMonitored()
    {
        QFETCH(QString, command);
        int pieces = 0;
        const QObject listener;
        connect(&StepMonitor::instance(), &StepMonitor::stepped, &listener,
                [&](const Match& match) { pieces = match.game().stats().pieces; });
        trigger(command);
        if (command == "Practice board")
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(pieces > 0, 60'000);
    }

    void theFoundingGamesLegendsNameTheirKeys()
    {
        using enum Action;
        for (const char* rules : {"classic", "wide"}) {
            QStringList keys;
            for (const LegendPanel::Entry& entry :
                 legendOf({}, presetSetup(rules, "marathon"),
                          {Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Hold, Pause}))
                keys << entry.keys;
            QCOMPARE(keys.join(' '), "← → ↓ ↑ X Enter Space R Esc");
        }
    }
};

QTEST_MAIN(AcrossPagesTest)
#include "across_pages_test.moc"
