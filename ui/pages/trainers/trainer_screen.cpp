#include "trainer_screen.h"

#include "core/formats/presets.h"
#include "core/store/settings_store.h"
#include "ui/kit/theme.h"

#include <QComboBox>

namespace luofang {

TrainerScreen::TrainerScreen(SettingsStore& settings, Audio& audio, TrainingLog& log,
                             QWidget* parent)
    : StageScreen(settings, audio, parent), m_brief(new Remark),
      m_result(new Remark(Remark::Weight::Bold)), m_again(sideControl("again")), m_log(log),
      m_newBag(sideControl("newBag"))
{
    m_brief->setObjectName("brief");
    m_result->setObjectName("result");
    body().addLayout(sideRow({m_again, m_newBag}));
    body().addWidget(m_result);
    body().addWidget(m_brief);
    addToLegend(Action::NewBag);

    connect(m_again, &QPushButton::clicked, this, &TrainerScreen::restart);
    connect(m_newBag, &QPushButton::clicked, this, &TrainerScreen::newBag);
    whenTranslated(this, [this] {
        m_again->setText(tr("Try again"));
        m_newBag->setText(tr("New bag"));
    });
}

void TrainerScreen::addChoice(QComboBox& box, std::size_t items)
{
    box.addItems(QStringList(static_cast<qsizetype>(items)));
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    body().insertWidget(0, &box);
    // The first call brings it next to the button, and the second before it.
    setTabOrder(m_again, &box);
    setTabOrder(&box, m_again);
}

Setup TrainerScreen::freshSetup() const
{
    Setup setup = presetSetup("modern", "practice");
    setup.seed = freshSeed(setup.mode);
    setup.handling = stage().settings().get().handling;
    return setup;
}

void TrainerScreen::begin(const Setup& setup)
{
    setPhase(Phase::Playing);
    sandbox().reset(setup);
}

void TrainerScreen::setPhase(Phase phase)
{
    m_phase = phase;
    m_inPhase.start();
    m_newBag->setDefault(phase == Phase::Over);
    stage().setKeys(phase == Phase::Playing ? PracticeStage::Keys::Play
                                            : PracticeStage::Keys::Commands);
    stage().setMarks(PracticeStage::Layer::Target, {});
    stage().setMarks(PracticeStage::Layer::Drill, {});
    stage().showSandbox();
    if (phase != Phase::Over)
        m_result->clear();
    if (phase != Phase::Playing)
        m_worker.cancel();
}

Game TrainerScreen::turnStart() const
{
    const PracticeStep& step = sandbox().tree().step();
    Setup setup = *step.setup;
    setup.position = step.position;
    return Game(setup);
}

Mark TrainerScreen::wrongMark(const Cells& cells)
{
    return {.cells = {cells.begin(), cells.end()}, .color = currentTheme().danger, .label = "×"};
}

void TrainerScreen::showMistake(const Game& before, const std::optional<Cells>& played,
                                const Mark& better)
{
    std::vector marks{better};
    if (played)
        marks.push_back(wrongMark(*played));
    stage().showStill(before, std::move(marks), false);
}

void TrainerScreen::newBag()
{
    stage().setFocus();
    deal();
}

void TrainerScreen::restart()
{
    stage().setFocus();
    if (m_phase != Phase::Dealing)
        tryAgain();
}

void TrainerScreen::command(Action action)
{
    // A quick player's next drop is already on its way when an attempt ends.
    constexpr Millis timeToNotice{400};
    const bool goesOn = action == Action::HardDrop && m_phase == Phase::Over &&
                        m_inPhase.hasExpired(timeToNotice.count());
    if (action == Action::NewBag || goesOn)
        newBag();
    else if (action == Action::Hint && m_phase == Phase::Playing)
        hint();
    else if (action == Action::Undo && m_phase == Phase::Playing &&
             sandbox().game().state().holdUsed)
        sandbox().undo();
    else
        StageScreen::command(action);
}

void TrainerScreen::hideEvent(QHideEvent* /*event*/)
{
    settle();
}

} // namespace luofang
