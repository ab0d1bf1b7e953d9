#include "drill_screen.h"

#include "core/coach/coach_words.h"
#include "ui/pages/practice/drill_panel.h"

namespace luofang {

DrillScreen::DrillScreen(SettingsStore& settings, Audio& audio, DrillDeck& deck, QWidget* parent)
    : StageScreen(settings, audio, parent), m_deck(deck), m_count(makeLabel(TextRole::Muted)),
      m_panel(new DrillPanel(stage(), deck)), m_next(sideControl("next"))
{
    auto* remove = sideControl("remove");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_panel, m_next, remove})
        body().addWidget(widget);
    stage().view().setFigures({});

    connect(m_next, &QPushButton::clicked, this, &DrillScreen::goOn);
    connect(remove, &QPushButton::clicked, this, &DrillScreen::removeDrill);
    connect(&sandbox(), &Sandbox::changed, this, &DrillScreen::showState);
    connect(m_panel, &DrillPanel::graded, this, &DrillScreen::showState);
    connect(m_panel, &DrillPanel::failed, this,
            [this](const QString& message) { remark().say(message, Remark::Tone::Bad); });
    whenTranslated(this, [this, remove] {
        setTitle(tr("Your drills"));
        remove->setText(tr("Remove from the deck"));
        showState();
    });
}

void DrillScreen::open(std::optional<Flaw> habit)
{
    m_habit = habit;
    goOn();
}

std::vector<DrillCard> DrillScreen::dueCards() const
{
    return m_habit ? m_deck.due(*m_habit) : m_deck.due();
}

void DrillScreen::goOn()
{
    const std::vector<DrillCard> due = dueCards();
    if (due.empty()) {
        emit left();
        return;
    }
    auto next = std::ranges::find(due, m_id, &DrillCard::id);
    if (next == due.end() || ++next == due.end())
        next = due.begin();
    m_id = next->id;
    remark().clear();
    m_panel->start(next->drill, TaskPanel::History::Forget);
}

void DrillScreen::removeDrill()
{
    if (const Status removed = m_deck.remove(m_id); removed)
        goOn();
    else
        remark().say(removed.error().message, Remark::Tone::Bad);
}

void DrillScreen::showState()
{
    const auto judgement = m_panel->judgement();
    const int due = static_cast<int>(dueCards().size());
    const QString count = tr("%n drill(s) due", nullptr, due);
    m_count->setText(m_habit ? CoachWords::habit(*m_habit) + " · " + count : count);
    const QString onward = due == 0 ? tr("Finish") : tr("Next");
    m_next->setText(judgement ? onward + ' ' + stage().keyName(Action::HardDrop) : tr("Skip"));
    m_next->setDefault(judgement.has_value());
    stage().setKeys(judgement ? PracticeStage::Keys::Commands : PracticeStage::Keys::Play);
}

void DrillScreen::restart()
{
    m_panel->retry();
}

void DrillScreen::command(Action action)
{
    if (action == Action::Hint)
        m_panel->showBest();
    else if (action == Action::HardDrop)
        goOn();
    else
        StageScreen::command(action);
}

} // namespace luofang
