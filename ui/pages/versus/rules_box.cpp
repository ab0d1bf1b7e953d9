#include "rules_box.h"

#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "core/store/user_files.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

namespace luofang {

RulesBox::RulesBox(QWidget* parent) : QComboBox(parent)
{
    setObjectName("rules");
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index == count() - 1)
            browse();
        else
            choose(itemData(index).toString());
    });
    whenTranslated(this, [this] {
        setAccessibleName(tr("Rules"));
        setChoice(m_choice);
    });
}

/// Each entry's data is an id or a path, and the last entry asks for a file.
void RulesBox::setChoice(const QString& choice)
{
    QStringList offered = ruleSetIds() << customRulesPath() << choice;
    offered.removeDuplicates();
    clear();
    for (const QString& id : offered) {
        if (const Result<Rules> rules = findOrLoadRules(id))
            addItem(Names::rules(*rules), id);
    }
    setCurrentIndex(std::max(0, findData(choice)));
    m_choice = currentData().toString();
    addItem(tr("A rule file…"));
}

void RulesBox::step(int by)
{
    choose(itemData(std::clamp(currentIndex() + by, 0, count() - 2)).toString());
}

void RulesBox::choose(const QString& choice)
{
    if (const int index = findData(choice); index >= 0)
        setCurrentIndex(index);
    else
        setChoice(choice);
    m_choice = currentData().toString();
    emit chosen();
}

void RulesBox::browse()
{
    setCurrentIndex(findData(m_choice));
    askToOpen(
        this, [] { return tr("Open"); }, [] { return tr("Rule files (*.json)"); },
        [this](const QString& path) -> Status {
            if (const Result<Rules> rules = loadRules(path); !rules)
                return rules.error();
            choose(path);
            return Done{};
        });
}

void RulesBox::showEvent(QShowEvent* event)
{
    // There may be custom rules by now.
    setChoice(m_choice);
    QComboBox::showEvent(event);
}

} // namespace luofang
