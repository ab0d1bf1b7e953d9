#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "core/match/game_controller.h"
#include "core/store/settings_store.h"
#include "ui/audio/audio.h"
#include "ui/dialogs/settings/binding_table.h"
#include "ui/dialogs/settings/custom_game_dialog.h"
#include "ui/dialogs/settings/settings_dialog.h"
#include "ui/input/pad_navigator.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using namespace std::chrono_literals;

namespace {

template <class T>
T& named(const QWidget& dialog, const char* name)
{
    T* found = dialog.findChild<T*>(name);
    if (!found)
        qFatal("There is no %s.", name);
    return *found;
}

struct OpenSettings {
    QTemporaryDir folder;
    SettingsStore store{folder.filePath("settings.json")};
    Audio audio{store};
    SettingsDialog dialog{store, audio};

    explicit OpenSettings(int tab)
    {
        store.update([](Settings& s) { s.sound.muted = true; });
        dialog.findChild<QTabWidget*>()->setCurrentIndex(tab);
        dialog.show();
        [this] { QVERIFY(QTest::qWaitForWindowActive(&dialog)); }();
    }

    [[nodiscard]] const Controls& controls() const { return store.get().controls; }
    [[nodiscard]] QString advice() const { return named<QLabel>(dialog, "advice").text(); }

    /// Starts to set a cell of the table of bindings.
    BindingTable& edit(BindingSet set, Action action, int column) const
    {
        named<QComboBox>(dialog, "bindingSet").setCurrentIndex(static_cast<int>(set));
        auto& table = named<BindingTable>(dialog, "bindings");
        table.setFocus();
        table.setCurrentCell(static_cast<int>(action), column);
        QTest::keyClick(&table, Qt::Key_Return);
        return table;
    }
};

struct OpenCustomGame {
    CustomGameDialog dialog;
    std::optional<Rules> rules;
    std::optional<std::uint64_t> seed;

    explicit OpenCustomGame(const QString& base) : dialog(*findRules(base))
    {
        QObject::connect(&dialog, &CustomGameDialog::chosen,
                         [this](const Rules& chosen, std::optional<std::uint64_t> number) {
                             rules = chosen;
                             seed = number;
                         });
    }
};

} // namespace

class SettingsDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void presetsAndSlidersFollowEachOther()
    {
        OpenSettings open(0);
        auto& preset = named<QComboBox>(open.dialog, "preset");
        QCOMPARE(preset.currentText(), "Standard");
        preset.setCurrentText("Expert");
        QCOMPARE(open.store.get().handling.arr, 0ms);
        QCOMPARE(open.store.get().handling.softDropFactor, 0);
        QTest::keyClick(&named<QSlider>(open.dialog, "das"), Qt::Key_Right);
        QTest::keyClick(&named<QSlider>(open.dialog, "softDrop"), Qt::Key_Left);
        QCOMPARE(open.store.get().handling.das, 101ms);
        QCOMPARE(open.store.get().handling.softDropFactor, Handling::maxSoftDropFactor);
        QCOMPARE(preset.currentIndex(), -1);
    }

    void theTestWellPlaysWithTheNewHandlingWhileFocused()
    {
        OpenSettings open(0);
        const auto& controller = *open.dialog.findChild<GameController*>();
        QVERIFY(!controller.isWaiting());
        named<QSlider>(open.dialog, "das").setValue(0);
        named<QSlider>(open.dialog, "arr").setValue(0);
        auto& well = named<QWidget>(open.dialog, "trialWell");
        well.setFocus();
        QTest::keyPress(&well, Qt::Key_Left);
        QCOMPARE(controller.game().piece()->origin.x <= 0, true);
        QTest::keyClick(&well, Qt::Key_Return);
        QTest::keyClick(&well, Qt::Key_Escape);
        QVERIFY(open.dialog.isVisible());
        QVERIFY(!well.hasFocus());
        QVERIFY(!controller.isWaiting());
    }

    void everyControlChangesASettingThatSurvivesARestart()
    {
        OpenSettings open(2);
        int changed = 0;
        for (QWidget* control : open.dialog.findChildren<QWidget*>()) {
            const Settings before = open.store.get();
            if (auto* box = qobject_cast<QCheckBox*>(control); box && box->objectName() != "muted")
                box->toggle();
            else if (auto* slider = qobject_cast<QSlider*>(control))
                slider->setValue(slider->value() == 3 ? 4 : 3);
            else if (auto* list = qobject_cast<QComboBox*>(control);
                     list && list->objectName() != "bindingSet")
                list->setCurrentIndex(2);
            else
                continue;
            QVERIFY2(open.store.get() != before, qPrintable(control->objectName()));
            ++changed;
        }
        QCOMPARE(changed, 33);
        open.store.flush();
        QVERIFY(SettingsStore(open.folder.filePath("settings.json")).get() == open.store.get());
    }

    void tabVisitsEveryControlAndEndsAtClose()
    {
        OpenSettings open(0);
        QStringList visited;
        for (int step = 0; step < 15; ++step) {
            QTest::keyClick(open.dialog.focusWidget(), Qt::Key_Tab);
            visited << open.dialog.focusWidget()->objectName();
        }
        QCOMPARE(visited.join(' '),
                 "preset das dasTyped arr arrTyped softDrop softDropTyped dasCut dasCutTyped "
                 "dropGuard dropGuardTyped initialTurn initialHold trialWell ");
        QVERIFY(qobject_cast<QPushButton*>(open.dialog.focusWidget()));
    }

    void aNewLanguageKeepsTheTabAndTheFocus()
    {
        OpenSettings open(3);
        named<QComboBox>(open.dialog, "language").setFocus();
        setLanguage("zh_CN");
        const auto restore = qScopeGuard([] { setLanguage("en"); });
        QTRY_COMPARE(open.dialog.windowTitle(), "设置");
        QVERIFY(named<QComboBox>(open.dialog, "language").hasFocus());
        QCOMPARE(named<QCheckBox>(open.dialog, "muted").text(), "全部静音");
    }

    void keysAreAddedReplacedClearedAndReset()
    {
        OpenSettings open(1);
        QTest::keyClick(&open.edit(BindingSet::Solo, Action::Left, 3), Qt::Key_Tab);
        QCOMPARE(open.controls().keys[0], QStringList({"ArrowLeft", "Tab"}));
        QTest::keyClick(&open.edit(BindingSet::Solo, Action::Left, 0), Qt::Key_J);
        BindingTable& table = open.edit(BindingSet::Solo, Action::Left, 1);
        QTest::keyClick(&table, Qt::Key_Escape);
        QCOMPARE(open.controls().keys[0], QStringList({"KeyJ", "Tab"}));
        QVERIFY(open.dialog.isVisible());
        QTest::keyClick(&table, Qt::Key_Delete);
        QCOMPARE(open.controls().keys[0], QStringList{"KeyJ"});
        named<QPushButton>(open.dialog, "resetBindings").click();
        QVERIFY(open.controls() == Controls::defaults());
    }

    void conflictsAreShown()
    {
        OpenSettings open(1);
        BindingTable& table = open.edit(BindingSet::Solo, Action::Left, 1);
        QTest::keyClick(&table, Qt::Key_Z);
        QVERIFY(open.advice().startsWith("Z is set for both"));
        QCOMPARE(table.item(0, 1)->text(), "⚠ Z");
        QCOMPARE(table.item(4, 0)->text(), "⚠ Z");

        QTest::keyClick(&open.edit(BindingSet::RightPlayer, Action::Hold, 0), Qt::Key_W);
        QVERIFY(open.advice().contains("other player"));
        QTest::keyClick(&open.edit(BindingSet::RightPlayer, Action::Hold, 0), Qt::Key_P);
        QVERIFY(open.advice().contains("Pause"));
        QTest::keyClick(&open.edit(BindingSet::RightPlayer, Action::Hold, 0), Qt::Key_Z);
        QVERIFY(open.advice().startsWith("Click"));
    }

    void aPadRebindsItself()
    {
        OpenSettings open(1);
        PadNavigator navigator;
        open.edit(BindingSet::Pad, Action::HardDrop, 0);
        for (const char* button : {"righttrigger", "a", "b"})
            navigator.deliver({PadEvent::Kind::Pressed, 0, button});
        QCOMPARE(open.controls().pad[indexOf(Action::HardDrop)], QStringList{"b"});
        QVERIFY(open.dialog.isVisible());
    }

    void untouchedRulesStayTheBuiltInOnes()
    {
        for (const QString& id : ruleSetIds()) {
            OpenCustomGame open(id);
            open.dialog.accept();
            QVERIFY2(open.rules == *findRules(id), qPrintable(id));
            QVERIFY(!open.seed);
        }
    }

    void everyRotationPlaysOnEveryBase()
    {
        for (const QString& id : ruleSetIds()) {
            for (int rotation = 0; rotation < 6; ++rotation) {
                OpenCustomGame open(id);
                named<QComboBox>(open.dialog, "rotation").setCurrentIndex(rotation);
                named<QSpinBox>(open.dialog, "width").setValue(4);
                open.dialog.accept();
                QVERIFY(open.rules);
                QCOMPARE(open.rules->id, "custom");
                QVERIFY(Game({.rules = *open.rules}).piece());
            }
        }
    }

    void editsAreSavedLoadedAndPlayed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("我的 规则.json");
        OpenCustomGame first("retro");
        named<QLineEdit>(first.dialog, "name").setText("<b>快</b>");
        named<QComboBox>(first.dialog, "rotation").setCurrentText("SRS+");
        named<QComboBox>(first.dialog, "gravity").setCurrentIndex(1);
        named<QSpinBox>(first.dialog, "rowTime").setValue(0);
        named<QSpinBox>(first.dialog, "clearDelay").setValue(5);
        named<QCheckBox>(first.dialog, "hold").setChecked(true);
        QVERIFY(first.dialog.save(path));

        OpenCustomGame second("modern");
        QVERIFY(second.dialog.load(path));
        named<QLineEdit>(second.dialog, "seed").setText(" ４２ ");
        second.dialog.accept();
        const Rules rules = second.rules.value();
        QVERIFY(rules == *loadRules(path));
        QCOMPARE(rules.name, "<b>快</b>");
        QCOMPARE(rules.rotation, RotationKind::SrsPlus);
        QCOMPARE(rules.gravityAt(7).every, Time{});
        QCOMPARE(rules.delays.lineClear, 5 * rules.frames->length);
        QVERIFY(rules.can.hold);
        QVERIFY(rules.delays.entry == findRules("retro")->delays.entry);
        QCOMPARE(second.seed, 42);
    }

    void aBadSeedOrFileIsExplainedAndLosesNothing()
    {
        const QTemporaryDir folder;
        QVERIFY(
            writeFile(folder.filePath("bad.json"), R"({"version": 1, "field": {"width": 99}})"));
        OpenCustomGame open("modern");
        named<QSpinBox>(open.dialog, "width").setValue(12);
        QVERIFY(open.dialog.load(folder.filePath("bad.json")).error().message.contains("width"));
        named<QLineEdit>(open.dialog, "seed").setText("-1");
        open.dialog.accept();
        QVERIFY(!open.rules);
        QVERIFY(open.dialog.findChild<QMessageBox*>()->text().contains("seed"));
        QCOMPARE(named<QSpinBox>(open.dialog, "width").value(), 12);
    }

    void aModifierAsAGameKeyIsWarnedOf()
    {
        setLanguage("en");
        OpenSettings open(1);
        const auto caution = [&] { return named<QLabel>(open.dialog, "caution").text(); };
        QVERIFY(caution().startsWith("Shift is a game key"));
        open.store.update(
            [](Settings& s) { s.controls.keys[indexOf(Action::Hold)] = {"ControlLeft"}; });
        QVERIFY(caution().contains("Left Ctrl") && caution().contains("Alt+Z"));
        open.store.update([](Settings& s) { s.controls.keys[indexOf(Action::Hold)] = {"KeyC"}; });
        QCOMPARE(caution(), "");
    }

    void theCustomGameSetsAllOfLeaguesFight()
    {
        CustomGameDialog dialog(*findRules("modern"));
        dialog.show();
        for (const auto& [name, text] : {std::pair{"attackSpin", "0, 2, 4, 6, 10"},
                                         {"combo", ""},
                                         {"comboFloors", "2 6 16 43"}}) {
            auto* edit = dialog.findChild<QLineEdit*>(name);
            edit->selectAll();
            QTest::keyClick(edit, Qt::Key_Delete);
            QTest::keyClicks(edit, text);
        }
        for (const auto& [name, value] : {std::pair{"comboPercent", 25},
                                          {"surgeFrom", 4},
                                          {"surgeRows", 4},
                                          {"garbageBonus", 1},
                                          {"perfectClear", 5},
                                          {"garbageDelay", 333},
                                          {"openerPieces", 14},
                                          {"growsFrom", 180},
                                          {"growth", 48},
                                          {"gravityFrom", 120}})
            dialog.findChild<QSpinBox*>(name)->setValue(value);
        for (const char* name : {"perfectAdds", "perfectIsDifficult", "allSpins", "clutch"})
            dialog.findChild<QCheckBox*>(name)->click();

        Rules rules;
        connect(&dialog, &CustomGameDialog::chosen, [&](const Rules& chosen) { rules = chosen; });
        dialog.accept();
        const Rules league = *findRules("league");
        QVERIFY(rules.attack == league.attack && rules.garbage == league.garbage);
        QVERIFY(rules.levels == league.levels && rules.scoring.allSpins && rules.topOut.clutch);
    }
};

QTEST_MAIN(SettingsDialogsTest)
#include "settings_dialogs_test.moc"
