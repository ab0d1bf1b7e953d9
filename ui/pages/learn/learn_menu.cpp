#include "learn_menu.h"

#include "core/base/language.h"
#include "puzzle_list.h"
#include "row_arrows.h"
#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/pages/practice/side_panel.h"

#include <QTabBar>

namespace luofang {
namespace {

int solvedIn(const Chapter& chapter, const LessonProgress& progress)
{
    return static_cast<int>(std::ranges::count_if(
        chapter.puzzles, [&](const Puzzle& puzzle) { return progress.isSolved(puzzle.id); }));
}

} // namespace

LearnMenu::LearnMenu(const LessonProgress& progress, const DrillDeck& deck, const TrainingLog& log,
                     QWidget* parent)
    : QWidget(parent), m_progress(progress), m_deck(deck), m_log(log)
{
    m_title = makeLabel(TextRole::Title);
    m_profile = new QPushButton;
    m_profile->setObjectName("profile");
    m_back = new QPushButton;
    m_puzzleTitle = makeLabel(TextRole::Heading);
    m_chapters = new QTabBar;
    m_chapters->setObjectName("chapters");
    m_chapters->setDrawBase(false);
    m_chapters->setExpanding(false);
    m_chapters->setUsesScrollButtons(false);
    m_chapters->setElideMode(Qt::ElideMiddle);
    for (std::size_t i = 0; i < puzzleChapters().size(); ++i)
        m_chapters->addTab({});
    m_list = new PuzzleList;

    m_column = new QWidget;
    QVBoxLayout* layout = sideColumn(m_column);
    layout->setSpacing(12);
    auto* header = new QHBoxLayout;
    layout->addLayout(header);
    header->addWidget(m_title, 1);
    header->addWidget(m_profile);
    header->addWidget(m_back);
    QHBoxLayout* basics = sideRow(
        {makeCourse(m_tutorial, "tutorial", seal_words::courses[0], &LearnMenu::tutorialChosen),
         makeCourse(m_finesse, "finesse", seal_words::courses[1], &LearnMenu::finesseChosen),
         makeCourse(m_drills, "drills", seal_words::courses[2], &LearnMenu::drillsChosen)});
    QHBoxLayout* trainers = sideRow(
        {makeCourse(m_openers, "openers", seal_words::courses[3], &LearnMenu::openersChosen),
         makeCourse(m_clears, "clears", seal_words::courses[4], &LearnMenu::clearsChosen),
         makeCourse(m_combos, "combos", seal_words::courses[5], &LearnMenu::combosChosen)});
    for (QHBoxLayout* row : {basics, trainers}) {
        row->setSpacing(12);
        layout->addLayout(row);
    }
    auto* puzzles = new QHBoxLayout;
    layout->addLayout(puzzles);
    puzzles->addWidget(m_puzzleTitle, 1);
    puzzles->addWidget(m_chapters);
    layout->addWidget(m_list, 1);

    auto* centred = new QHBoxLayout(this);
    centred->addWidget(m_column);
    steerAcrossRows(*this, {{m_profile, m_back},
                            {m_tutorial.start, m_finesse.start, m_drills.start},
                            {m_openers.start, m_clears.start, m_combos.start},
                            {m_chapters},
                            {m_list}});

    connect(m_profile, &QPushButton::clicked, this, [this] {
        m_lastChoice = m_profile;
        emit profileChosen();
    });
    connect(m_back, &QPushButton::clicked, this, &LearnMenu::backChosen);
    connect(m_chapters, &QTabBar::currentChanged, this, &LearnMenu::showChapter);
    connect(m_list, &PuzzleList::chosen, this, [this](int index) {
        m_lastChoice = m_list;
        emit puzzleChosen(puzzleChapters()[m_chapters->currentIndex()], index);
    });
    whenTranslated(this, [this] { refresh(); });
}

QWidget* LearnMenu::makeCourse(Course& course, const char* name, const char* seal,
                               void (LearnMenu::*start)())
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
    course.heading = new QWidget;
    auto* heading = new QHBoxLayout(course.heading);
    heading->setContentsMargins({});
    heading->addWidget(course.title, 1);
    heading->addWidget(new SealLabel({seal, {}, Seal::Cut::Raised, 2}, 38));
    layout->addWidget(course.heading);
    layout->addWidget(course.text, 1);
    layout->addWidget(course.start);
    return card;
}

void LearnMenu::refreshCourses()
{
    const int lessons = static_cast<int>(tutorialChapter().puzzles.size());
    const int done = solvedIn(tutorialChapter(), m_progress);
    m_tutorial.title->setText(dataText(tutorialChapter().title));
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
    else if (std::ranges::any_of(m_deck.cards(), &DrillCard::isStale))
        m_drills.text->setText(tr("The coach has improved, and is checking your drills again…"));
    else if (std::ranges::all_of(m_deck.cards(), &DrillCard::retired))
        m_drills.text->setText(tr("Review a game, and its mistakes collect here."));
    else
        m_drills.text->setText(tr("All done for now. Drills come back after a day or a week."));
    m_drills.start->setText(tr("Practise"));
    m_drills.start->setEnabled(due > 0);

    refreshTrainers();
    for (const Course* course : courses()) {
        if (m_isLow)
            course->start->setText(course->title->text());
        course->start->setAccessibleDescription(course->title->text());
        course->start->setToolTip(course->text->text());
    }
}

void LearnMenu::refreshTrainers()
{
    const TrainingRecord& record = m_log.get();
    const int due = static_cast<int>(record.dueOpeners().size());
    m_openers.title->setText(tr("Openers"));
    m_openers.text->setText(tr("The first bags, by heart.") + '\n' +
                            (due > 0 ? tr("%n to go over again.", nullptr, due)
                                     : tr("Yours: %1.").arg(record.myOpeners().size())));
    m_openers.start->setText(tr("Choose"));
    m_clears.title->setText(tr("Perfect clears"));
    m_clears.text->setText(
        tr("Leave nothing behind.\nBest streak: %1.").arg(std::ranges::max(record.clearStreaks)));
    m_clears.start->setText(tr("Train"));
    m_combos.title->setText(tr("4-wide"));
    m_combos.text->setText(tr("A line with every piece.\nBest combo: %1.").arg(record.bestCombo));
    m_combos.start->setText(tr("Train"));
}

std::array<const LearnMenu::Course*, 6> LearnMenu::courses() const
{
    return {&m_tutorial, &m_finesse, &m_drills, &m_openers, &m_clears, &m_combos};
}

void LearnMenu::refresh()
{
    m_title->setText(tr("Learn"));
    m_profile->setText(tr("Your profile"));
    m_back->setText(tr("Back"));
    m_puzzleTitle->setText(tr("Puzzles"));
    m_chapters->setAccessibleName(tr("Chapters"));
    m_list->setAccessibleName(m_puzzleTitle->text());
    refreshCourses();
    for (int i = 0; i < m_chapters->count(); ++i) {
        const Chapter& chapter = puzzleChapters()[i];
        m_chapters->setTabText(i, QString("%1  %2/%3")
                                      .arg(dataText(chapter.title))
                                      .arg(solvedIn(chapter, m_progress))
                                      .arg(chapter.puzzles.size()));
    }
    showChapter();
}

void LearnMenu::showChapter()
{
    m_list->showChapter(puzzleChapters()[m_chapters->currentIndex()], m_progress);
}

QWidget* LearnMenu::likelyChoice() const
{
    if (m_lastChoice != nullptr && m_lastChoice->isEnabled())
        return m_lastChoice;
    return m_tutorial.start->isDefault() ? static_cast<QWidget*>(m_tutorial.start) : m_list;
}

void LearnMenu::resizeEvent(QResizeEvent* /*event*/)
{
    m_column->setMaximumSize(QSize(1100, 820) * growTextWith(*this));
    // In a small window the puzzles get the room of the margins and of what the tooltips say too.
    const bool isNarrow = width() < 640;
    const bool isLow = height() < 480;
    layout()->setContentsMargins(isNarrow ? 8 : 24, isLow ? 8 : 16, isNarrow ? 8 : 24,
                                 isLow ? 8 : 16);
    m_puzzleTitle->setHidden(isNarrow);
    const bool isTight = height() < 660;
    for (const Course* course : courses()) {
        course->heading->setHidden(isLow);
        course->text->setHidden(isLow || (isNarrow && isTight));
        QLayout* card = course->start->parentWidget()->layout();
        card->setContentsMargins(isLow                 ? QMargins(6, 6, 6, 6)
                                 : isTight || isNarrow ? QMargins(12, 6, 12, 10)
                                                       : QMargins(16, 12, 16, 16));
        card->setSpacing(isTight ? 2 : 8);
    }
    if (std::exchange(m_isLow, isLow) != isLow)
        refreshCourses();
}

} // namespace luofang
