#include "trial_well.h"

#include "core/formats/presets.h"
#include "core/store/settings_store.h"
#include "ui/kit/theme.h"
#include "ui/stage/board_stage.h"

#include <QBoxLayout>
#include <QPainter>

namespace luofang {

TrialWell::TrialWell(SettingsStore& settings, Audio& audio, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_controller(new GameController(this))
{
    setObjectName("trialWell");
    setAccessibleName(tr("Test well"));
    auto* stage = new BoardStage(*m_controller, settings, &audio, *this);
    stage->setFigures({});
    stage->setLookFilter([](Look& look) { look.sideways = false; });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->addWidget(stage);

    connect(&settings, &SettingsStore::changed, this,
            [this] { m_controller->setHandling(m_settings.get().handling); });
    connect(stage, &BoardStage::commanded, this, [this](Action action) {
        if (action == Action::Restart)
            restart();
        else if (action == Action::Leave || action == Action::Pause)
            focusPreviousChild();
        else
            m_controller->resume(); // after a stall
    });
    restart();
    m_controller->pause();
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
    painter.setPen(hasFocus() ? QPen(currentTheme().control, 2) : QPen(currentTheme().line, 1));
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
