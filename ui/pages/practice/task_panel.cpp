#include "task_panel.h"

#include "core/store/settings_store.h"

namespace luofang {

TaskPanel::TaskPanel(PracticeStage& stage, PracticeStage::Layer layer)
    : m_stage(stage), m_brief(new Remark(Remark::Weight::Bold)),
      m_result(new Remark(Remark::Weight::Bold)), m_layer(layer)
{
    auto* again = sideControl("again");
    m_brief->setObjectName("brief");
    m_result->setObjectName("result");
    m_buttons = sideRow({again});
    QVBoxLayout* layout = sideColumn(this);
    layout->setSpacing(12);
    layout->addWidget(m_brief);
    layout->addWidget(m_result);
    layout->addLayout(m_buttons);
    hide();

    connect(again, &QPushButton::clicked, this, &TaskPanel::retry);
    connect(&stage.sandbox(), &Sandbox::changed, this, [this] {
        if (m_run && !isActive()) {
            setMarks({});
            hide();
        }
    });
    // The texts name keys, and the marks have the theme's colours.
    connect(&stage.settings(), &SettingsStore::changed, this, &TaskPanel::refreshIfActive);
    connect(&stage.sandbox(), &Sandbox::changed, this, &TaskPanel::refreshIfActive);
    whenTranslated(this, [this, again] {
        again->setText(tr("Try again"));
        refreshIfActive();
    });
}

void TaskPanel::begin(const Setup& setup, History history)
{
    m_run.reset();
    m_stage.setFocus();
    if (history == History::Forget)
        m_stage.sandbox().reset(setup);
    else
        m_stage.sandbox().open(setup);
    m_run = m_stage.sandbox().run();
    refreshIfActive();
}

void TaskPanel::refreshIfActive()
{
    if (!isActive())
        return;
    setVisible(!m_stage.showsStill());
    refresh();
}

void TaskPanel::retry()
{
    m_stage.setFocus();
    m_stage.sandbox().rewind();
}

} // namespace luofang
