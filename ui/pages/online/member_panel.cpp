#include "member_panel.h"

#include "core/engine/player.h"
#include "room_form.h"
#include "room_texts.h"
#include "ui/kit/theme.h"
#include "ui/pages/versus/line_up.h"
#include "ui/pages/versus/versus_names.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>

namespace luofang {

MemberPanel::MemberPanel(net::RoomVisit& visit, int level)
    : m_visit(visit), m_heading(makeLabel(TextRole::Heading)), m_list(new SlipList(false)),
      m_seat(makeButton("seat")), m_team(makeButton("team")), m_remove(makeButton("remove")),
      m_level(new QComboBox), m_add(makeButton("addComputer"))
{
    m_list->setObjectName("members");
    m_level->setObjectName("level");
    m_level->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int each = lowestBotLevel; each <= highestBotLevel; ++each)
        m_level->addItem({});
    m_level->setCurrentIndex(level - lowestBotLevel);

    auto* own = new QHBoxLayout;
    own->addWidget(m_seat);
    own->addWidget(m_team);
    own->addStretch();
    own->addWidget(m_remove);
    auto* computers = new QHBoxLayout;
    computers->addWidget(m_level, 1);
    computers->addWidget(m_add);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_list, 1);
    column->addLayout(own);
    column->addLayout(computers);

    connect(m_seat, &QPushButton::clicked, this, [this] {
        net::RoomClient& client = *m_visit.client();
        client.wish(client.self().isSeated ? net::Wish::Kind::Watch : net::Wish::Kind::Play);
    });
    connect(m_team, &QPushButton::clicked, this, &MemberPanel::changeTeam);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        if (const net::Member* member = chosen()) {
            m_visit.host()->remove(member->id);
            m_list->setFocus();
        }
    });
    connect(m_add, &QPushButton::clicked, this, [this] {
        const int picked = lowestBotLevel + m_level->currentIndex();
        m_visit.host()->addComputer(Names::opponent(picked), picked);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &MemberPanel::refreshButtons);
    connect(&visit, &net::RoomVisit::changed, this, &MemberPanel::refresh);
    whenTranslated(this, [this] {
        m_list->setAccessibleName(tr("Players and spectators"));
        m_team->setText(tr("Change team"));
        m_remove->setText(tr("Remove"));
        m_level->setAccessibleName(tr("The computer's level"));
        m_add->setText(tr("Seat a computer"));
        for (int each = lowestBotLevel; each <= highestBotLevel; ++each)
            m_level->setItemText(each - lowestBotLevel, VersusNames::computer(each));
        refresh();
    });
}

QWidgetList MemberPanel::controls() const
{
    return {m_list, m_seat, m_team, m_remove, m_level, m_add};
}

void MemberPanel::refresh()
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr || !client->hasEntered())
        return;
    const net::Roster& roster = client->roster();
    std::vector<net::Member> members = roster.members;
    std::ranges::stable_sort(members, {}, [&](const net::Member& member) {
        return !member.isSeated ? 2 : client->terms().hasTeams ? member.team : 0;
    });
    std::vector<SlipList::Slip> slips;
    slips.reserve(members.size() + mostSeats);
    for (const net::Member& member : members)
        slips.push_back(slipOf(member));
    for (int seat = roster.seatedCount(); seat < client->terms().seats; ++seat)
        slips.insert(slips.begin() + seat, {QString("seat %1").arg(seat), {}, tr("Empty seat")});
    m_list->setSlips(std::move(slips));

    const auto watching = std::ssize(members) - roster.seatedCount();
    m_heading->setText(tr("Players %1/%2").arg(roster.seatedCount()).arg(client->terms().seats) +
                       (watching > 0 ? " · " + tr("%1 watching").arg(watching) : QString()));
    refreshButtons();
}

void MemberPanel::refreshButtons()
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr)
        return;
    const bool hosts = m_visit.host() != nullptr;
    const bool isOpen = m_visit.isInRoom() && client->roster().stage == net::Roster::Stage::Lobby;
    const bool isSeated = client->self().isSeated;
    const bool hasFreeSeat = isOpen && client->roster().seatedCount() < client->terms().seats;
    const net::Member* other = hosts ? chosen() : nullptr;

    m_seat->setText(isSeated ? tr("Only watch") : tr("Take a seat"));
    m_seat->setEnabled(isSeated ? isOpen : hasFreeSeat);
    m_team->setVisible(client->terms().hasTeams);
    m_team->setEnabled(isOpen && (other != nullptr ? other->isSeated : isSeated));
    m_remove->setEnabled(other != nullptr && m_visit.isInRoom());
    m_level->setEnabled(hasFreeSeat);
    m_add->setEnabled(hasFreeSeat);
    for (QWidget* hostsOwn : QWidgetList{m_remove, m_level, m_add})
        hostsOwn->setVisible(hosts);
}

SlipList::Slip MemberPanel::slipOf(const net::Member& member) const
{
    const net::RoomClient& client = *m_visit.client();
    const bool isOnTeam = member.isSeated && client.terms().hasTeams;
    const QString carved = LineUp::sealOf(member.role);
    SlipList::Slip slip{QString::number(static_cast<int>(member.id)),
                        {carved.isEmpty() ? initialOf(member.name) : carved},
                        member.name};
    if (!member.isSeated)
        slip.seal = {slip.seal.text, Seal::Shape::Round, Seal::Cut::Raised};
    else if (isOnTeam && member.team == 1)
        slip.seal.color = currentTheme().colorOf(cellOf(PieceType::J));

    QStringList notes;
    if (isOnTeam)
        notes.append(RoomTexts::team(member.team));
    if (member.id == client.self().id)
        notes.append(tr("you"));
    if (member.isHost)
        notes.append(tr("host"));
    if (member.role.kind == Role::Kind::Engine)
        notes.append(tr("level %1").arg(member.role.level));
    else if (member.role.kind == Role::Kind::Program && member.isSeated)
        notes.append(tr("bot"));
    slip.note = notes.join(" · ");

    QStringList marks;
    if (member.isSeated && member.wins > 0)
        marks.append(tr("Rounds: %1").arg(member.wins));
    if (member.isAway)
        marks.append(tr("Reconnecting…"));
    else if (!member.isSeated)
        marks.append(tr("Watching"));
    else if (member.isReady && !client.isInRound())
        marks.append(tr("✓ Ready"));
    slip.mark = marks.join(" · ");
    slip.isStressed = member.isAway || member.isReady;
    return slip;
}

const net::Member* MemberPanel::chosen() const
{
    const net::RoomClient& client = *m_visit.client();
    const net::MemberId id{m_list->currentKey().toInt()};
    return id == client.self().id ? nullptr : client.roster().find(id);
}

/// The host moves whoever is chosen in the list.
void MemberPanel::changeTeam()
{
    if (const net::Member* member = m_visit.host() != nullptr ? chosen() : nullptr)
        m_visit.host()->moveToOtherTeam(member->id);
    else
        m_visit.client()->wish(net::Wish::Kind::OtherTeam);
}

} // namespace luofang
