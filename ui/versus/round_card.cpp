#include "round_card.h"

#include "names.h"
#include "theme.h"
#include "versus_names.h"
#include "versus_series.h"
#include "widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace luofang {
namespace {

constexpr int cardWidth = 440;
constexpr int cardMargin = 24;

} // namespace

RoundCard::RoundCard(const VersusSeries& series, QWidget* parent)
    : QWidget(parent), m_series(series), m_heading(makeLabel(TextRole::Heading)),
      m_detail(makeLabel(TextRole::Muted)), m_forfeit(makeLabel()), m_table(new QWidget),
      m_cells(new QGridLayout(m_table))
{
    QFrame* card = makeCard();
    card->setFixedWidth(cardWidth);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(cardMargin, 20, cardMargin, 20);
    layout->setSpacing(8);
    m_heading->setObjectName("verdict");
    m_forfeit->setObjectName("forfeit");
    for (QLabel* label : {m_heading, m_detail, m_forfeit}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    m_cells->setContentsMargins(0, 4, 0, 4);
    m_cells->setVerticalSpacing(3);
    m_cells->setColumnStretch(0, 1);
    m_cells->setColumnStretch(2, 1);
    layout->addWidget(m_table);

    // The main choice has a row to itself, and the others go in pairs.
    auto* buttons = new QGridLayout;
    buttons->setSpacing(8);
    layout->addSpacing(4);
    layout->addLayout(buttons);
    const QStringList names{"goOn", "watch", "review", "changeOpponent", "leave"};
    for (int i = 0; i < names.size(); ++i) {
        m_buttons[i] = new QPushButton;
        m_buttons[i]->setObjectName(names[i]);
        buttons->addWidget(m_buttons[i], (i + 1) / 2, i == 0 ? 0 : (i + 1) % 2, 1, i == 0 ? 2 : 1);
        connect(m_buttons[i], &QPushButton::clicked, this,
                [this, i] { emit chosen(static_cast<Choice>(i)); });
    }
    button(Choice::GoOn)->setDefault(true);
    setFocusProxy(button(Choice::GoOn));

    auto* outer = new QGridLayout(this);
    outer->addWidget(card, 1, 1);
    for (const int edge : {0, 2}) {
        outer->setRowStretch(edge, 1);
        outer->setColumnStretch(edge, 1);
    }
}

void RoundCard::refresh()
{
    const bool paused = m_series.controller().isInPlay();
    const bool recorded = !paused && m_series.round().has_value();
    m_heading->setText(paused ? tr("Paused") : verdict());
    m_detail->setText(detail());
    m_forfeit->setText(
        tr("%1 forfeits. %2").arg(m_series.name(VersusSeries::opponentSeat), m_series.forfeit()));
    m_forfeit->setVisible(!m_series.forfeit().isEmpty());
    m_table->setVisible(recorded);
    if (recorded)
        showFigures();

    const bool decided = m_series.champion().has_value();
    button(Choice::GoOn)
        ->setText(paused    ? tr("Resume")
                  : decided ? tr("Rematch")
                            : tr("Next round"));
    button(Choice::Watch)->setText(tr("Watch replay"));
    button(Choice::Watch)->setVisible(recorded);
    button(Choice::Review)->setText(tr("Review"));
    button(Choice::Review)->setVisible(recorded);
    button(Choice::ChangeOpponent)->setText(decided ? tr("Change opponent") : tr("End match"));
    button(Choice::Leave)->setText(tr("Leave"));
}

QString RoundCard::verdict() const
{
    const auto champion = m_series.champion();
    const auto winner = champion ? champion : m_series.controller().match().winner();
    if (!winner)
        return tr("The round is drawn");
    if (m_series.isDuel())
        return (champion ? tr("%1 wins the match") : tr("%1 wins the round"))
            .arg(m_series.name(*winner));
    if (*winner == VersusSeries::opponentSeat)
        return champion ? tr("You lose the match") : tr("You lose the round");
    return champion ? tr("You win the match") : tr("You win the round");
}

QString RoundCard::detail() const
{
    const auto [left, right] = m_series.terms().wins;
    const Time played = std::max(m_series.controller().game().now(), Time{});
    return tr("Rounds %1 : %2 · Time %3").arg(left).arg(right).arg(Names::time(played, false));
}

void RoundCard::showFigures()
{
    for (const Seat seat : {0, 1}) {
        setCell(0, 2 * seat, m_series.name(seat));
        int row = 0;
        for (const Figure& figure : VersusNames::allFigures(m_series.controller().game(seat))) {
            setCell(++row, 2 * seat, figure.value);
            setCell(row, 1, figure.label);
        }
    }
}

void RoundCard::setCell(int row, int column, const QString& text)
{
    if (m_cells->itemAtPosition(row, column) == nullptr) {
        QLabel* label = makeLabel(column == 1 ? TextRole::Muted : TextRole::Body);
        label->setWordWrap(row == 0);
        label->setAlignment(Qt::AlignCenter);
        if (column != 1)
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_cells->addWidget(label, row, column);
    }
    qobject_cast<QLabel*>(m_cells->itemAtPosition(row, column)->widget())->setText(text);
}

void RoundCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), withAlpha(currentTheme().window, 0.45));
}

void RoundCard::keyPressEvent(QKeyEvent* event)
{
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (focused == nullptr || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        focused->click();
}

} // namespace luofang
