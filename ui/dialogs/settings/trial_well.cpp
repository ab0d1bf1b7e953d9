#include "trial_well.h"

#include "core/formats/presets.h"
#include "core/store/settings_store.h"
#include "ui/audio/audio.h"
#include "ui/board/game_view.h"
#include "ui/input/player_input.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace luofang {

TrialWell::TrialWell(SettingsStore& settings, Audio& audio, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_controller(new GameController(this))
{
    setObjectName("trialWell");
    setAccessibleName(tr("Test well"));
    auto* view = new GameView;
    view->setFigures({});
    view->follow(m_controller);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->addWidget(view);

    const auto applySettings = [this, view] {
        Look look = m_settings.get().look;
        look.sideways = false;
        view->setLook(look);
        m_controller->setHandling(m_settings.get().handling);
    };
    connect(&settings, &SettingsStore::changed, this, applySettings);
    connect(m_controller, &GameController::happened, &audio,
            [&audio](Seat, const Event& event) { audio.play(event); });

    auto* input = new PlayerInput(this, settings);
    input->drive(m_controller);
    connect(input, &PlayerInput::pressed, this, [this](Action action) {
        if (action == Action::Restart)
            restart();
        else if (action == Action::Leave || action == Action::Pause)
            focusPreviousChild();
        else
            m_controller->resume(); // after a stall
    });
    restart();
    m_controller->pause();
    applySettings();
}

void TrialWell::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    m_controller->resume();
}

void TrialWell::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(currentTheme().accent, 2) : QPen(currentTheme().line, 1));
    painter.setBrush(currentTheme().window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
}

void TrialWell::restart()
{
    Setup setup = presetSetup("modern", "zen");
    setup.seed = freshSeed(setup.mode);
    setup.mode.fixedSpeed = true;
    setup.handling = m_settings.get().handling;
    m_controller->start({setup});
}

} // namespace luofang
