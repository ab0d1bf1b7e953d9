#include "name_dialog.h"

#include "core/store/history.h"
#include "core/store/settings_store.h"
#include "record_texts.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace luofang {

NameDialog::NameDialog(History& history, SettingsStore& settings, const GameRecord& record,
                       int place, QWidget* parent)
    : QDialog(parent)
{
    QLabel* headline = makeLabel(TextRole::Heading, this);
    QLabel* result = makeLabel(TextRole::Title, this);
    QLabel* table = makeLabel(TextRole::Muted, this);
    QLabel* prompt = makeLabel(TextRole::Body, this);
    auto* name = new QLineEdit(settings.get().playerName, this);
    name->setMaxLength(24);
    name->setMinimumWidth(fontMetrics().height() * 16);
    name->selectAll();
    prompt->setBuddy(name);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 24, 24, 20);
    layout->setSpacing(8);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QLabel* label : {headline, result, table}) {
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(12);
    layout->addWidget(prompt);
    layout->addWidget(name);
    layout->addSpacing(12);
    layout->addWidget(buttons);

    whenTranslated(this, [=, this] {
        setWindowTitle(tr("High score"));
        headline->setText(place == 1 ? tr("A new best!")
                                     : tr("Number %1 in the high scores").arg(place));
        result->setText(RecordTexts::result(record));
        table->setText(RecordTexts::table(record));
        prompt->setText(tr("Your &name"));
        name->setAccessibleName(tr("Your name"));
        name->setPlaceholderText(RecordTexts::player({}));
    });

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this, &history, &settings, name, id = record.id] {
                const QString given = name->text().simplified();
                settings.update([&](Settings& s) { s.playerName = given; });
                if (const Status status = history.rename(id, given))
                    accept();
                else
                    showMessage(this, status.error().message);
            });
}

} // namespace luofang
