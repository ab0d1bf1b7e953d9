#include "play_panel.h"

#include "core/formats/presets.h"
#include "side_panel.h"
#include "ui/text/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace luofang {

PlayPanel::PlayPanel(PracticeStage& stage, QWidget* scope)
    : m_stage(stage), m_rules(sideControl<QComboBox>("rules")),
      m_gravity(sideControl<QCheckBox>("gravity")), m_level(sideControl<QSpinBox>("level"))
{
    auto* fresh = sideControl("newBoard");
    m_level->setFocusPolicy(Qt::StrongFocus);
    m_level->setKeyboardTracking(false);
    m_rules->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& id : ruleSetIds())
        m_rules->addItem(QString(), id);
    QVBoxLayout* layout = sideColumn(this);
    layout->addLayout(sideRow({m_rules, fresh}));
    layout->addLayout(sideRow({m_gravity, m_level}));
    addButtonKeys(scope, m_gravity, {QKeySequence("Ctrl+G")});

    Sandbox& sandbox = stage.sandbox();
    connect(m_rules, &QComboBox::activated, this, &PlayPanel::openRules);
    connect(fresh, &QPushButton::clicked, this, [this] {
        m_stage.setFocus();
        m_stage.sandbox().openEmpty(m_stage.sandbox().rules());
    });
    connect(m_gravity, &QCheckBox::toggled, &sandbox, &Sandbox::setGravity);
    connect(m_level, &QSpinBox::valueChanged, &sandbox, &Sandbox::setLevel);
    connect(&sandbox, &Sandbox::changed, this, &PlayPanel::showSandbox);
    whenTranslated(this, [this, fresh] {
        for (int i = 0; i < m_rules->count(); ++i)
            m_rules->setItemText(i, Names::rules(m_rules->itemData(i).toString()));
        m_rules->setAccessibleName(tr("Rules"));
        fresh->setText(tr("New board"));
        m_gravity->setText(tr("Gravity"));
        m_level->setPrefix(tr("Speed") + ' ');
        m_level->setAccessibleName(tr("Speed"));
        showSandbox();
    });
}

void PlayPanel::openRules(int index)
{
    if (!m_rules->hasFocus())
        m_stage.setFocus();
    m_stage.sandbox().openEmpty(*findRules(m_rules->itemData(index).toString()));
}

void PlayPanel::showSandbox()
{
    const Game& game = m_stage.sandbox().game();
    const LevelRules& levels = game.rules().levels;
    const Rules& rules = m_stage.sandbox().rules();
    m_rules->setPlaceholderText(Names::rules(rules));
    m_rules->setCurrentIndex(isBuiltIn(rules) ? m_rules->findData(QString::fromStdString(rules.id))
                                              : -1);

    const QSignalBlocker quiet(m_level);
    m_level->setRange(levels.lowest, levels.highestStart);
    m_level->setSingleStep(levels.highestStart > 100 ? levels.step : 1);
    m_level->setValue(game.stats().level);
    m_level->setEnabled(m_stage.sandbox().hasGravity());
    m_gravity->setChecked(m_stage.sandbox().hasGravity());
}

} // namespace luofang
