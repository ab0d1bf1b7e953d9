#include "table_picker.h"

#include "core/formats/presets.h"
#include "record_texts.h"
#include "records_tab.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>

namespace luofang {
namespace {

/// The ids of the built-in rule sets, each with its digest.
const QList<std::pair<QString, QString>>& builtInDigests()
{
    static const auto digests = [] {
        QList<std::pair<QString, QString>> found;
        for (const QString& id : ruleSetIds())
            found.append({id, Category::of({.rules = *findRules(id)}).rulesDigest});
        return found;
    }();
    return digests;
}

void offerOnce(QComboBox* combo, const QString& text, const QString& key)
{
    if (combo->findData(key) >= 0)
        return;
    // A player may have changed their own rules and kept the name.
    const QString shown =
        combo->fontMetrics().elidedText(text, Qt::ElideMiddle, combo->fontMetrics().height() * 9);
    QString unique = shown;
    for (int number = 2; combo->findText(unique) >= 0; ++number)
        unique = shown + ' ' + QString::number(number);
    combo->addItem(unique, key);
}

} // namespace

TablePicker::TablePicker(Offer offer, QWidget* parent)
    : QWidget(parent), m_offer(offer), m_rules(makeRecordsCombo("rules", this)),
      m_modes(makeRecordsCombo("mode", this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QComboBox* combo : {m_rules, m_modes}) {
        layout->addWidget(combo);
        connect(combo, &QComboBox::activated, this, [this] {
            readChoice();
            emit picked();
        });
    }
}

void TablePicker::fill(const std::vector<TableSummary>& summaries)
{
    m_rules->setAccessibleName(tr("Rules"));
    m_modes->setAccessibleName(tr("Mode"));
    m_rules->clear();
    m_modes->clear();
    if (m_offer == Offer::AllOrAny) {
        m_rules->addItem(tr("All rules"), "");
        m_modes->addItem(tr("All modes"), "");
    }

    const auto offerMode = [this](const QString& id, Ranking ranking) {
        if (ranking != Ranking::None || m_offer != Offer::RankedModes)
            offerOnce(m_modes, Names::mode(id), id);
    };
    for (const auto& [id, digest] : builtInDigests())
        offerOnce(m_rules, Names::rules(id), digest);
    for (const QString& id : modeIds())
        offerMode(id, findMode(id)->ranking);
    for (const TableSummary& summary : summaries) {
        offerOnce(m_rules, RecordTexts::rules(summary.best), summary.best.category.rulesDigest);
        offerMode(summary.best.category.mode, summary.best.ranking);
    }

    m_rules->setCurrentIndex(std::max(0, m_rules->findData(m_choice.rulesDigest)));
    m_modes->setCurrentIndex(std::max(0, m_modes->findData(m_choice.mode)));
    readChoice();
}

void TablePicker::readChoice()
{
    m_choice = {m_rules->currentData().toString(), m_modes->currentData().toString()};
}

} // namespace luofang
