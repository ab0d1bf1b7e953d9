#include "puzzle_panel.h"

#include "core/base/language.h"
#include "core/formats/move_script.h"
#include "ui/audio/audio.h"
#include "ui/kit/theme.h"

#include <QScopedValueRollback>

namespace luofang {

PuzzlePanel::PuzzlePanel(PracticeStage& stage)
    : TaskPanel(stage, PracticeStage::Layer::Target), m_pace(this), m_tip(new Remark),
      m_hint(sideControl("hint")), m_solution(sideControl("solution"))
{
    auto* column = static_cast<QVBoxLayout*>(layout());
    m_tip->setObjectName("tip");
    column->insertWidget(1, m_tip);
    column->insertWidget(2, m_hint);
    m_buttons->addWidget(m_solution, 1);
    m_pace.setInterval(Millis{280});

    connect(&m_pace, &QTimer::timeout, this, &PuzzlePanel::playNextKey);
    connect(m_hint, &QPushButton::clicked, this, &PuzzlePanel::showHint);
    connect(m_solution, &QPushButton::clicked, this, &PuzzlePanel::showSolution);
    connect(&stage.sandbox(), &Sandbox::placed, this, &PuzzlePanel::onPlaced);
    connect(&stage.sandbox(), &Sandbox::changed, this, [this] {
        if (m_shownKeys && !m_isPressing)
            stopSolution();
    });
    whenTranslated(this, [this] {
        m_hint->setText(tr("Hint"));
        m_solution->setText(tr("Solution"));
    });
}

void PuzzlePanel::start(const Puzzle& puzzle, Role role)
{
    stopSolution();
    m_puzzle = puzzle;
    m_role = role;
    m_guide = puzzle.guide();
    m_hinting = role == Role::Lesson;

    m_solution->setVisible(!puzzle.solution.empty());
    begin(puzzle.setup(), role == Role::Quiz ? History::Keep : History::Forget);
}

void PuzzlePanel::retry()
{
    stopSolution();
    TaskPanel::retry();
}

void PuzzlePanel::showHint()
{
    m_hinting = true;
    m_stage.setFocus();
    refreshIfActive();
}

void PuzzlePanel::showSolution()
{
    retry();
    m_shownKeys = 0;
    m_pace.start();
    refresh();
}

void PuzzlePanel::playNextKey()
{
    const QScopedValueRollback pressing(m_isPressing, true);
    const Key key = m_puzzle.solution[(*m_shownKeys)++];
    if (m_shownKeys == m_puzzle.solution.size())
        m_pace.stop();
    Sandbox& sandbox = m_stage.sandbox();
    for (int taps = tapsFor(key, sandbox.game()); taps > 0; --taps) {
        sandbox.press(key);
        sandbox.release(key);
    }
    refresh();
}

void PuzzlePanel::stopSolution()
{
    m_pace.stop();
    if (std::exchange(m_shownKeys, std::nullopt))
        refreshIfActive();
}

void PuzzlePanel::hideEvent(QHideEvent* /*event*/)
{
    if (m_pace.isActive()) {
        stopSolution();
        m_stage.sandbox().rewind();
    }
}

Attempt PuzzlePanel::judged() const
{
    return m_puzzle.goal.judge(m_stage.sandbox().locks(), m_stage.sandbox().game());
}

Attempt PuzzlePanel::attempt() const
{
    return m_shownKeys ? Attempt::Failed : judged();
}

Outlook PuzzlePanel::outlook() const
{
    const Sandbox& sandbox = m_stage.sandbox();
    const Events locks = sandbox.locks();
    if (attempt() != Attempt::Open || (locks.empty() && !sandbox.game().state().holdUsed))
        return {};
    return outlookOf(m_puzzle.goal, locks, sandbox.game());
}

void PuzzlePanel::onPlaced()
{
    if (!isActive() || m_shownKeys || judged() == Attempt::Open)
        return;
    m_stage.audio().play(judged() == Attempt::Solved ? Sound::Success : Sound::Failure);
    if (judged() == Attempt::Solved)
        emit solved();
}

QString PuzzlePanel::tip() const
{
    QString text = m_hinting ? dataText(m_puzzle.tip) : QString();
    const QStringList names = moveNames();
    for (qsizetype i = 0; i < names.size(); ++i)
        text.replace('{' + names[i] + '}', m_stage.keyName(static_cast<Action>(i)));
    return text;
}

std::vector<Mark> PuzzlePanel::marks(const Outlook& outlook) const
{
    const Sandbox& sandbox = m_stage.sandbox();
    const Board& board = sandbox.game().board();
    if (m_puzzle.goal.kind == Goal::Kind::Shape) {
        Mark missing{.style = Mark::Style::Tint, .color = currentTheme().accent};
        for (int y = 0; y < m_puzzle.goal.shape.stackHeight(); ++y) {
            for (int x = 0; x < board.width(); ++x) {
                if (!m_puzzle.goal.shape.isFree({x, y}) && board.isFree({x, y}))
                    missing.cells.push_back({x, y});
            }
        }
        return missing.cells.empty() ? std::vector<Mark>{} : std::vector{missing};
    }
    if (outlook.isHopeless || !(m_hinting || m_shownKeys))
        return {};
    // After a hold that the solution does not make, its piece is out of reach.
    const Game& game = sandbox.game();
    const auto step = m_guide.next(sandbox.tally().pieces, board);
    if (step && (!game.state().holdUsed || game.state().piece.type == step->type))
        return {pieceMark(step->type, step->cells)};
    if (outlook.next)
        return {pieceMark(outlook.next->type, outlook.next->cells)};
    return {};
}

void PuzzlePanel::refresh()
{
    const Attempt state = attempt();
    m_brief->say(m_puzzle.goal.text());
    m_tip->say(tip());
    m_hint->setVisible(m_role == Role::Puzzle && !m_hinting);
    const Outlook ahead = outlook();
    setMarks(marks(ahead));

    const QString again = m_stage.keyName(Action::Restart);
    if (m_pace.isActive())
        m_result->say(tr("Watch the solution."), Remark::Tone::Muted);
    else if (m_shownKeys)
        m_result->say(tr("That is one way. Press %1 to try it yourself.").arg(again));
    else if (state == Attempt::Solved)
        m_result->say(tr("Solved!"), Remark::Tone::Good);
    else if (state == Attempt::Failed)
        m_result->say(tr("Not quite. Undo, or press %1 to try again.").arg(again),
                      Remark::Tone::Bad);
    else if (ahead.isHopeless)
        m_result->say(
            tr("The goal is out of reach now. Undo, or press %1 to try again.").arg(again),
            Remark::Tone::Bad);
    else
        m_result->clear();
    emit attemptChanged();
}

} // namespace luofang
