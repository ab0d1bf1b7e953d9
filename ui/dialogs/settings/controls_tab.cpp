#include "controls_tab.h"

#include "binding_table.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace luofang {

ControlsTab::ControlsTab(SettingsStore& settings, QWidget* parent) : QWidget(parent)
{
    auto* sets = new QComboBox;
    sets->setObjectName("bindingSet");
    sets->setAccessibleName(tr("Whose controls"));
    sets->addItems(
        {tr("Keyboard"), tr("Two players: left"), tr("Two players: right"), tr("Gamepad")});
    sets->setMinimumWidth(200);
    auto* table = new BindingTable(settings);
    QLabel* advice = makeLabel();
    advice->setObjectName("advice");
    QLabel* caution = makeLabel();
    caution->setObjectName("caution");

    auto* top = new QHBoxLayout;
    top->addWidget(sets);
    top->addStretch();
    const auto addButton = [&](const char* name, const QString& text, auto slot) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, table, slot);
        top->addWidget(button);
    };
    addButton("removeBinding", tr("Clear"), &BindingTable::removeCurrent);
    addButton("resetBindings", tr("Reset to defaults"), &BindingTable::resetSet);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(table, 1);
    layout->addWidget(advice);
    layout->addWidget(caution);
    setTabOrder(sets, table);

    const auto showIn = [](QLabel* label) {
        return [label](const QString& text, bool warns) {
            QPalette palette;
            palette.setColor(QPalette::WindowText,
                             warns ? currentTheme().danger : currentTheme().muted);
            label->setPalette(palette);
            label->setText(text);
            label->setHidden(text.isEmpty());
        };
    };
    connect(table, &BindingTable::adviceChanged, advice, showIn(advice));
    connect(table, &BindingTable::cautionChanged, caution, showIn(caution));
    connect(sets, &QComboBox::currentIndexChanged, table,
            [table](int index) { table->showSet(static_cast<BindingSet>(index)); });
    table->showSet(BindingSet::Solo);
}

} // namespace luofang
