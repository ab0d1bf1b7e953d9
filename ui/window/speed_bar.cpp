#include "speed_bar.h"

#include "core/match/game_controller.h"
#include "core/store/settings_store.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QSlider>

namespace luofang {

SpeedBar::SpeedBar(SettingsStore& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_slider(new QSlider(Qt::Horizontal)),
      m_value(makeLabel())
{
    QLabel* caption = makeLabel(TextRole::Muted);
    caption->setWordWrap(false);
    m_slider->setObjectName("speedSlider");
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setFixedWidth(130);
    m_slider->setPageStep(1);
    m_value->setFixedWidth(fontMetrics().horizontalAdvance("0000"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 3, 4, 3);
    row->addWidget(caption);
    row->addWidget(m_slider);
    row->addWidget(m_value);

    connect(m_slider, &QSlider::valueChanged, this, &SpeedBar::choose);
    whenTranslated(this, [this, caption] {
        caption->setText(tr("Speed"));
        m_slider->setAccessibleName(tr("Speed"));
        refresh();
    });
}

void SpeedBar::serve(const GameChoice& choice, GameController* controller)
{
    if (m_controller != nullptr)
        m_controller->disconnect(this);
    m_choice = choice;
    m_controller = controller;
    if (controller != nullptr) {
        connect(controller, &GameController::levelChanged, this, &SpeedBar::refresh);
        connect(controller, &GameController::stateChanged, this, &SpeedBar::refresh);
    }
    refresh();
}

void SpeedBar::nudge(int notches)
{
    if (m_slider->isEnabled())
        m_slider->setValue(m_slider->value() + notches);
}

bool SpeedBar::isLive() const
{
    return m_controller != nullptr && m_controller->isInPlay();
}

void SpeedBar::refresh()
{
    const LevelRules& levels = m_choice.rules.levels;
    const int level =
        isLive() ? m_controller->game().stats().level : m_choice.startLevel(m_settings.get());
    const int notch = (level - levels.lowest) / levels.notch();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, (levels.highestStart - levels.lowest) / levels.notch());
    m_slider->setValue(notch);
    m_slider->setEnabled(!m_choice.mode.fixedSpeed);
    m_value->setNum(levels.lowest + notch * levels.notch());
    setToolTip(m_choice.mode.fixedSpeed ? tr("This mode has a fixed speed.")
                                        : tr("Page Up and Page Down change the speed."));
}

void SpeedBar::choose(int notch)
{
    const Rules& rules = m_choice.rules;
    const int level = rules.levels.lowest + notch * rules.levels.notch();
    const QString id = QString::fromStdString(rules.id);
    if (isLive())
        m_controller->setSpeed(level);
    else
        m_settings.update([&](Settings& settings) { settings.startSpeeds[id] = level; });
    refresh();
}

} // namespace luofang
