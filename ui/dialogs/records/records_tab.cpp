#include "records_tab.h"

#include "record_table.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QPushButton>

namespace luofang {

RecordsTab::RecordsTab(History& history, QWidget* parent)
    : QWidget(parent), m_history(history), m_column(new QVBoxLayout(this)),
      m_controls(new QHBoxLayout)
{
    m_column->setContentsMargins(0, 12, 0, 0);
    m_column->setSpacing(12);
    m_controls->setSpacing(8);
    m_column->addLayout(m_controls);
    connect(&history, &History::changed, this, &RecordsTab::invalidate);
}

void RecordsTab::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void RecordsTab::addView(QWidget* view)
{
    m_column->addWidget(view, 1);
}

void RecordsTab::addTable()
{
    QFrame* card = makeCard(this);
    m_table = new RecordTable(m_history, card);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(6, 4, 6, 6);
    inside->addWidget(m_table);
    addView(card);
}

QBoxLayout* RecordsTab::addFooter()
{
    auto* footer = new QHBoxLayout;
    footer->setSpacing(8);
    m_column->addLayout(footer);
    return footer;
}

QString RecordsTab::emptyText(const QString& usual) const
{
    return m_trouble.isEmpty() ? usual : m_trouble;
}

void RecordsTab::showEvent(QShowEvent* event)
{
    if (std::exchange(m_stale, false))
        refresh();
    QWidget::showEvent(event);
}

void RecordsTab::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        invalidate();
    QWidget::changeEvent(event);
}

QComboBox* makeRecordsCombo(const QString& objectName, QWidget* parent)
{
    auto* combo = new QComboBox(parent);
    combo->setObjectName(objectName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMaxVisibleItems(16);
    return combo;
}

QPushButton* makeRecordsButton(const QString& objectName, QWidget* parent)
{
    auto* button = new QPushButton(parent);
    button->setObjectName(objectName);
    button->setAutoDefault(true);
    return button;
}

} // namespace luofang
