#include "advice_panel.h"

#include "clear_choices.h"
#include "core/store/settings_store.h"
#include "ui/audio/audio.h"

#include <QCheckBox>

#include <span>

namespace luofang {

AdvicePanel::AdvicePanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_live(sideControl<QCheckBox>("suggest")), m_find(sideControl("findClear")),
      m_inSight(sideControl<QCheckBox>("inSight")), m_play(sideControl("playMarked")),
      m_remark(new Remark), m_caveat(new Remark), m_choices(new ClearChoices)
{
    m_remark->setObjectName("advice");
    QVBoxLayout* layout = sideColumn(this);
    layout->addWidget(m_live);
    layout->addWidget(m_inSight);
    layout->addLayout(sideRow({m_find, m_play}));
    layout->addWidget(m_remark);
    layout->addWidget(m_caveat);
    layout->addWidget(m_choices);
    for (QWidget* button : {m_find, m_play})
        button->setMinimumWidth(1);
    m_play->setEnabled(false);
    addButtonKeys(scope, m_find, {QKeySequence("Ctrl+F")});
    addButtonKeys(scope, m_play, {QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});

    connect(m_live, &QCheckBox::toggled, this, [this] {
        dropSearch();
        onChanged();
        emit liveChanged();
    });
    connect(m_find, &QPushButton::clicked, this, &AdvicePanel::toggleSearch);
    connect(m_play, &QPushButton::clicked, this, &AdvicePanel::playOffer);
    connect(&stage.sandbox(), &Sandbox::changed, this, &AdvicePanel::onChanged);
    connect(&m_hints, &HintFinder::found, this, &AdvicePanel::onSuggested);
    connect(&m_clears, &ClearFinder::finished, this, &AdvicePanel::onSearched);
    connect(&m_clears, &ClearFinder::weighed, this, &AdvicePanel::onWeighed);
    connect(m_inSight, &QCheckBox::toggled, this, [this] {
        const bool wasAsked = m_solution || m_weighedRun || m_clears.isRunning();
        dropSearch();
        if (wasAsked)
            toggleSearch();
    });
    connect(m_choices, &ClearChoices::solutionChosen, this, &AdvicePanel::chooseSolution);
    connect(m_choices, &ClearChoices::moveChosen, this, &AdvicePanel::offerOdds);
    connect(m_choices, &ClearChoices::confirmed, &stage, qOverload<>(&QWidget::setFocus));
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
    m_inSight->setText(tr("Find with visible pieces only"));
    m_inSight->setToolTip(tr("The finder then gives each move's chance."));
    m_find->setText(m_clears.isRunning() || m_weighedRun ? tr("Stop") : tr("Find a clear"));
    m_play->setText(tr("Play the move"));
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
    m_hints.cancel();
    m_choices->cancel();
    if (m_clears.isRunning() || m_weighedRun)
        dropSearch();
}

void AdvicePanel::dropSearch()
{
    m_clears.cancel();
    m_solution.reset();
    m_weighedRun.reset();
    m_choices->clear();
    m_caveat->clear();
    offer({}, {}, [] { return QString(); });
}

void AdvicePanel::onChanged()
{
    const Sandbox& sandbox = m_stage.sandbox();
    m_hints.cancel();
    if (m_weighedRun == sandbox.run() && sandbox.game().piece()) {
        search();
        return;
    }
    const auto past = std::span(sandbox.tree().line()).first(sandbox.tree().index() + 1);
    if (!m_solution || m_solution->run != sandbox.run() ||
        std::ranges::count(past, m_solution->start) == 0)
        dropSearch();
    if (showSolutionStep())
        return;
    offer({}, {}, [] { return QString(); });
    if (m_live->isChecked())
        m_hints.find(sandbox.game());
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
    if (m_clears.isRunning() || m_weighedRun) {
        cancel();
        return;
    }
    emit searchRequested();
    if (m_stage.sandbox().game().piece())
        search();
}

void AdvicePanel::search()
{
    const Game& game = m_stage.sandbox().game();
    m_hints.cancel();
    dropSearch();
    m_problem = ClearProblem::ahead(game, ClearProblem::linesFor(game.board()));
    if (m_problem.lines > ClearProblem::maxLines) {
        offer({}, {}, [] {
            return tr("The stack is too high: the finder clears at most %n line(s).", nullptr,
                      ClearProblem::maxLines);
        });
        return;
    }
    if (game.state().garbage.rows() > 0)
        m_caveat->say([] { return tr("The finder does not count the garbage that waits."); },
                      Remark::Tone::Bad);
    if (m_inSight->isChecked()) {
        const int previews = m_stage.view().previewsUnder(game.rules());
        m_problem.queue.resize(std::min<std::size_t>(m_problem.queue.size(), previews + 1));
        m_weighedRun = m_stage.sandbox().run();
        m_clears.startWeighing(game.rules(), m_problem, UnseenPieces::of(game, previews));
    } else {
        m_clears.start(game.rules(), m_problem);
    }
    offer({}, {}, [] { return tr("Searching…"); });
}

void AdvicePanel::sayThereIsNone()
{
    offer({}, {}, [lines = m_problem.lines] {
        return tr("These pieces make no perfect clear within %n line(s).", nullptr, lines);
    });
}

void AdvicePanel::onSearched(const ClearSteps& steps)
{
    const Sandbox& sandbox = m_stage.sandbox();
    if (steps.empty()) {
        sayThereIsNone();
        return;
    }
    m_solution = {Guide(), sandbox.run(), sandbox.tally().pieces,
                  sandbox.tree().line()[sandbox.tree().index()]};
    chooseSolution(steps);
    m_choices->listSolutions(sandbox.game().rules(), m_problem, steps);
}

void AdvicePanel::chooseSolution(const ClearSteps& steps)
{
    m_solution->guide = Guide(m_problem.board);
    for (const ClearStep& step : steps)
        m_solution->guide.add(step.piece.type, step.cells);
    if (m_stage.sandbox().tally().pieces > m_solution->piecesBefore)
        m_stage.sandbox().rewindTo(m_solution->piecesBefore);
    else
        showSolutionStep();
}

void AdvicePanel::onWeighed(const std::vector<MoveOdds>& moves)
{
    if (moves.empty() && !m_clears.isRunning())
        sayThereIsNone();
    m_choices->showOdds(m_problem.board, moves);
}

void AdvicePanel::offerOdds(const MoveOdds& odds)
{
    const PieceType type = odds.step.piece.type;
    offer(Placement{type, odds.step.cells}, {pieceMark(type, odds.step.cells)}, [odds] {
        return tr("A perfect clear after the marked move: %1.").arg(ClearChoices::chanceText(odds));
    });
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
