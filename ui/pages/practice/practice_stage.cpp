#include "practice_stage.h"

#include "core/store/settings_store.h"
#include "ui/audio/audio.h"
#include "ui/board/key_legend.h"
#include "ui/input/key_labels.h"
#include "ui/input/player_input.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {

PracticeStage::PracticeStage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_audio(audio),
      m_stage(new BoardStage(m_feed, settings, &audio, *this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stage);
    view().setMarksBags(true);
    installEventFilter(this); // after the input's, so that it is asked first
    m_stage->setFigures([this](const Game&) { return figures(); });

    connect(&m_stage->input(), &PlayerInput::pressed, this,
            [this](Action action, int, Millis age) { onPressed(action, age); });
    connect(&m_stage->input(), &PlayerInput::released, &m_sandbox,
            [this](Action action, int, Millis age) {
                if (const auto key = keyOf(action))
                    m_sandbox.release(*key, age);
            });
    connect(&m_stage->input(), &PlayerInput::interrupted, &m_sandbox, &Sandbox::pause);

    connect(&m_sandbox, &Sandbox::happened, this,
            [this](const Event& event) { emit m_feed.happened(0, event); });
    connect(&m_sandbox, &Sandbox::stepped, this, [this] { present(); });
    connect(&m_sandbox, &Sandbox::changed, this, [this] {
        if (m_sandbox.hasGravity() && (m_keys == Keys::Raw || !hasFocus()))
            m_sandbox.pause();
    });
    connect(&m_sandbox.controller(), &GameController::stateChanged, this,
            &PracticeStage::pauseChanged);
    connect(&settings, &SettingsStore::changed, this, &PracticeStage::applySettings);
    whenTranslated(this, [this] {
        setAccessibleName(tr("Board"));
        applySettings();
    });
}

void PracticeStage::applySettings()
{
    m_sandbox.setHandling(m_settings.get().handling);
    present();
}

void PracticeStage::showWholeQueue()
{
    m_stage->setLookFilter([](Look& look) { look.previews = Abilities::maxPreviews; });
}

QList<Figure> PracticeStage::figures() const
{
    if (m_still)
        return {};
    const Sandbox::Tally tally = m_sandbox.tally();
    return {{tr("Pieces"), Names::number(tally.pieces)},
            {tr("Lines"), Names::number(tally.lines)},
            {tr("Attack"), Names::number(tally.attack)}};
}

void PracticeStage::onPressed(Action action, Millis age)
{
    const auto key = keyOf(action);
    if (!key || m_keys != Keys::Play) {
        emit commanded(action);
        return;
    }
    m_audio.prepare();
    m_sandbox.press(*key, age);
}

void PracticeStage::setKeys(Keys keys)
{
    const Keys before = std::exchange(m_keys, keys);
    m_stage->input().setActive(keys != Keys::Raw);
    if (keys == Keys::Raw)
        m_sandbox.pause();
    else if (before == Keys::Raw && hasFocus())
        m_sandbox.resume();
    emit pauseChanged();
}

void PracticeStage::setMarks(Layer layer, std::vector<Mark> marks)
{
    m_layers[indexOf(layer)] = std::move(marks);
    present();
}

std::vector<Mark> PracticeStage::marks() const
{
    if (m_still)
        return m_still->marks;
    std::vector<Mark> all;
    for (const std::vector<Mark>& layer : m_layers)
        all.insert(all.end(), layer.begin(), layer.end());
    return all;
}

void PracticeStage::showStill(const Game& game, std::vector<Mark> marks, bool withPiece)
{
    m_still = {game, std::move(marks), withPiece};
    present();
}

void PracticeStage::showSandbox()
{
    m_still.reset();
    present();
}

void PracticeStage::present()
{
    m_feed.show({shown()});
    markUp(view());
}

void PracticeStage::markUp(GameView& view) const
{
    view.board()->setMarks(marks());
    view.board()->setPieceVisible(!m_still || m_still->withPiece);
}

QImage PracticeStage::picture() const
{
    GameView view;
    view.setLook(m_settings.get().look);
    view.setFigures({});
    view.resize(640, 720);
    view.showGame(shown());
    markUp(view);
    return view.grab().toImage();
}

QString PracticeStage::keyName(Action action) const
{
    const QString label = keysLabel(soloBindings(m_settings.get()), action, 1);
    return '[' + (label.isEmpty() ? tr("no key for %1").arg(Names::action(action)) : label) + ']';
}

/// After a result Enter goes on as the hard-drop key does, unless the player has made it a command.
bool PracticeStage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_keys != Keys::Commands || event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (!isEnter(press) || m_stage->input().isCommandOrHeld(press))
        return false;
    if (!press.isAutoRepeat())
        emit commanded(Action::HardDrop);
    return true;
}

void PracticeStage::hideEvent(QHideEvent* /*event*/)
{
    m_sandbox.pause();
}

void PracticeStage::mousePressEvent(QMouseEvent* /*event*/)
{
    setFocus();
    if (m_keys != Keys::Raw)
        m_sandbox.resume();
}

} // namespace luofang
