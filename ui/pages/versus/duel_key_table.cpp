#include "duel_key_table.h"

#include "core/store/settings_store.h"
#include "ui/input/key_labels.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QGridLayout>

namespace luofang {

DuelKeyTable::DuelKeyTable(SettingsStore& settings, QWidget* parent) : QWidget(parent)
{
    constexpr int columns = 4;
    constexpr int rows = static_cast<int>(allKeys.size()) + 1;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(3);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            QLabel* label = makeLabel(row == 0 || column == 0 ? TextRole::Muted : TextRole::Body);
            label->setWordWrap(false);
            grid->addWidget(label, row, column);
        }
    }

    const auto fill = [grid, &settings] {
        const auto setRow = [grid](int row, const QStringList& texts) {
            for (int column = 0; column < columns; ++column)
                qobject_cast<QLabel*>(grid->itemAtPosition(row, column)->widget())
                    ->setText(texts[column]);
        };
        const Controls& controls = settings.get().controls;
        setRow(0, {{}, Names::player(0), Names::player(1), tr("Gamepad")});
        for (int row = 1; row < rows; ++row) {
            const auto action = static_cast<Action>(row - 1);
            const QStringList& buttons = controls.pad[indexOf(action)];
            setRow(row, {Names::action(action), keysLabel(controls.duelKeys[0], action),
                         keysLabel(controls.duelKeys[1], action),
                         buttons.isEmpty() ? QString() : buttonLabel(buttons.first())});
        }
    };
    whenTranslated(this, fill);
    connect(&settings, &SettingsStore::changed, this, fill);
}

} // namespace luofang
