#include "online_page.h"

#include "core/store/settings_store.h"
#include "room_arena.h"
#include "room_entrance.h"
#include "room_lobby.h"
#include "ui/kit/backdrop.h"
#include "ui/kit/dialogs.h"

#include <QApplication>
#include <QShowEvent>
#include <QStackedLayout>

namespace luofang {

OnlinePage::OnlinePage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_screens(new QStackedLayout(this)),
      m_entrance(new RoomEntrance(m_visit, m_choices, settings)),
      m_lobby(new RoomLobby(m_visit, m_choices, settings.get().versus.level)),
      m_arena(new RoomArena(m_visit, settings, audio))
{
    setObjectName("onlinePage");
    for (QWidget* screen : QWidgetList{m_entrance, m_lobby}) {
        new SceneryClaim(*screen, Scenery::banks());
        m_screens->addWidget(screen);
    }
    m_screens->addWidget(m_arena);
    setFocusProxy(m_entrance);

    const auto askToLeave = [this] { leaveThen([] {}); };
    connect(m_entrance, &RoomEntrance::cancelled, this, &Page::left);
    connect(m_lobby, &RoomLobby::wellsChosen, this, [this] { showScreen(m_arena); });
    connect(m_lobby, &RoomLobby::reviewChosen, this, &OnlinePage::review);
    connect(m_lobby, &RoomLobby::watchChosen, this, &OnlinePage::watch);
    connect(m_lobby, &RoomLobby::leaveChosen, this, askToLeave);
    connect(m_arena, &RoomArena::lobbyChosen, this, [this] { showScreen(m_lobby); });
    connect(m_arena, &RoomArena::reviewChosen, this, &OnlinePage::review);
    connect(m_arena, &RoomArena::watchChosen, this, &OnlinePage::watch);
    connect(m_arena, &RoomArena::leaveChosen, this, askToLeave);

    connect(&m_visit, &net::RoomVisit::clientChanged, this, &OnlinePage::applyHandling);
    connect(&m_visit, &net::RoomVisit::changed, this, &OnlinePage::followVisit);
    connect(&m_visit, &net::RoomVisit::roundBegan, this, &OnlinePage::beginRound);
    connect(&m_visit, &net::RoomVisit::roundEnded, this, [this](const net::Round& round) {
        if (m_visit.seatIn(round))
            emit roundEnded(replayOf(round));
    });
    connect(&m_visit, &net::RoomVisit::ended, this, &OnlinePage::endVisit);
    connect(&settings, &SettingsStore::changed, this, &OnlinePage::applyHandling);
}

OnlinePage::~OnlinePage()
{
    // The screens look at the visit to the last, and a round in play must still be stored.
    disconnect(&m_visit, &net::RoomVisit::changed, this, nullptr);
    qDeleteAll(QWidgetList{m_arena, m_lobby, m_entrance});
    leave();
}

void OnlinePage::togglePause()
{
    m_arena->toggleMenu();
}

void OnlinePage::leave()
{
    m_visit.leave();
}

void OnlinePage::leaveThen(const std::function<void()>& then)
{
    const auto go = [this, then] {
        leave();
        then();
    };
    if (costOfLeaving().isEmpty()) {
        go();
        return;
    }
    askThen(window(), costOfLeaving(),
            m_visit.host() != nullptr ? tr("Close the room") : tr("Leave the room"), go);
}

QString OnlinePage::costOfLeaving() const
{
    if (!m_visit.isInRoom())
        return {};
    const net::RoomClient& client = *m_visit.client();
    if (m_visit.host() != nullptr && m_visit.host()->guestCount() > 1)
        return tr("Close the room? It ends for everyone in it.");
    if (client.self().isSeated && client.roster().stage != net::Roster::Stage::Lobby)
        return tr("Leave the room? You give up the match.");
    return m_visit.host() != nullptr ? QString() : tr("Leave the room?");
}

std::optional<Replay> OnlinePage::runningRound() const
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr || !client->isInRound() || !client->seat())
        return std::nullopt;
    return replayOf(*client->roundSoFar());
}

/// The history knows the player by the name in the settings, which a room may have changed.
Replay OnlinePage::replayOf(const net::Round& round) const
{
    const std::optional<Seat> own = m_visit.seatIn(round);
    Replay replay = round.replay(own);
    if (own)
        replay.players.front().name = m_settings.get().playerName;
    return replay;
}

void OnlinePage::followVisit()
{
    if (const QString notice = m_choices.takeNotice(); !notice.isEmpty())
        emit failed(notice);
    if (m_visit.client() == nullptr)
        showScreen(m_entrance);
    else if (m_visit.isInRoom() && m_screens->currentWidget() == m_entrance)
        showScreen(m_lobby);
}

void OnlinePage::beginRound()
{
    const bool plays = m_visit.client()->seat().has_value();
    if (plays || !m_lobby->isTyping())
        showScreen(m_arena);
    if (plays) {
        emit roundBegan();
        QApplication::alert(window());
    }
}

/// With rounds to look back on, the room stays on show until the player leaves it.
void OnlinePage::endVisit(net::Reason reason)
{
    if (!m_visit.rounds().empty())
        return;
    showScreen(m_entrance);
    m_entrance->showFault(m_visit.lastWord(), reason == net::Reason::Password);
}

void OnlinePage::applyHandling()
{
    if (net::RoomClient* client = m_visit.client())
        client->setHandling(m_settings.get().handling);
}

/// A spectator looks at a board that lost, as that has more to show.
void OnlinePage::review(const net::Round& round)
{
    const bool isOwn = m_visit.seatIn(round).has_value();
    Seat seat = 0;
    while (!isOwn && round.isWonBy(seat) && seat + 1 < round.seatCount())
        ++seat;
    emit reviewRequested(replayOf(round), seat, isOwn ? Whose::Own : Whose::Others);
}

void OnlinePage::watch(const net::Round& round)
{
    emit watchRequested(replayOf(round), m_visit.seatIn(round) ? Whose::Own : Whose::Others);
}

void OnlinePage::showScreen(QWidget* screen)
{
    if (m_screens->currentWidget() == screen)
        return;
    m_screens->setCurrentWidget(screen);
    setFocusProxy(screen);
    if (isVisible())
        screen->setFocus();
}

void OnlinePage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (event->spontaneous())
        return;
    followVisit();
    setFocus();
}

} // namespace luofang
