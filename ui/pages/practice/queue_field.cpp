#include "queue_field.h"

#include "core/formats/board_text.h"
#include "core/formats/pattern_text.h"
#include "core/training/sandbox_edits.h"
#include "ui/text/names.h"

namespace luofang {

QueueField::QueueField(PracticeStage& stage) : m_stage(stage), m_remark(new Remark)
{
    setObjectName("queue");
    m_remark->setObjectName("queueFault");
    connect(this, &QLineEdit::editingFinished, this, &QueueField::take);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (parsePattern(text()))
            m_stage.setFocus();
    });
    connect(&stage.sandbox(), &Sandbox::changed, this, &QueueField::showQueue);
    connect(&m_finder, &ClearFinder::counted, this, [this](const ClearCount& count) {
        m_remark->say(
            [count] {
                if (count.solved == 0)
                    return tr("None of its %1 queues gives a perfect clear.")
                        .arg(Names::number(count.tried));
                return tr("%1 of its %2 queues give a perfect clear: %3.")
                    .arg(Names::number(count.solved), Names::number(count.tried),
                         Names::percent(static_cast<double>(count.solved) /
                                            static_cast<double>(count.tried),
                                        2));
            },
            Remark::Tone::Muted);
    });
    whenTranslated(this, [this] {
        setPlaceholderText(tr("TSZ, or a pattern: T,*p4"));
        setToolTip(tr("* is any piece, [TIJ] one of those and [^TI] one of the others.\n"
                      "*p4 is four different pieces, and *! a whole bag."));
    });
    showQueue();
}

void QueueField::take()
{
    if (const Status taken = setQueue(m_stage.sandbox(), text()); !taken) {
        m_finder.cancel();
        m_remark->say(taken.error().message, Remark::Tone::Bad);
    } else if (!m_finder.isRunning()) {
        showQueue();
    }
}

/// Once pieces have been placed, what is left of the pattern's queue says more.
void QueueField::showQueue()
{
    const Sandbox& sandbox = m_stage.sandbox();
    const bool showsPattern = !sandbox.extras().pattern.isEmpty() && !sandbox.tree().step().locked;
    setText(showsPattern ? sandbox.extras().pattern : queueText(sandbox.position().queue));
    setCursorPosition(0);
    m_finder.cancel();
    m_remark->clear();
    if (showsPattern && isVisible())
        describePattern();
}

void QueueField::describePattern()
{
    const Result<QueuePattern> pattern = parsePattern(text());
    if (!pattern)
        return;
    m_remark->say(
        [count = static_cast<int>(pattern->count())] {
            return tr("Each new bag is one of %Ln queue(s).", nullptr, count);
        },
        Remark::Tone::Muted);
    const Game& game = m_stage.sandbox().game();
    ClearProblem problem = ClearProblem::of(game, ClearProblem::linesFor(game.board()));
    problem.holdUsed = false;
    if (problem.lines <= ClearProblem::maxLines)
        m_finder.startCounting(game.rules(), problem, *pattern);
}

void QueueField::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        showQueue();
}

void QueueField::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_finder.cancel();
}

} // namespace luofang
