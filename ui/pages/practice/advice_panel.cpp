#include "advice_panel.h"

#include "ui/audio/audio.h"

#include <QCheckBox>

namespace luofang {
namespace {

/// Four lines, or as few more as the stack needs, with as many of the coming pieces as that takes.
ClearProblem clearProblemAhead(const Game& game)
{
    const Board& board = game.board();
    const auto emptyCells = [&](int lines) { return lines * board.width() - board.filledCount(); };
    int lines = std::max(4, board.stackHeight());
    if (emptyCells(lines) % 4 != 0 && board.stackHeight() >= 4)
        ++lines;

    ClearProblem problem = ClearProblem::of(game, lines);
    Randomizer randomizer = game.state().randomizer;
    while (!game.mode().queueOnly && std::ssize(problem.queue) <= emptyCells(lines) / 4)
        problem.queue.push_back(randomizer.draw());
    return problem;
}

} // namespace

AdvicePanel::AdvicePanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_live(sideControl<QCheckBox>("suggest")), m_find(sideControl("findClear")),
      m_play(sideControl("playMarked")), m_remark(new Remark)
{
    m_remark->setObjectName("advice");
    QVBoxLayout* layout = sideColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_live, m_find, m_play, m_remark})
        layout->addWidget(widget);
    m_play->setEnabled(false);
    addButtonKeys(scope, m_find, {QKeySequence("Ctrl+F")});
    addButtonKeys(scope, m_play, {QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});

    connect(m_live, &QCheckBox::toggled, this, [this] {
        m_solution.reset();
        onChanged();
        emit liveChanged();
    });
    connect(m_find, &QPushButton::clicked, this, &AdvicePanel::toggleSearch);
    connect(m_play, &QPushButton::clicked, this, &AdvicePanel::playOffer);
    connect(&stage.sandbox(), &Sandbox::changed, this, &AdvicePanel::onChanged);
    connect(&m_hints, &HintFinder::found, this, &AdvicePanel::onSuggested);
    connect(&m_clears, &ClearFinder::finished, this, &AdvicePanel::onSearched);
    whenTranslated(this, [this] { retranslate(); });
}

bool AdvicePanel::isLive() const
{
    return m_live->isChecked();
}

void AdvicePanel::setLive(bool live)
{
    m_live->setChecked(live);
}

void AdvicePanel::retranslate()
{
    m_live->setText(tr("Suggest every move"));
    m_find->setText(m_clears.isRunning() ? tr("Stop searching") : tr("Find a perfect clear"));
    m_play->setText(tr("Play the marked move"));
}

void AdvicePanel::offer(std::optional<Placement> move, std::vector<Mark> marks, Remark::Text text)
{
    m_offer = move;
    if (!move && m_play->hasFocus())
        m_stage.setFocus();
    m_play->setEnabled(move.has_value());
    m_stage.setMarks(PracticeStage::Layer::Advice, std::move(marks));
    m_remark->say(std::move(text), Remark::Tone::Muted);
    retranslate();
}

void AdvicePanel::cancel()
{
    const bool wasSearching = m_clears.isRunning();
    m_hints.cancel();
    m_clears.cancel();
    if (wasSearching)
        offer({}, {}, [] { return QString(); });
}

void AdvicePanel::onChanged()
{
    cancel();
    if (showSolutionStep())
        return;
    offer({}, {}, [] { return QString(); });
    if (m_live->isChecked())
        m_hints.find(m_stage.sandbox().game());
}

void AdvicePanel::suggest()
{
    cancel();
    m_stage.audio().play(Sound::Hint);
    m_hints.find(m_stage.sandbox().game());
}

void AdvicePanel::onSuggested(const std::vector<Candidate>& candidates)
{
    const Game& game = m_stage.sandbox().game();
    if (candidates.empty() || !game.piece())
        return;
    // Once rows have cleared, later moves would be drawn in the wrong place.
    constexpr std::size_t mostShown = 3;
    std::vector<Mark> marks;
    Board board = game.board();
    for (const Placement& move : candidates.front().line) {
        marks.push_back(pieceMark(move.type, move.cells, QString::number(marks.size() + 1)));
        if (marks.size() > 1)
            marks.back().style = Mark::Style::Outline;
        board.place(move.cells, move.type);
        if (marks.size() == mostShown || board.clearFullRows() != 0)
            break;
    }
    const Placement best = candidates.front().placement;
    offer(best, std::move(marks), [best, holds = best.type != game.piece()->type] {
        return (holds ? tr("The coach would hold, and play the %1 at mark 1.")
                      : tr("The coach would play the %1 at mark 1."))
            .arg(letterOf(best.type));
    });
}

void AdvicePanel::toggleSearch()
{
    if (m_clears.isRunning()) {
        cancel();
        return;
    }
    emit searchRequested();
    const Game& game = m_stage.sandbox().game();
    if (!game.piece())
        return;
    m_hints.cancel();
    m_solution.reset();
    const ClearProblem problem = clearProblemAhead(game);
    m_searchedLines = problem.lines;
    if (problem.lines > ClearProblem::maxLines) {
        offer({}, {}, [] {
            return tr("The stack is too high: the finder clears at most %n line(s).", nullptr,
                      ClearProblem::maxLines);
        });
        return;
    }
    m_clears.start(game.rules(), problem);
    offer({}, {}, [] { return tr("Searching…"); });
}

void AdvicePanel::onSearched(const ClearSteps& steps)
{
    const Sandbox& sandbox = m_stage.sandbox();
    if (steps.empty()) {
        offer({}, {}, [lines = m_searchedLines] {
            return tr("These pieces make no perfect clear within %n line(s).", nullptr, lines);
        });
        return;
    }
    m_solution = {Guide(sandbox.game().board()), sandbox.run(), sandbox.tally().pieces};
    for (const ClearStep& step : steps)
        m_solution->guide.add(step.piece.type, step.cells);
    showSolutionStep();
}

bool AdvicePanel::showSolutionStep()
{
    const Sandbox& sandbox = m_stage.sandbox();
    const auto piece = sandbox.game().piece();
    if (!m_solution || m_solution->run != sandbox.run() || !piece)
        return false;
    const int done = sandbox.tally().pieces - m_solution->piecesBefore;
    const auto step = m_solution->guide.next(done, sandbox.game().board());
    if (!step)
        return false;
    const auto text = [done, size = m_solution->guide.size(), type = step->type,
                       holds = step->type != piece->type] {
        return (holds ? tr("Perfect clear, step %1 of %2: hold, then place the %3.")
                      : tr("Perfect clear, step %1 of %2: place the %3."))
            .arg(done + 1)
            .arg(size)
            .arg(letterOf(type));
    };
    offer(Placement{step->type, step->cells}, {pieceMark(step->type, step->cells)}, text);
    return true;
}

void AdvicePanel::playOffer()
{
    const Placement move = *m_offer;
    if (!m_stage.sandbox().place(move.type, move.cells))
        m_remark->say([] { return tr("That place is out of reach now."); }, Remark::Tone::Bad);
}

} // namespace luofang
