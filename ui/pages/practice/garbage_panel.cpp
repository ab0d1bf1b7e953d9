#include "garbage_panel.h"

#include "core/training/sandbox_edits.h"
#include "side_panel.h"

#include <QRandomGenerator>
#include <QSpinBox>

namespace luofang {

GarbagePanel::GarbagePanel(PracticeStage& stage)
    : m_sandbox(stage.sandbox()), m_rows(sideControl<QSpinBox>("garbageRows")),
      m_hole(sideControl<QSpinBox>("garbageHole"))
{
    constexpr int mostRowsAtOnce = 20;
    auto* raise = sideControl("raiseGarbage");
    auto* wait = sideControl("queueGarbage");
    auto* drop = sideControl("dropGarbage");
    m_rows->setRange(1, mostRowsAtOnce);
    m_rows->setValue(4);
    for (QSpinBox* box : {m_rows, m_hole}) {
        box->setFocusPolicy(Qt::StrongFocus);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QVBoxLayout* layout = sideColumn(this);
    layout->addLayout(sideRow({m_rows, m_hole}));
    layout->addLayout(sideRow({raise, wait}));
    layout->addWidget(drop);

    connect(raise, &QPushButton::clicked, this,
            [this] { raiseGarbage(m_sandbox, m_rows->value(), hole()); });
    connect(wait, &QPushButton::clicked, this,
            [this] { queueGarbage(m_sandbox, m_rows->value(), hole()); });
    connect(drop, &QPushButton::clicked, this, [this] { dropWaitingGarbage(m_sandbox); });
    const auto follow = [this, drop] {
        m_hole->setMaximum(m_sandbox.rules().field.width);
        drop->setVisible(m_sandbox.extras().waiting.size > 0);
    };
    connect(&m_sandbox, &Sandbox::changed, this, follow);
    follow();
    whenTranslated(this, [=, this] {
        m_rows->setPrefix(tr("Garbage: "));
        m_rows->setAccessibleName(tr("Garbage rows"));
        m_hole->setPrefix(tr("Hole: "));
        m_hole->setSpecialValueText(tr("Any hole"));
        m_hole->setAccessibleName(tr("The hole's column"));
        raise->setText(tr("Add now"));
        wait->setText(tr("Let it wait"));
        wait->setToolTip(
            tr("It rises at the next lock that clears nothing. An attack cancels it."));
        drop->setText(tr("Remove what waits"));
    });
}

int GarbagePanel::hole() const
{
    return m_hole->value() > 0 ? m_hole->value() - 1
                               : QRandomGenerator::global()->bounded(m_hole->maximum());
}

} // namespace luofang
