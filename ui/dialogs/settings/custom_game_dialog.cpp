#include "custom_game_dialog.h"

#include "core/base/files.h"
#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "field_form.h"
#include "rules_editor.h"
#include "ui/kit/column_scroller.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>

namespace luofang {

CustomGameDialog::CustomGameDialog(const Rules& base, QWidget* parent)
    : QDialog(parent), m_base(new QComboBox), m_name(new QLineEdit), m_seed(new QLineEdit)
{
    setObjectName("customGameDialog");
    m_base->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setMaxLength(64);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(16);

    for (const QString& id : ruleSetIds()) {
        m_bases.push_back(*findRules(id));
        m_base->addItem(Names::rules(id));
    }
    connect(m_base, &QComboBox::currentIndexChanged, this,
            [this](int index) { startFrom(m_bases.at(index)); });
    // The tab widget hears these keys only from some of its controls.
    for (const auto keys : {QKeySequence::NextChild, QKeySequence::PreviousChild}) {
        new QShortcut(keys, this, this, [this] {
            auto* tabs = findChild<QTabWidget*>();
            tabs->setCurrentIndex(1 - tabs->currentIndex());
        });
    }
    whenTranslated(this, [this] { buildForms(); });
    startFrom(base);
    m_base->setFocus();
    resize(700, sizeHint().height());
}

/// The forms take their texts as they are made, so another language gets new ones.
void CustomGameDialog::buildForms()
{
    const Rules edited = m_editor != nullptr ? m_editor->rules() : m_bases.front();
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    auto* oldTabs = findChild<QTabWidget*>();
    qDeleteAll(findChildren<QDialogButtonBox*>(Qt::FindDirectChildrenOnly));
    for (int i = 0; i < m_base->count(); ++i)
        m_base->setItemText(i, Names::rules(m_bases[i]));
    setWindowTitle(tr("Custom game"));
    m_name->setPlaceholderText(tr("My rules"));
    m_seed->setPlaceholderText(tr("A new one each game"));
    auto* tabs = new QTabWidget(this);
    tabs->setDocumentMode(true);
    const auto addTab = [tabs](const QString& title, bool scrolls) {
        auto* page = new QWidget;
        auto* columns = new QHBoxLayout(page);
        columns->setContentsMargins(0, 12, 0, 0);
        columns->setSpacing(32);
        const std::pair forms{new FieldForm, new FieldForm};
        columns->addWidget(forms.first, 1);
        columns->addWidget(forms.second, 1);
        tabs->addTab(scrolls ? new ColumnScroller(page) : page, title);
        return forms;
    };
    const auto [left, right] = addTab(tr("Game"), false);
    const auto [attack, garbage] = addTab(tr("Attack and garbage"), true);
    tabs->setCurrentIndex(oldTabs != nullptr ? oldTabs->currentIndex() : 0);
    left->addHeading(tr("Game"));
    left->addRow("base", tr("Start from"), m_base);
    left->addRow("name", tr("Name"), m_name);
    left->addRow("seed", tr("Seed"), m_seed);
    m_editor = new RulesEditor(left, right, left);
    m_editor->addVersusForms(attack, garbage);
    m_editor->startFrom(edited);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    for (const bool saving : {false, true}) {
        auto* button =
            buttons->addButton(saving ? tr("Save…") : tr("Open…"), QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, saving] { askForFile(saving); });
    }
    buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &CustomGameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    layout()->addWidget(tabs);
    layout()->addWidget(buttons);
    delete oldTabs;
    if (auto* again = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
        again->setFocus();
}

Status CustomGameDialog::load(const QString& path)
{
    const Result<Rules> loaded = loadRules(path);
    if (!loaded)
        return loaded.error();
    startFrom(*loaded);
    return Done{};
}

Status CustomGameDialog::save(const QString& path) const
{
    const Result<Rules> edited = rules();
    return edited ? writeFile(path, formatRules(*edited)) : edited.error();
}

void CustomGameDialog::accept()
{
    // The compatibility form turns an input method's full-width digits into plain ones.
    const QString typed = m_seed->text().normalized(QString::NormalizationForm_KC).trimmed();
    bool isNumber = false;
    const std::uint64_t seed = typed.toULongLong(&isNumber);
    if (!typed.isEmpty() && !isNumber) {
        m_seed->setFocus();
        showMessage(this, [] {
            return tr("The seed must be a whole number from 0 to %1, or left empty.")
                .arg(std::numeric_limits<qulonglong>::max());
        });
        return;
    }
    const Result<Rules> edited = rules();
    if (!edited) {
        showMessage(this, edited.error().message);
        return;
    }
    QDialog::accept();
    emit chosen(*edited, isNumber ? std::optional{seed} : std::nullopt);
}

void CustomGameDialog::startFrom(const Rules& rules)
{
    const auto index = std::ranges::find(m_bases, rules) - m_bases.begin();
    if (index == std::ssize(m_bases)) {
        m_bases.push_back(rules);
        m_base->addItem(Names::rules(rules));
    }
    const QSignalBlocker quiet(m_base);
    m_base->setCurrentIndex(static_cast<int>(index));
    m_editor->startFrom(rules);
    m_name->setText(QString::fromStdString(rules.name));
}

void CustomGameDialog::askForFile(bool saving)
{
    const auto filters = [] { return tr("Rule files (*.json);;All files (*)"); };
    if (saving)
        askToSave(
            this, [] { return tr("Save rules"); }, filters, "rules.json",
            [this](const QString& path) { return save(path); });
    else
        askToOpen(
            this, [] { return tr("Open rules"); }, filters,
            [this](const QString& path) { return load(path); });
}

Result<Rules> CustomGameDialog::rules() const
{
    Rules edited = m_editor->rules();
    edited.name = m_name->text().trimmed().toStdString();
    if (isBuiltIn(edited))
        return edited;
    if (ruleSetIds().contains(QString::fromStdString(edited.id)))
        edited.id = "custom";
    if (edited.name.empty())
        edited.name = m_name->placeholderText().toStdString();
    return parseRules(formatRules(edited));
}

} // namespace luofang
