#include "menus.h"

#include "appearance.h"
#include "core/base/language.h"
#include "documents.h"
#include "navigator.h"
#include "speed_bar.h"
#include "ui/dialogs/help/help_dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/online/online_page.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/profile/profile_page.h"
#include "ui/pages/solo/play_page.h"

#include <QApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>

namespace luofang {

Menus::Menus(const Targets& targets) : m_to(targets)
{
    addGameMenu();
    addTrainMenu();
    addOptionsMenu();
    addHelpMenu();
    connect(&m_to.navigator, &Navigator::situationChanged, this, &Menus::refresh);
    connect(&m_to.services.settings, &SettingsStore::changed, this, &Menus::refresh);
    whenTranslated(m_to.window.menuBar(), [this] { refresh(); });
    qApp->installEventFilter(this);
}

/// A dialog keeps the window's shortcuts out, so each is given the one for the language.
bool Menus::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Show)
        return false;
    if (auto* dialog = qobject_cast<QDialog*>(watched))
        dialog->addAction(m_switchLanguage);
    return false;
}

void Menus::addGameMenu()
{
    Navigator& go = m_to.navigator;
    const auto awayFromStart = [&go] { return !go.isAtStart(); };
    const auto playing = [&go] { return go.shownPlayPage() != nullptr; };
    const auto hasSpeed = [=, &go] { return playing() || go.isChoosing(); };

    QMenu* menu = addMenu(QT_TR_NOOP("&Game"));
    addWay(menu, QT_TR_NOOP("&New game"), "Ctrl+N", [&go] { go.play(go.choiceAtHand()); });
    addWay(menu, QT_TR_NOOP("&Custom game…"), "Ctrl+Shift+N",
           [this] { m_to.documents.askForCustomGame(); });
    addWay(menu, QT_TR_NOOP("&Versus"), "F2", [&go] { go.showVersus(); });
    add(menu, QT_TR_NOOP("Net&work play"), "Shift+F2", [&go] { go.show<OnlinePage>(); });
    addWhile(awayFromStart,
             addWay(menu, QT_TR_NOOP("St&art page"), "Ctrl+Home", [&go] { go.showStart(); }));
    menu->addSeparator();
    addWhile(awayFromStart, add(menu, QT_TR_NOOP("&Pause or resume"), "Ctrl+P; Pause",
                                [&go] { go.currentPage()->togglePause(); }));
    add(menu, QT_TR_NOOP("&Restart"), "Ctrl+R", [&go] {
        if (go.isAtStart())
            go.play(go.choiceAtHand());
        else
            go.currentPage()->restart();
    });
    addWhile(playing, add(menu, QT_TR_NOOP("&Turn the piece"), "Ctrl+T",
                          [&go] { go.shownPlayPage()->turnPiece(); }));
    addWhile(hasSpeed, add(menu, QT_TR_NOOP("Speed &up"), "PgUp; Ctrl+=; Ctrl++",
                           [this] { m_to.speed.nudge(1); }));
    addWhile(hasSpeed, add(menu, QT_TR_NOOP("Slow &down"), "PgDown; Ctrl+-",
                           [this] { m_to.speed.nudge(-1); }));
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&High scores…"), "Ctrl+H",
        [&go] { go.showRecords(RecordsDialog::Tab::HighScores); });
    add(menu, QT_TR_NOOP("H&istory…"), "Ctrl+Shift+H",
        [&go] { go.showRecords(RecordsDialog::Tab::History); });
    add(menu, QT_TR_NOOP("&Open replay or rules…"), "Ctrl+O",
        [this] { m_to.documents.chooseFile(); });
    add(menu, QT_TR_NOOP("&Export replay…"), "Ctrl+E", [this] { m_to.documents.exportReplay(); });
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&Quit"), "Ctrl+Q", [this] {
        m_to.window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addTrainMenu()
{
    Navigator& go = m_to.navigator;
    QMenu* menu = addMenu(QT_TR_NOOP("&Train"));
    addWay(menu, QT_TR_NOOP("&Lessons and puzzles"), "F3", [&go] { go.show<LearnPage>(); });
    addWay(menu, QT_TR_NOOP("&Practice board"), "F4", [&go] { go.show<PracticePage>(); });
    addWay(menu, QT_TR_NOOP("&Watch the computer play"), "F5", [&go] { go.watchComputer(); });
    addWay(menu, QT_TR_NOOP("&Your profile"), "F7", [&go] { go.show<ProfilePage>(); });
    menu->addSeparator();
    addSwitch(menu, QT_TR_NOOP("Count &finesse faults"), "F6",
              [](Settings& s) -> bool& { return s.showFinesse; });
}

void Menus::addOptionsMenu()
{
    QMainWindow& window = m_to.window;
    SettingsStore& settings = m_to.services.settings;
    QMenu* menu = addMenu(QT_TR_NOOP("&Options"));
    add(menu, QT_TR_NOOP("&Settings…"), "Ctrl+,", [this] {
        m_to.navigator.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    addLanguageMenu(menu);
    menu->addSeparator();
    addCheck(
        add(menu, QT_TR_NOOP("S&ound"), "Ctrl+M",
            [&settings] { settings.update([](Settings& s) { s.sound.muted = !s.sound.muted; }); }),
        [&settings] { return !settings.get().sound.muted; });
    addSwitch(menu, QT_TR_NOOP("&Music"), "Ctrl+Shift+M",
              [](Settings& s) -> bool& { return s.sound.music; });
    menu->addSeparator();
    addSwitch(menu, QT_TR_NOOP("Side&ways view"), "F9",
              [](Settings& s) -> bool& { return s.look.sideways; });
    addCheck(add(menu, QT_TR_NOOP("&Full screen"), "F11",
                 [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); }),
             [&window] { return window.isFullScreen(); });
}

void Menus::addLanguageMenu(QMenu* parent)
{
    QMenu* menu = addMenu(QT_TR_NOOP("&Language"), parent);
    m_switchLanguage = add(menu, QT_TR_NOOP("&Switch between Chinese and English"), "Ctrl+L",
                           [this] { m_to.appearance.toggleLanguage(); });
    menu->addSeparator();
    for (const QString& id : languageIds()) {
        QAction* action = menu->addAction(languageName(id), this,
                                          [this, id] { m_to.appearance.chooseLanguage(id); });
        action->setObjectName(id);
        addCheck(action, [id] { return currentLanguage() == id; });
    }
}

void Menus::addHelpMenu()
{
    QMenu* menu = addMenu(QT_TR_NOOP("&Help"));
    add(menu, QT_TR_NOOP("&How to play"), "F1",
        [this] { HelpDialogs::showHelp(&m_to.window, m_to.services.settings.get()); });
    add(menu, QT_TR_NOOP("&About Luofang"), "Shift+F1", [this] {
        HelpDialogs::showAbout(&m_to.window);
    })->setMenuRole(QAction::AboutRole);
}

QMenu* Menus::addMenu(const char* title, QMenu* parent)
{
    QMenu* menu =
        parent != nullptr ? parent->addMenu(QString()) : m_to.window.menuBar()->addMenu(QString());
    m_refreshers.emplace_back([menu, title] { menu->setTitle(tr(title)); });
    connect(menu, &QMenu::aboutToShow, this, &Menus::refresh);
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* text, const QString& keys,
                    const std::function<void()>& run)
{
    QAction* action = menu->addAction(QString());
    action->setObjectName(QString(text).remove('&').remove("…"));
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setAutoRepeat(false);
    // So that its keys work while the menu bar is hidden.
    m_to.window.addAction(action);
    connect(action, &QAction::triggered, this, run);
    m_refreshers.emplace_back([action, text] { action->setText(tr(text)); });
    return action;
}

QAction* Menus::addWay(QMenu* menu, const char* text, const QString& keys,
                       const std::function<void()>& run)
{
    return add(menu, text, keys, [this, run] { m_to.navigator.leaveRoomThen(run); });
}

void Menus::addWhile(const std::function<bool()>& isEnabled, QAction* action)
{
    m_refreshers.emplace_back([action, isEnabled] { action->setEnabled(isEnabled()); });
}

void Menus::addCheck(QAction* action, const std::function<bool()>& isChecked)
{
    action->setCheckable(true);
    m_refreshers.emplace_back([action, isChecked] { action->setChecked(isChecked()); });
}

void Menus::addSwitch(QMenu* menu, const char* text, const QString& keys, bool& (*flag)(Settings&))
{
    SettingsStore& settings = m_to.services.settings;
    addCheck(
        add(menu, text, keys,
            [&settings, flag] { settings.update([flag](Settings& s) { flag(s) = !flag(s); }); }),
        [&settings, flag] {
            Settings copy = settings.get();
            return flag(copy);
        });
}

void Menus::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace luofang
