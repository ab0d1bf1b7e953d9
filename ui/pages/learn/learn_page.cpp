#include "learn_page.h"

#include "core/store/user_files.h"
#include "drill_screen.h"
#include "finesse_screen.h"
#include "learn_menu.h"
#include "puzzle_list.h"
#include "puzzle_screen.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/trainers/clear_screen.h"
#include "ui/pages/trainers/combo_screen.h"
#include "ui/pages/trainers/opener_gallery.h"
#include "ui/pages/trainers/opener_screen.h"

#include <QKeyEvent>
#include <QStackedLayout>

namespace luofang {

LearnPage::LearnPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_audio(audio), m_log(trainingPath()),
      m_stack(new QStackedLayout(this)), m_menu(new LearnMenu(m_progress, m_deck, m_log))
{
    m_stack->addWidget(m_menu);
    takeAnySize(*this);
    connect(m_menu, &LearnMenu::tutorialChosen, this, &LearnPage::showTutorial);
    connect(m_menu, &LearnMenu::finesseChosen, this, &LearnPage::showFinesse);
    connect(m_menu, &LearnMenu::drillsChosen, this, &LearnPage::showDrills);
    connect(m_menu, &LearnMenu::openersChosen, this, &LearnPage::showOpeners);
    connect(m_menu, &LearnMenu::clearsChosen, this, &LearnPage::showClears);
    connect(m_menu, &LearnMenu::combosChosen, this, &LearnPage::showCombos);
    connect(m_menu, &LearnMenu::puzzleChosen, this, &LearnPage::showPuzzle);
    connect(m_menu, &LearnMenu::backChosen, this, &Page::left);
    connect(m_menu, &LearnMenu::profileChosen, this, &LearnPage::profileRequested);
    connect(m_stack, &QStackedLayout::currentChanged, this, &LearnPage::screenChanged);
}

LearnPage::~LearnPage()
{
    // The trainers write to the log as they are hidden, so they go before it does.
    m_stack->disconnect(this);
    for (QWidget* screen :
         std::initializer_list<QWidget*>{m_openerScreen, m_clearScreen, m_comboScreen}) {
        if (screen != nullptr) {
            screen->disconnect(this);
            screen->hide();
        }
    }
}

/// The same trouble is told once, however many puzzles meet with it.
void LearnPage::report(const Status& status, const QString& notice)
{
    const QString trouble = status ? QString() : status.error().message;
    for (const QString& message :
         {m_progress.takeNotice(), m_deck.takeNotice(), m_log.takeNotice(), notice, trouble}) {
        if (!message.isEmpty() && !m_told.contains(message)) {
            m_told.append(message);
            showMessage(this, message);
        }
    }
}

void LearnPage::saveStreak()
{
    report(m_progress.noteFinesseStreak(m_streak));
}

void LearnPage::showMenu()
{
    saveStreak();
    report(m_progress.load());
    report(m_deck.load());
    m_stack->setCurrentWidget(m_menu);
    report(m_log.loadAndMend());
    m_menu->refresh();
    setFocusProxy(m_menu->likelyChoice());
    focusProxy()->setFocus();
}

bool LearnPage::isAtMenu() const
{
    return m_stack->currentWidget() == m_menu;
}

void LearnPage::leaveScreen()
{
    if (m_stack->currentWidget() == m_openerScreen) {
        showOpeners();
        return;
    }
    const bool leavesPage = std::exchange(m_isDrillingHabit, false);
    showMenu();
    if (leavesPage)
        emit left();
}

void LearnPage::enter(Page* screen)
{
    if (m_stack->indexOf(screen) < 0) {
        m_stack->addWidget(screen);
        connect(screen, &Page::left, this, &LearnPage::leaveScreen);
    }
    m_stack->setCurrentWidget(screen);
    setFocusProxy(screen);
    screen->setFocus();
}

void LearnPage::showPuzzle(const Chapter& chapter, std::size_t index)
{
    if (m_puzzleScreen == nullptr) {
        m_puzzleScreen = new PuzzleScreen(m_settings, m_audio);
        connect(m_puzzleScreen, &PuzzleScreen::playRequested, this, &LearnPage::playRequested);
        connect(m_puzzleScreen, &PuzzleScreen::solved, this,
                [this](const QString& id) { report(m_progress.markSolved(id)); });
    }
    enter(m_puzzleScreen);
    m_puzzleScreen->open(chapter, index);
}

void LearnPage::showTutorial()
{
    report(m_progress.load());
    showPuzzle(tutorialChapter(), firstUnsolved(tutorialChapter(), m_progress));
}

void LearnPage::showFinesse()
{
    report(m_progress.load());
    if (m_finesseScreen == nullptr) {
        m_finesseScreen = new FinesseScreen(m_settings, m_audio);
        // Writing a file between two pieces would be felt, so the record waits until the end.
        connect(m_finesseScreen, &FinesseScreen::recordSet, this,
                [this](int streak) { m_streak = streak; });
    }
    enter(m_finesseScreen);
    m_finesseScreen->open(m_progress.bestFinesseStreak());
}

template <class Screen>
Screen& LearnPage::trainer(Screen*& screen)
{
    report(m_log.loadAndMend());
    if (screen == nullptr) {
        screen = new Screen(m_settings, m_audio, m_log);
        connect(screen, &TrainerScreen::logged, this,
                [this](const Status& status) { report(status); });
    }
    enter(screen);
    return *screen;
}

void LearnPage::showOpeners()
{
    if (m_gallery == nullptr) {
        m_gallery = new OpenerGallery(m_log);
        connect(m_gallery, &OpenerGallery::stored, this, &LearnPage::report);
        connect(m_gallery, &OpenerGallery::chosen, this,
                [this](const QString& id) { trainer(m_openerScreen).train(id); });
        connect(m_gallery, &OpenerGallery::mineChosen, this,
                [this] { trainer(m_openerScreen).trainMine(); });
        connect(m_gallery, &OpenerGallery::weakChosen, this,
                [this] { trainer(m_openerScreen).trainWeak(); });
    }
    enter(m_gallery);
    report(m_log.loadAndMend());
    m_gallery->open();
}

void LearnPage::showClears()
{
    trainer(m_clearScreen).open();
}

void LearnPage::showCombos()
{
    trainer(m_comboScreen).open();
}

void LearnPage::showDrills()
{
    openDrills(std::nullopt);
}

void LearnPage::drillHabit(Flaw habit)
{
    openDrills(habit);
}

void LearnPage::noteDrillsRevised(const Status& status)
{
    if (!isVisible() || !isAtMenu())
        return;
    report(status);
    report(m_deck.load());
    m_menu->refreshCourses();
}

void LearnPage::openDrills(std::optional<Flaw> habit)
{
    m_isDrillingHabit = habit.has_value();
    report(m_deck.load());
    if (m_drillScreen == nullptr)
        m_drillScreen = new DrillScreen(m_settings, m_audio, m_deck);
    enter(m_drillScreen);
    m_drillScreen->open(habit);
}

void LearnPage::togglePause()
{
    if (auto* screen = qobject_cast<Page*>(m_stack->currentWidget()))
        screen->togglePause();
}

void LearnPage::restart()
{
    if (auto* screen = qobject_cast<Page*>(m_stack->currentWidget()))
        screen->restart();
}

void LearnPage::keyPressEvent(QKeyEvent* event)
{
    takeEnterOrEscape(*event);
}

void LearnPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous() && isAtMenu())
        showMenu();
}

void LearnPage::hideEvent(QHideEvent* event)
{
    saveStreak();
    // A habit's drills belong to the profile, and are not where Learn opens next.
    if (!event->spontaneous() && std::exchange(m_isDrillingHabit, false))
        m_stack->setCurrentWidget(m_menu);
}

} // namespace luofang
