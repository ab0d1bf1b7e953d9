#include "drill_panel.h"

#include "core/book/own_openers.h"
#include "core/coach/coach_words.h"
#include "core/coach/turn.h"
#include "ui/audio/audio.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

namespace luofang {
namespace {

QString originOf(const Drill& drill)
{
    Setup setup = drill.setup;
    setup.mode.id = drill.mode;
    return drill.mode.empty() ? Names::rules(setup.rules) : Names::game(setup);
}

} // namespace

DrillPanel::DrillPanel(PracticeStage& stage, DrillDeck& deck)
    : TaskPanel(stage, PracticeStage::Layer::Drill), m_deck(deck), m_origin(new Remark),
      m_bestButton(sideControl("best"))
{
    m_origin->setObjectName("origin");
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, m_origin);
    m_buttons->addWidget(m_bestButton, 1);
    connect(m_bestButton, &QPushButton::clicked, this, &DrillPanel::showBest);
    connect(&stage.sandbox(), &Sandbox::placed, this, [this] {
        if (!isActive() || m_stage.sandbox().tally().pieces != 1)
            return;
        const bool passed = isSound(m_judgement->verdict);
        m_stage.audio().play(passed ? Sound::Success : Sound::Failure);
        record(passed);
    });
    whenTranslated(this, [this] { m_bestButton->setText(tr("Best move")); });
}

void DrillPanel::start(const Drill& drill, History history)
{
    m_drill = drill;
    m_judgement.reset();
    m_best.reset();
    m_showsBest = false;
    m_recorded = false;
    m_origin->say([this] { return tr("From %1").arg(originOf(m_drill)); }, Remark::Tone::Muted);
    begin(drill.setup, history);
}

void DrillPanel::record(bool passed)
{
    if (std::exchange(m_recorded, true))
        return;
    if (const Status saved = m_deck.record(DrillDeck::idOf(m_drill), passed); !saved)
        emit failed(saved.error().message);
    emit graded();
}

void DrillPanel::showBest()
{
    if (!m_best) {
        // The coach names the best move in judging any, so the piece's plain drop will do.
        const Game game = m_drill.game();
        const auto landing = game.landing();
        if (!landing)
            return;
        const Placement drop{landing->type, game.rules().system().cells(*landing)};
        m_best = judgeAttempt(m_drill, drop, *playersBook()).best();
    }
    record(false);
    m_showsBest = true;
    retry();
}

void DrillPanel::grade()
{
    const Events locks = m_stage.sandbox().locks();
    if (locks.empty()) {
        m_judgement.reset();
    } else if (!m_judgement) {
        m_judgement = judgeAttempt(m_drill, placementOf(locks.front()), *playersBook());
        m_best = m_judgement->best();
    }
}

QString DrillPanel::brief() const
{
    const QString task = isSound(m_drill.verdict)
                             ? tr("You played the outlined move. Try another.")
                             : tr("You played the outlined move (%1). Find a better one.")
                                   .arg(CoachWords::verdict(m_drill.verdict));
    if (m_drill.incoming == 0)
        return task;
    return tr("%1 %n garbage row(s) waiting.", nullptr, m_drill.incoming).arg(task);
}

void DrillPanel::refresh()
{
    grade();
    std::vector<Mark> marks;
    if (m_judgement) {
        m_brief->clear();
        m_result->say(tr("%1. %2").arg(CoachWords::verdict(m_judgement->verdict),
                                       CoachWords::reason(*m_judgement)),
                      isSound(m_judgement->verdict) ? Remark::Tone::Good : Remark::Tone::Bad);
    } else {
        m_brief->say(brief());
        m_result->clear();
        marks.push_back(
            {.cells = {m_drill.played.begin(), m_drill.played.end()},
             .color = isSound(m_drill.verdict) ? currentTheme().muted : currentTheme().danger});
        if (m_showsBest) {
            marks.push_back(starMark(m_best->type, m_best->cells));
            m_result->say(m_best->afterHold ? tr("The star marks the best move. It needs a hold.")
                                            : tr("The star marks the best move."));
        }
    }
    setMarks(std::move(marks));
}

} // namespace luofang
