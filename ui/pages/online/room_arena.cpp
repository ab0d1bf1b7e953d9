#include "room_arena.h"

#include "core/net/room_words.h"
#include "core/store/settings_store.h"
#include "room_form.h"
#include "room_result.h"
#include "room_texts.h"
#include "ui/input/key_labels.h"
#include "ui/pages/versus/line_up.h"
#include "ui/pages/versus/score_banner.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/game_sounds.h"
#include "ui/stage/landscape_keeper.h"

#include <QBoxLayout>

namespace luofang {

RoomArena::RoomArena(net::RoomVisit& visit, SettingsStore& settings, Audio& audio)
    : m_visit(visit), m_settings(settings), m_audio(audio), m_wells(new QWidget),
      m_stage(new BoardStage(m_feed, settings, &audio, *m_wells)),
      m_banner(new ScoreBanner(settings)), m_card(new OverlayCard(m_wells)), m_news(makeLabel())
{
    setObjectName("roomArena");
    m_news->setObjectName("news");
    m_news->setWordWrap(false);
    m_news->setAlignment(Qt::AlignCenter);
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_news->setAutoFillBackground(true);
    const auto stack = [](QWidget* owner, QWidget* upper, QWidget* lower) {
        auto* column = new QVBoxLayout(owner);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(upper);
        column->addWidget(lower);
    };
    stack(m_wells, m_banner, m_stage);
    stack(this, m_wells, m_news);
    setFocusProxy(m_wells);
    m_stage->setFigures(Figures::ofFight);
    new LandscapeKeeper(m_feed, *m_stage);

    m_cardDelay.setSingleShot(true);
    m_cardDelay.setInterval(Millis{900});
    m_cardDelay.callOnTimeout(this, &RoomArena::refresh);
    m_newsStay.setSingleShot(true);
    m_newsStay.setInterval(std::chrono::seconds{8});
    m_newsStay.callOnTimeout(this, &RoomArena::refreshNews);
    m_second.setInterval(std::chrono::seconds{1});
    m_second.callOnTimeout(this, [this] { m_card->setRemark(outlook()); });

    connect(&visit, &net::RoomVisit::clientChanged, this, &RoomArena::followClient);
    connect(&visit, &net::RoomVisit::changed, this, &RoomArena::refresh);
    connect(&visit, &net::RoomVisit::remarked, this, [this] {
        m_newsStay.start();
        refreshNews();
    });
    connect(&visit, &net::RoomVisit::roundEnded, this, [this] {
        m_break.setRemainingTime(net::RoomHost::longestBreak);
        m_showsMenu = false;
        m_cardDelay.start();
    });
    connect(&m_feed, &MatchFeed::started, this, [this] {
        m_showsMenu = false;
        m_cardDelay.stop();
        refresh();
    });
    connect(m_stage, &BoardStage::commanded, this, &RoomArena::onCommand);
    whenTranslated(this, [this] {
        m_wells->setAccessibleName(tr("Network match"));
        refresh();
    });
}

RoomArena::~RoomArena()
{
    delete m_wells; // it looks at the feed to the last
}

void RoomArena::followClient()
{
    net::RoomClient* client = m_visit.client();
    m_feed.follow(client);
    m_newsStay.stop();
    m_second.stop();
    if (client == nullptr)
        return;
    accompany(client->controller(), m_audio);
    connect(&client->controller(), &GameController::gameEnded, this, &RoomArena::refresh);
}

void RoomArena::toggleMenu()
{
    m_showsMenu = !m_showsMenu && isPlaying();
    refresh();
}

void RoomArena::onCommand(Action action)
{
    if (keyOf(action) && m_cardDelay.isActive())
        m_cardDelay.start();
    else if (isPlaying() && (action == Action::Pause || action == Action::Leave))
        toggleMenu();
    else if (action == Action::Leave)
        emit lobbyChosen();
}

bool RoomArena::isPlaying() const
{
    net::RoomClient* client = m_visit.client();
    return client != nullptr && client->isInRound() && client->controller().isInPlay();
}

void RoomArena::refresh()
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr || m_feed.seatCount() == 0)
        return;
    const net::Round& round = *client->round();
    m_stage->setPlayers(client->seat() ? 1 : 0);
    m_banner->showSeries(RoomResult::seriesOf(round, m_feed.roundSeat(0)), {});
    for (Seat shown = 0; shown < m_feed.seatCount(); ++shown) {
        const Seat seat = m_feed.roundSeat(shown);
        m_stage->view(shown).setTitle(titleOf(seat),
                                      LineUp::sealOf(round.start.players[seat].role));
    }
    refreshNews();
    refreshCard();
}

QString RoomArena::titleOf(Seat seat) const
{
    const net::RoomClient& client = *m_visit.client();
    const net::Round& round = *client.round();
    const net::Member& player = round.start.players[seat];
    const net::Member* present = client.roster().find(player.id);
    QStringList parts{player.name};
    if (round.hasTeams)
        parts.append(player.team == 0 ? tr("Red") : tr("Blue"));
    else if (round.seatCount() > 2 && round.winsOf(seat) > 0)
        parts.append(QString::number(round.winsOf(seat)));
    if (present == nullptr || present->isAway)
        parts.append(present == nullptr ? tr("gone") : tr("reconnecting"));
    return parts.join(" · ");
}

void RoomArena::refreshNews()
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr)
        return;
    const bool hasDropped = client->state() == net::RoomClient::State::Redialling;
    const QString escape = keysLabel(m_settings.get().controls.keys, Action::Leave, 1);
    QString news;
    if (hasDropped)
        news = RoomTexts::status(m_visit);
    else if (m_newsStay.isActive() && !m_visit.remarks().empty())
        news = net::RoomWords::remark(m_visit.remarks().back());
    else if (client->isInRound() && !isPlaying() && !escape.isEmpty())
        news = tr("You are watching. %1 leads to the room and its chat.").arg(escape);
    else
        news = client->terms().name + " · " + RoomTexts::terms(client->terms());
    showStatus(*m_news, m_news->fontMetrics().elidedText(news, Qt::ElideRight, width() - 16),
               hasDropped);
}

/// A card is only drawn again for other words, as that would lose a click that is under way.
void RoomArena::refreshCard()
{
    const bool showsResult = !m_visit.client()->isInRound() && !m_cardDelay.isActive();
    if (!showsResult && !(m_showsMenu && isPlaying())) {
        m_second.stop();
        m_cardWords.clear();
        if (!m_card->isHidden() && m_card->isAncestorOf(focusWidget()))
            m_wells->setFocus();
        m_card->hide();
        setFocusProxy(m_wells);
        return;
    }
    const OverlayCard::Content content = showsResult ? resultContent() : menuContent();
    QStringList words{content.heading, content.subheading};
    for (const OverlayCard::Choice& choice : content.choices)
        words.append(choice.text);
    if (std::exchange(m_cardWords, words) != words)
        m_card->present(content);
    else
        m_card->setRemark(content.remark);
    setFocusProxy(m_card);
    if (showsResult && m_visit.isInRoom() && !m_visit.client()->matchEnd())
        m_second.start();
    else
        m_second.stop();
}

QString RoomArena::outlook() const
{
    const net::RoomClient& client = *m_visit.client();
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_break.remainingTimeAsDuration());
    const bool counts = client.state() == net::RoomClient::State::Joined && !client.matchEnd() &&
                        seconds.count() > 0;
    const QString status = RoomTexts::status(m_visit);
    return counts ? status + '\n' + tr("The next round begins within %1 s.").arg(seconds.count())
                  : status;
}

OverlayCard::Content RoomArena::menuContent()
{
    return {.heading = tr("The round goes on"),
            .remark = tr("Nobody can pause a round on the network."),
            .choices = {
                {tr("Back to the round"), keyLabel("Enter"), [this] { toggleMenu(); }},
                {tr("Give up this round"), {}, [this] { m_visit.client()->controller().resign(); }},
                {m_visit.host() != nullptr ? tr("Close the room") : tr("Leave the room"),
                 {},
                 [this] { emit leaveChosen(); }}}};
}

OverlayCard::Content RoomArena::resultContent()
{
    const net::RoomClient& client = *m_visit.client();
    OverlayCard::Content content = RoomResult::of(client);
    content.remark = outlook();
    QList<OverlayCard::Choice>& choices = content.choices;

    if (m_visit.isInRoom() && client.self().isSeated) {
        const bool isReady = client.self().isReady;
        const QString onward = client.matchEnd() ? tr("Rematch") : tr("Ready for the next round");
        choices.append({isReady ? tr("Not ready") : onward, keyLabel("Enter"), [this, isReady] {
                            m_visit.client()->wish(isReady ? net::Wish::Kind::NotReady
                                                           : net::Wish::Kind::Ready);
                        }});
    }
    // After a match, the round with the most to learn from.
    const bool looksBack = client.matchEnd() && m_visit.lostRound() != nullptr &&
                           m_visit.lostRound() != &m_visit.rounds().back();
    choices.append(
        {looksBack ? tr("Review the round that you lost") : tr("Review with the coach"), "V",
         [this, looksBack] {
             emit reviewChosen(looksBack ? *m_visit.lostRound() : m_visit.rounds().back());
         },
         Qt::Key_V});
    choices.append({tr("Watch the replay"), "W",
                    [this] { emit watchChosen(m_visit.rounds().back()); }, Qt::Key_W});
    choices.append({tr("Room and chat"),
                    keysLabel(m_settings.get().controls.keys, Action::Leave, 1),
                    [this] { emit lobbyChosen(); }});
    return content;
}

void RoomArena::resizeEvent(QResizeEvent* /*event*/)
{
    const int size = m_banner->scaleFor(this->size());
    QFont font;
    font.setPixelSize(size);
    m_news->setFont(font);
    m_news->setFixedHeight(2 * size);
    refreshNews();
}

} // namespace luofang
