#include "terms_panel.h"

#include "core/net/room_visit.h"
#include "core/store/room_choices.h"
#include "room_form.h"
#include "ui/pages/versus/line_up.h"
#include "ui/pages/versus/rules_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace luofang {

TermsPanel::TermsPanel(net::RoomVisit& visit, RoomChoiceStore& choices)
    : m_visit(visit), m_choices(choices), m_rules(new RulesBox), m_rounds(new QSpinBox),
      m_seats(new QSpinBox), m_teams(new QCheckBox)
{
    m_rules->setChoice(choices.get().rules);
    m_rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rounds->setObjectName("roundsToWin");
    m_rounds->setRange(1, 99);
    m_seats->setObjectName("seats");
    m_seats->setRange(2, mostSeats);
    m_teams->setObjectName("teams");
    QLabel* rounds = makeCaption(m_rounds);
    QLabel* seats = makeCaption(m_seats);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_rules, 0, 0);
    grid->addWidget(rounds, 0, 1, Qt::AlignRight);
    grid->addWidget(m_rounds, 0, 2);
    grid->addWidget(m_teams, 1, 0);
    grid->addWidget(seats, 1, 1, Qt::AlignRight);
    grid->addWidget(m_seats, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_rules, &RulesBox::chosen, this, &TermsPanel::apply);
    connect(m_teams, &QCheckBox::clicked, this, &TermsPanel::apply);
    for (QSpinBox* number : {m_rounds, m_seats}) {
        number->setKeyboardTracking(false);
        connect(number, &QSpinBox::valueChanged, this, &TermsPanel::apply);
    }
    connect(&visit, &net::RoomVisit::changed, this, &TermsPanel::refresh);
    whenTranslated(this, [=, this] {
        rounds->setText(tr("Rounds to win"));
        seats->setText(tr("Seats"));
        m_teams->setText(tr("Two teams"));
    });
}

QWidgetList TermsPanel::controls() const
{
    return {m_rules, m_rounds, m_teams, m_seats};
}

void TermsPanel::refresh()
{
    const net::RoomHost* host = m_visit.host();
    if (host == nullptr)
        return;
    setEnabled(m_visit.isInRoom() && host->roster().stage == net::Roster::Stage::Lobby);
    const QSignalBlocker quietRounds(m_rounds);
    const QSignalBlocker quietSeats(m_seats);
    if (m_rounds->value() != host->terms().roundsToWin)
        m_rounds->setValue(host->terms().roundsToWin);
    m_seats->setMinimum(std::max(2, host->roster().seatedCount()));
    m_seats->setValue(host->terms().seats);
    m_teams->setChecked(host->terms().hasTeams);
}

void TermsPanel::apply()
{
    net::RoomHost* host = m_visit.host();
    if (host == nullptr)
        return;
    m_choices.update([this](RoomChoices& choices) {
        choices.rules = m_rules->choice();
        choices.seats = m_seats->value();
        choices.roundsToWin = m_rounds->value();
        choices.hasTeams = m_teams->isChecked();
    });
    host->setTerms({host->terms().name, LineUp::rulesOf({.rules = m_rules->choice()}),
                    m_seats->value(), m_rounds->value(), m_teams->isChecked()});
}

} // namespace luofang
