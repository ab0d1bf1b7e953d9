#include "skin_picker.h"

#include "core/store/settings_store.h"
#include "ui/kit/dialogs.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace luofang {

SkinPicker::SkinPicker(SettingsStore& settings)
{
    auto* choose = new QPushButton;
    auto* remove = new QPushButton(tr("Remove"));
    choose->setObjectName("chooseSkin");
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    remove->setObjectName("removeSkin");
    choose->setAutoDefault(false);
    remove->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(choose, 1);
    row->addWidget(remove);

    const auto use = [&settings](const QString& folder) {
        settings.update([&](Settings& all) { all.look.skin = folder; });
    };
    connect(remove, &QPushButton::clicked, this, [use] { use({}); });
    connect(choose, &QPushButton::clicked, this, [this, use, &settings] {
        askForFolder(
            window(), [] { return tr("The folder of a skin"); }, settings.get().look.skin,
            [use](const QString& folder) {
                // Choosing the same one again reads it anew.
                use({});
                use(folder);
            });
    });
    const auto refresh = [=, &settings] {
        const QString& folder = settings.get().look.skin;
        choose->setText(folder.isEmpty() ? tr("Choose a folder…")
                                         : QDir(folder).dirName().replace('&', "&&"));
        remove->setEnabled(!folder.isEmpty());
    };
    connect(&settings, &SettingsStore::changed, this, refresh);
    refresh();
}

} // namespace luofang
