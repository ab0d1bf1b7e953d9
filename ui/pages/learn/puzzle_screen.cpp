#include "puzzle_screen.h"

#include "core/base/language.h"
#include "ui/pages/practice/puzzle_panel.h"

namespace luofang {

PuzzleScreen::PuzzleScreen(SettingsStore& settings, Audio& audio, QWidget* parent)
    : StageScreen(settings, audio, parent), m_place(makeLabel(TextRole::Muted)),
      m_panel(new PuzzlePanel(stage())), m_next(sideControl("next"))
{
    body().addWidget(m_place);
    body().addWidget(m_panel);
    addUndoRow();
    body().addWidget(m_next);
    stage().showWholeQueue();
    stage().view().setFigures({});

    connect(m_next, &QPushButton::clicked, this, &PuzzleScreen::goOn);
    connect(m_panel, &PuzzlePanel::attemptChanged, this, &PuzzleScreen::showState);
    connect(m_panel, &PuzzlePanel::solved, this,
            [this] { emit solved(m_chapter->puzzles[m_index].id); });
}

void PuzzleScreen::open(const Chapter& chapter, std::size_t index)
{
    m_chapter = &chapter;
    m_index = index;
    m_panel->start(chapter.puzzles[index],
                   chapter.guided ? PuzzlePanel::Role::Lesson : PuzzlePanel::Role::Puzzle);
}

void PuzzleScreen::showState()
{
    const Attempt attempt = m_panel->attempt();
    const bool isSolved = attempt == Attempt::Solved;
    setTitle(dataText(m_chapter->puzzles[m_index].title));
    m_place->setText(tr("%1, %2 of %3")
                         .arg(dataText(m_chapter->title))
                         .arg(m_index + 1)
                         .arg(m_chapter->puzzles.size()));
    if (isSolved)
        m_next->setText((!isLast()           ? tr("Next")
                         : m_chapter->guided ? tr("Play a game")
                                             : tr("Finish")) +
                        ' ' + stage().keyName(Action::HardDrop));
    else
        m_next->setText(tr("Skip"));
    m_next->setDefault(isSolved);
    stage().setKeys(attempt == Attempt::Open ? PracticeStage::Keys::Play
                                             : PracticeStage::Keys::Commands);
}

void PuzzleScreen::goOn()
{
    if (!isLast()) {
        open(*m_chapter, m_index + 1);
        return;
    }
    emit left();
    if (m_chapter->guided)
        emit playRequested();
}

void PuzzleScreen::restart()
{
    m_panel->retry();
}

void PuzzleScreen::command(Action action)
{
    if (action == Action::Hint)
        m_panel->showHint();
    else if (action == Action::HardDrop && m_panel->attempt() == Attempt::Solved)
        goOn();
    else if (action == Action::HardDrop)
        restart();
    else
        StageScreen::command(action);
}

} // namespace luofang
