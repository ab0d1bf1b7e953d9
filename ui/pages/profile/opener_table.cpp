#include "opener_table.h"

#include "core/book/own_openers.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QGridLayout>
#include <QPainter>

namespace luofang {
namespace {

constexpr int openerColumns = 5;

} // namespace

OpenerTable::OpenerTable() : m_grid(new QGridLayout(this)), m_note(makeLabel(TextRole::Muted))
{
    setFocusPolicy(Qt::TabFocus);
    m_grid->setContentsMargins(14, 10, 14, 12);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(6);
    for (int column = 0; column < openerColumns; ++column) {
        m_grid->setColumnStretch(column, column == 0 ? 2 : 1);
        for (int row = 0; row <= mostRows; ++row) {
            QLabel* cell = makeLabel(row == 0 ? TextRole::Muted : TextRole::Body);
            cell->setWordWrap(column == 0);
            cell->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            m_grid->addWidget(cell, row, column);
        }
    }
    m_grid->addWidget(m_note, mostRows + 1, 0, 1, openerColumns);
}

void OpenerTable::showRow(int row, const QStringList& texts)
{
    for (int column = 0; column < openerColumns; ++column) {
        auto* cell = qobject_cast<QLabel*>(m_grid->itemAtPosition(row, column)->widget());
        cell->setText(texts.value(column));
        cell->setHidden(texts.isEmpty());
    }
}

void OpenerTable::showOpeners(const std::vector<Profile::OpenerUse>& openers)
{
    QList<QStringList> rows;
    if (!openers.empty())
        rows.append({tr("Opener"), tr("Games"), tr("Completed"), tr("Attack"), tr("Won–lost")});
    for (const Profile::OpenerUse& opener : openers) {
        rows.append({openerName(opener.id), Names::number(opener.games),
                     Names::decimal(100.0 * opener.completed / opener.games, 0) + '%',
                     opener.attack ? Names::decimal(*opener.attack, 1) : "–",
                     opener.won + opener.lost > 0
                         ? QString("%1–%2").arg(opener.won).arg(opener.lost)
                         : "–"});
    }
    QStringList spoken;
    for (int row = 0; row <= mostRows; ++row) {
        showRow(row, rows.value(row));
        spoken.append(rows.value(row).join(", "));
    }
    m_note->setText(openers.empty() ? tr("No game began with an opener from the book.")
                                    : tr("Attack is the average of the first three bags."));
    setAccessibleName(tr("Openers"));
    setAccessibleDescription((spoken.join('\n').trimmed() + '\n' + m_note->text()).trimmed());
}

void OpenerTable::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    drawPanel(painter, rect(), theme.panel,
              hasFocus() ? theme.control : mixed(theme.line, theme.panel, 0.35), 10);
}

} // namespace luofang
