#include "finesse_screen.h"

#include "core/coach/coach_words.h"
#include "core/formats/presets.h"
#include "ui/audio/audio.h"
#include "ui/text/names.h"

namespace luofang {

FinesseScreen::FinesseScreen(SettingsStore& settings, Audio& audio, QWidget* parent)
    : StageScreen(settings, audio, parent), m_result(new Remark), m_keys(new Remark)
{
    QLabel* help = makeLabel(TextRole::Muted);
    auto* reveal = sideControl("showKeys");
    m_result->setObjectName("result");
    m_keys->setObjectName("keys");
    for (QWidget* widget : std::initializer_list<QWidget*>{help, reveal, m_result, m_keys})
        body().addWidget(widget);
    stage().view().setFigures([this](const Game&) { return figures(); });

    connect(reveal, &QPushButton::clicked, this, &FinesseScreen::showKeys);
    connect(&sandbox(), &Sandbox::happened, this,
            [this](const Event& event) { m_counter->add(event, sandbox().game()); });
    connect(&sandbox(), &Sandbox::placed, this, &FinesseScreen::onPlaced);
    whenTranslated(this, [this, help, reveal] {
        setTitle(tr("Finesse"));
        help->setText(tr("Drop each piece into its outline with the fewest presses. A tap, a turn "
                         "and a slide to the wall count one each. A piece comes back until it is "
                         "placed cleanly."));
        reveal->setText(tr("Show the keys"));
    });
}

void FinesseScreen::open(int bestStreak)
{
    const Setup setup = presetSetup("modern", "practice");
    m_trainer.emplace(setup, freshSeed(setup.mode));
    m_bestStreak = bestStreak;
    m_result->clear();
    m_keys->clear();
    deal();
}

void FinesseScreen::restart()
{
    open(m_bestStreak);
}

void FinesseScreen::deal()
{
    const FinesseTarget& target = m_trainer->target();
    sandbox().reset(m_trainer->setup());
    m_counter.emplace(sandbox().game());
    stage().setMarks(PracticeStage::Layer::Target, {pieceMark(target.piece.type, target.cells)});
}

void FinesseScreen::onPlaced(const Event& locked)
{
    const Finesse finesse = m_counter->last();
    switch (m_trainer->judge(locked, finesse)) {
    case FinesseTrainer::Try::Clean:
        m_result->say([] { return tr("Clean."); }, Remark::Tone::Good);
        break;
    case FinesseTrainer::Try::WrongPlace:
        m_result->say([] { return tr("That missed the outline."); }, Remark::Tone::Bad);
        break;
    case FinesseTrainer::Try::TooManyKeys:
        m_result->say([n = finesse.faults()] { return tr("%n press(es) too many.", nullptr, n); },
                      Remark::Tone::Bad);
        break;
    }
    if (m_trainer->isRepeating()) {
        stage().audio().play(Sound::Failure);
        showKeys();
    } else {
        m_keys->clear();
    }
    if (m_trainer->streak() > m_bestStreak) {
        m_bestStreak = m_trainer->streak();
        emit recordSet(m_bestStreak);
    }
    deal();
}

void FinesseScreen::showKeys()
{
    stage().setFocus();
    m_keys->say([keys = m_trainer->target().keys] {
        return tr("Shortest: %1").arg(CoachWords::keys(keys));
    });
}

void FinesseScreen::command(Action action)
{
    if (action == Action::Hint)
        showKeys();
    else
        StageScreen::command(action);
}

QList<Figure> FinesseScreen::figures() const
{
    if (!m_trainer)
        return {};
    return {{tr("Streak"), Names::number(m_trainer->streak())},
            {tr("Best"), Names::number(m_bestStreak)},
            {tr("Round"), QString("%1/%2").arg(m_trainer->done()).arg(m_trainer->roundSize())}};
}

} // namespace luofang
