#include "learn_page.h"

#include "dialogs.h"
#include "drill_screen.h"
#include "finesse_screen.h"
#include "puzzle_list.h"
#include "puzzle_screen.h"

#include <QKeyEvent>
#include <QStackedLayout>
#include <QTabBar>

namespace luofang {
namespace {

int solvedIn(const Chapter& chapter, const LessonProgress& progress)
{
    return static_cast<int>(std::ranges::count_if(
        chapter.puzzles, [&](const Puzzle& puzzle) { return progress.isSolved(puzzle.id); }));
}

} // namespace

LearnPage::LearnPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_audio(audio), m_stack(new QStackedLayout(this))
{
    m_menu = makeMenu();
    m_stack->addWidget(m_menu);
    whenTranslated(this, [this] { refreshMenu(); });
}

QWidget* LearnPage::makeCourse(Course& course, const char* name, void (LearnPage::*start)())
{
    course = {makeLabel(TextRole::Heading), makeLabel(TextRole::Muted), new QPushButton};
    course.text->setAlignment(Qt::AlignTop);
    course.start->setObjectName(name);
    connect(course.start, &QPushButton::clicked, this, [this, start, button = course.start] {
        m_lastChoice = button;
        (this->*start)();
    });
    QFrame* card = makeCard();
    QVBoxLayout* layout = sideColumn(card);
    layout->setContentsMargins(16, 12, 16, 16);
    layout->addWidget(course.title);
    layout->addWidget(course.text, 1);
    layout->addWidget(course.start);
    return card;
}

QWidget* LearnPage::makeMenu()
{
    m_title = makeLabel(TextRole::Title);
    m_back = new QPushButton;
    m_puzzleTitle = makeLabel(TextRole::Heading);
    m_chapters = new QTabBar;
    m_chapters->setObjectName("chapters");
    m_chapters->setDrawBase(false);
    m_chapters->setExpanding(false);
    for (std::size_t i = 0; i < puzzleChapters().size(); ++i)
        m_chapters->addTab({});
    m_list = new PuzzleList;

    auto* column = new QWidget;
    column->setMaximumSize(1100, 820);
    QVBoxLayout* layout = sideColumn(column);
    layout->setSpacing(12);
    auto* header = new QHBoxLayout;
    layout->addLayout(header);
    header->addWidget(m_title, 1);
    header->addWidget(m_back);
    QHBoxLayout* courses = sideRow({makeCourse(m_tutorial, "tutorial", &LearnPage::showTutorial),
                                    makeCourse(m_finesse, "finesse", &LearnPage::showFinesse),
                                    makeCourse(m_drills, "drills", &LearnPage::showDrills)});
    courses->setSpacing(12);
    layout->addLayout(courses);
    auto* puzzles = new QHBoxLayout;
    layout->addLayout(puzzles);
    puzzles->addWidget(m_puzzleTitle, 1);
    puzzles->addWidget(m_chapters);
    layout->addWidget(m_list, 1);

    auto* menu = new QWidget;
    auto* centred = new QHBoxLayout(menu);
    centred->setContentsMargins(24, 16, 24, 16);
    centred->addWidget(column);

    connect(m_back, &QPushButton::clicked, this, &Page::left);
    connect(m_chapters, &QTabBar::currentChanged, this, &LearnPage::showChapter);
    connect(m_list, &PuzzleList::chosen, this, [this](int index) {
        m_lastChoice = m_list;
        showPuzzle(puzzleChapters()[m_chapters->currentIndex()], index);
    });
    return menu;
}

void LearnPage::refreshCourses()
{
    const int lessons = static_cast<int>(tutorialChapter().puzzles.size());
    const int done = solvedIn(tutorialChapter(), m_progress);
    m_tutorial.title->setText(tutorialChapter().title.text());
    m_tutorial.text->setText(
        tr("From a drop to a T-spin.\n%1 of %2 lessons done.").arg(done).arg(lessons));
    m_tutorial.start->setText(done == 0        ? tr("Start")
                              : done < lessons ? tr("Continue")
                                               : tr("Play again"));
    m_tutorial.start->setDefault(done < lessons);

    m_finesse.title->setText(tr("Finesse"));
    m_finesse.text->setText(
        tr("Place with the fewest keys.\nBest streak: %1.").arg(m_progress.bestFinesseStreak()));
    m_finesse.start->setText(tr("Train"));

    const int due = static_cast<int>(m_deck.due().size());
    m_drills.title->setText(tr("Your drills"));
    if (due > 0)
        m_drills.text->setText(tr("%n mistake(s) from your games to try again.", nullptr, due));
    else if (m_deck.cards().empty())
        m_drills.text->setText(tr("Review a game, and its mistakes collect here."));
    else
        m_drills.text->setText(tr("All done for now. Drills come back after a day or a week."));
    m_drills.start->setText(tr("Practise"));
    m_drills.start->setEnabled(due > 0);

    for (const Course* course : {&m_tutorial, &m_finesse, &m_drills})
        course->start->setAccessibleDescription(course->title->text());
}

void LearnPage::refreshMenu()
{
    m_title->setText(tr("Learn"));
    m_back->setText(tr("Back"));
    m_puzzleTitle->setText(tr("Puzzles"));
    m_chapters->setAccessibleName(tr("Chapters"));
    m_list->setAccessibleName(m_puzzleTitle->text());
    refreshCourses();
    for (int i = 0; i < m_chapters->count(); ++i) {
        const Chapter& chapter = puzzleChapters()[i];
        m_chapters->setTabText(i, QString("%1  %2/%3")
                                      .arg(chapter.title.text())
                                      .arg(solvedIn(chapter, m_progress))
                                      .arg(chapter.puzzles.size()));
    }
    showChapter();
}

void LearnPage::showChapter()
{
    m_list->showChapter(puzzleChapters()[m_chapters->currentIndex()], m_progress);
}

/// The same trouble is told once, however many puzzles meet with it.
void LearnPage::report(const Status& status)
{
    const QString trouble = status ? QString() : status.error().message;
    for (const QString& message : {m_progress.takeNotice(), m_deck.takeNotice(), trouble}) {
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
    refreshMenu();
    m_stack->setCurrentWidget(m_menu);
    QWidget* first =
        m_tutorial.start->isDefault() ? static_cast<QWidget*>(m_tutorial.start) : m_list;
    setFocusProxy(m_lastChoice != nullptr && m_lastChoice->isEnabled() ? m_lastChoice : first);
    focusProxy()->setFocus();
}

void LearnPage::enter(Page* screen)
{
    if (m_stack->indexOf(screen) < 0) {
        m_stack->addWidget(screen);
        connect(screen, &Page::left, this, &LearnPage::showMenu);
    }
    m_stack->setCurrentWidget(screen);
    setFocusProxy(screen);
    screen->setFocus();
}

void LearnPage::showPuzzle(const Chapter& chapter, std::size_t index)
{
    if (m_puzzleScreen == nullptr) {
        m_puzzleScreen = new PuzzleScreen(m_settings, m_audio);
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

void LearnPage::showDrills()
{
    report(m_deck.load());
    if (m_drillScreen == nullptr)
        m_drillScreen = new DrillScreen(m_settings, m_audio, m_deck);
    enter(m_drillScreen);
    m_drillScreen->goOn();
}

void LearnPage::restart()
{
    if (auto* screen = qobject_cast<Page*>(m_stack->currentWidget()))
        screen->restart();
}

void LearnPage::keyPressEvent(QKeyEvent* event)
{
    if (pressButtonOnEnter(*this, *event))
        return;
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit left();
    else
        event->ignore();
}

void LearnPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous() && m_stack->currentWidget() == m_menu)
        showMenu();
}

void LearnPage::hideEvent(QHideEvent* /*event*/)
{
    saveStreak();
}

} // namespace luofang
