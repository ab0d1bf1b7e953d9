#include "room_host.h"

#include "pipe.h"
#include "room_words.h"

#include <QRandomGenerator>

namespace luofang::net {
namespace {

Reason reasonFor(Foul foul)
{
    return Reason(static_cast<int>(Reason::Checksum) + static_cast<int>(foul));
}

} // namespace

RoomHost::RoomHost(Options options, Clock clock)
    : m_options(std::move(options)), m_clock(std::move(clock)), m_seating(m_options.terms),
      m_doorway(m_options.password)
{
}

RoomHost::~RoomHost()
{
    close();
}

Status RoomHost::listen(Network& network, const Endpoint& endpoint)
{
    auto opened = network.listen(endpoint);
    if (const auto* trouble = std::get_if<Trouble>(&opened))
        return Error{RoomWords::cannotListen(*trouble, endpoint)};
    m_listener = std::move(std::get<0>(opened));
    m_listener->wake = m_poller.waker();
    return Done{};
}

std::unique_ptr<Link> RoomHost::ownLink()
{
    auto [ours, theirs] = makePipe();
    ours->wake = m_poller.waker();
    m_doorway.greet(std::move(ours), m_clock(), true);
    return std::move(theirs);
}

void RoomHost::close()
{
    for (Guest& guest : m_guests) {
        inform(guest, true);
        guest.channel.send(Farewell{Reason::Closed});
    }
    m_guests.clear();
    m_doorway.clear();
    m_listener.reset();
    m_round.reset();
    m_isWindingDown = true;
    m_poller.stop();
}

void RoomHost::poll()
{
    constexpr Millis informEvery{95};
    const Instant now = m_clock();
    while (std::unique_ptr<Link> link = m_listener ? m_listener->accept() : nullptr) {
        link->wake = m_poller.waker();
        m_doorway.greet(std::move(link), now, false);
    }
    for (Doorway::Caller& caller : m_doorway.admit(now)) {
        if (caller.hello.token.isEmpty())
            welcome(std::move(caller), now);
        else
            welcomeBack(std::move(caller), now);
    }

    for (Guest& guest : m_guests)
        hear(guest, now);
    for (auto next = m_guests.begin(); next != m_guests.end();) {
        if (const Guest& guest = *next++; guest.dismissal)
            dismiss(guest.id, *guest.dismissal);
    }
    runMatch(now);

    const bool isDue = now >= m_informAt;
    m_informAt = isDue ? now + informEvery : m_informAt;
    for (Guest& guest : m_guests) {
        inform(guest, isDue);
        guest.channel.keepAlive(now);
    }
    announce(now);
}

void RoomHost::welcome(Doorway::Caller caller, Instant now)
{
    const Hello& hello = caller.hello;
    const QString identity = caller.link->peer() + ' ' + hello.name.toCaseFolded();
    const bool fits = m_seating.hasRoomToWatch() || (!hello.watches && m_seating.hasFreeSeat());
    if (m_isWindingDown || m_banned.contains(identity) || !fits) {
        turnAway(std::move(caller.link), m_isWindingDown ? Reason::Closed
                                         : fits          ? Reason::Removed
                                                         : Reason::Full);
        return;
    }

    const MemberId id =
        m_seating
            .add({.name = hello.name, .role = hello.role, .isHost = caller.isHost}, !hello.watches)
            .id;
    if (m_options.startsWhenFull)
        m_seating.grant(id, Wish::Kind::Ready);
    // The challenge is the token, so that one whose welcome is lost can come back too.
    Guest& guest = m_guests.emplace_back(Guest{id, caller.challenge, identity, Channel(now)});
    caller.link->trust();
    guest.channel.attach(std::move(caller.link), 0, now);
    guest.channel.send(Welcome{id, guest.token});
    guest.channel.send(terms());
    guest.channel.send(guest.told = roster());
    if (m_round)
        guest.channel.send(m_round->start());
    remark(Remark::Kind::Joined, id);
}

void RoomHost::welcomeBack(Doorway::Caller caller, Instant now)
{
    const auto guest = std::ranges::find(m_guests, caller.hello.token, &Guest::token);
    if (guest == m_guests.end()) {
        turnAway(std::move(caller.link), Reason::Silence);
        return;
    }
    caller.link->trust();
    caller.link->send(
        encodeFrame(guest->channel.received(), encodeMessage(Welcome{guest->id, guest->token})));
    // Coming back is dear, since the backlog goes out again.
    if (!guest->messages.spend(now, 100))
        guest->dismissal = Reason::Flood;
    else if (!guest->channel.attach(std::move(caller.link), caller.received, now))
        guest->dismissal = Reason::Nonsense;
    if (const std::optional<Seat> seat = seatOf(guest->id))
        m_round->referee().excuse(*seat, m_round->now());
    if (roster().find(guest->id)->isAway)
        remark(Remark::Kind::Returned, guest->id);
    m_seating.setAway(guest->id, false);
}

void RoomHost::hear(Guest& guest, Instant now)
{
    Channel& channel = guest.channel;
    while (!guest.dismissal) {
        const std::optional<Result<Message>> message = channel.receive(now);
        if (!message)
            break;
        guest.dismissal = !guest.messages.spend(now) ? Reason::Flood
                          : *message                 ? obey(guest, **message, now)
                                                     : Reason::Nonsense;
    }
    if (guest.dismissal)
        return;

    const std::optional<Trouble> trouble =
        channel.link() ? channel.link()->trouble() : std::nullopt;
    const std::optional<Seat> seat = seatOf(guest.id);
    if (trouble && trouble->kind == Trouble::Kind::Excess) {
        guest.dismissal = Reason::Flood;
    } else if (channel.isLost(now) || channel.isOverfull()) {
        guest.dismissal = Reason::Silence;
    } else if (seat && m_round->referee().isFarBehind(*seat, m_round->now())) {
        guest.dismissal = Reason::Behind;
    } else if (channel.hasDropped(now)) {
        channel.detach();
        m_seating.setAway(guest.id, true);
        remark(Remark::Kind::Dropped, guest.id);
    }
}

std::optional<Reason> RoomHost::obey(Guest& guest, const Message& message, Instant now)
{
    if (const auto* batch = std::get_if<Batch>(&message)) {
        // The last batches of a round come after its end.
        if (batch->round < m_rounds - (m_round ? 1 : 0))
            return std::nullopt;
        const std::optional<Seat> seat = seatOf(guest.id);
        if (!seat || batch->round != m_round->start().number)
            return Reason::Nonsense;
        if (const std::optional<Foul> foul = m_round->referee().take(*seat, *batch, m_round->now()))
            return reasonFor(*foul);
    } else if (const auto* wish = std::get_if<Wish>(&message)) {
        m_seating.grant(guest.id, wish->kind);
    } else if (const auto* chat = std::get_if<Chat>(&message)) {
        if (!guest.chat.spend(now))
            guest.channel.send(Remark{Remark::Kind::Hushed, {}, chat->text});
        else if (!chat->text.isEmpty())
            remark(Remark::Kind::Said, guest.id, chat->text);
    } else if (const auto* farewell = std::get_if<Farewell>(&message)) {
        return farewell->reason == Reason::Checksum ? Reason::Checksum : Reason::Left;
    } else if (!std::holds_alternative<Pulse>(message)) {
        return Reason::Nonsense;
    }
    return std::nullopt;
}

void RoomHost::dismiss(MemberId id, Reason reason)
{
    if (Guest* guest = guestOf(id))
        guest->channel.send(Farewell{reason});
    m_guests.remove_if([id](const Guest& guest) { return guest.id == id; });
    if (const std::optional<Seat> seat = seatOf(id))
        m_round->referee().forfeit(*seat);
    remark(Remark::Kind::Gone, id, {}, reason);
    m_seating.remove(id);
}

void RoomHost::setTerms(const Terms& changed)
{
    if (roster().stage != Roster::Stage::Lobby || changed == terms())
        return;
    m_seating.setTerms(changed);
    tellAll(terms());
}

void RoomHost::addComputer(const QString& name, int level)
{
    if (m_seating.hasFreeSeat())
        m_seating.add({.name = name, .role = {Role::Kind::Engine, level}}, true);
}

void RoomHost::moveToOtherTeam(MemberId id)
{
    if (roster().find(id) != nullptr)
        m_seating.grant(id, Wish::Kind::OtherTeam);
}

void RoomHost::remove(MemberId id)
{
    if (roster().find(id) == nullptr)
        return;
    if (const Guest* guest = guestOf(id))
        m_banned.append(guest->identity);
    dismiss(id, Reason::Removed);
}

void RoomHost::runMatch(Instant now)
{
    if (m_round) {
        m_round->playComputers();
        if (m_round->referee().ruling())
            endRound(now);
    }
    if (roster().stage == Roster::Stage::Break) {
        if (const std::optional<MatchEnd> end = m_seating.endMatch()) {
            tellAll(*end);
            emit matchEnded(*end);
        }
    }
    for (const Member& member : roster().members) {
        if (isComputer(member.id))
            m_seating.grant(member.id, Wish::Kind::Ready);
    }
    unseatDawdlers(now);
    if (mayBeginRound(now))
        beginRound();
}

void RoomHost::unseatDawdlers(Instant now)
{
    const bool isHindered =
        m_options.startsWhenFull && roster().stage == Roster::Stage::Lobby &&
        !m_seating.hasFreeSeat() &&
        (m_seating.hasQueue() || !m_seating.arePlayers([this](const Member& player) {
            return !player.isReady || isComputer(player.id);
        }));
    if (isHindered && now - m_unhinderedAt < longestDawdle)
        return;
    m_unhinderedAt = now;
    for (const Member& member : isHindered ? roster().members : std::vector<Member>()) {
        if (member.isSeated && !member.isReady)
            m_seating.grant(member.id, Wish::Kind::Watch);
    }
}

bool RoomHost::mayBeginRound(Instant now) const
{
    if (m_round || m_isWindingDown || !m_seating.hasRivals() ||
        !m_seating.arePlayers([](const Member& player) { return !player.isAway; }))
        return false;
    const bool areReady = m_seating.arePlayers(&Member::isReady);
    const bool areComputers =
        m_seating.arePlayers([this](const Member& player) { return isComputer(player.id); });
    if (roster().stage == Roster::Stage::Lobby)
        return areReady && !areComputers && !(m_options.startsWhenFull && m_seating.hasFreeSeat());
    // Bots are ready at once, but whoever watches them wants to see the result.
    constexpr std::chrono::seconds shortestBreak{3};
    const bool isSeen = std::ranges::any_of(roster().members, [](const Member& member) {
        return member.role.kind == Role::Kind::Person;
    });
    return now - m_breakBeganAt >= (!areReady ? longestBreak : isSeen ? shortestBreak : Instant{});
}

void RoomHost::beginRound()
{
    RoundStart start{.number = m_rounds,
                     .seed = m_options.seed ? *m_options.seed + m_rounds
                                            : QRandomGenerator::system()->generate64(),
                     .players = m_seating.beginRound(),
                     .draws = m_seating.draws()};
    ++m_rounds;
    std::vector<MemberId> computers;
    for (const Member& player : start.players) {
        if (isComputer(player.id))
            computers.push_back(player.id);
    }
    m_round =
        std::make_unique<HostedRound>(Round(terms(), start), computers, m_clock, m_poller.waker());
    for (Guest& guest : m_guests)
        guest.progress = {};
    tellAll(start);
}

void RoomHost::endRound(Instant now)
{
    for (Guest& guest : m_guests) {
        while (!guest.channel.isOverfull()) {
            const Relay rest = m_round->relay(guest.progress, seatOf(guest.id));
            if (rest.parts.empty())
                break;
            guest.channel.send(rest);
        }
    }
    const Round round = std::exchange(m_round, nullptr)->soFar();
    m_seating.endRound(round);
    m_breakBeganAt = now;
    tellAll(*round.ruling);
    emit roundEnded(round);
}

/// An attack goes out at once, and the rest ten times a second to those who keep up.
void RoomHost::inform(Guest& guest, bool isDue)
{
    constexpr qsizetype keepingUp = 128 * 1024;
    if (guest.channel.link() == nullptr || guest.channel.backlog() > keepingUp)
        return;
    if (isDue && guest.told != roster())
        guest.channel.send(guest.told = roster());
    if (!m_round)
        return;
    const std::optional<Seat> seat = seatOf(guest.id);
    std::vector<Volley> volleys =
        seat ? m_round->referee().takeVolleys(*seat) : std::vector<Volley>();
    if (!isDue && volleys.empty())
        return;
    Relay relay = m_round->relay(guest.progress, seat);
    relay.volleys = std::move(volleys);
    guest.channel.send(relay);
}

void RoomHost::tellAll(const Message& message)
{
    const QByteArray encoded = encodeMessage(message);
    for (Guest& guest : m_guests)
        guest.channel.send(encoded);
}

void RoomHost::remark(Remark::Kind kind, MemberId about, const QString& text, Reason reason)
{
    const Remark made{kind, roster().find(about)->name, text, reason};
    tellAll(made);
    emit remarked(made);
}

void RoomHost::announce(Instant now)
{
    if (!m_listener || m_isWindingDown || now < m_announceAt)
        return;
    m_announceAt = now + std::chrono::seconds{1};
    const Rules& rules = terms().rules;
    m_listener->announce(encodeAnnouncement(
        {.id = m_id,
         .port = m_listener->port(),
         .name = terms().name,
         .rules = QString::fromStdString(rules.name.empty() ? rules.id : rules.name),
         .players = roster().seatedCount(),
         .seats = terms().seats,
         .hasPassword = m_doorway.hasPassword(),
         .isPlaying = roster().stage != Roster::Stage::Lobby}));
}

QStringList RoomHost::addresses() const
{
    return m_listener ? m_listener->addresses() : QStringList();
}

std::optional<Round> RoomHost::round() const
{
    return m_round ? std::optional{m_round->soFar()} : std::nullopt;
}

bool RoomHost::isHeard() const
{
    return std::ranges::all_of(m_guests,
                               [](const Guest& guest) { return guest.channel.backlog() == 0; });
}

RoomHost::Guest* RoomHost::guestOf(MemberId id)
{
    const auto found = std::ranges::find(m_guests, id, &Guest::id);
    return found == m_guests.end() ? nullptr : &*found;
}

bool RoomHost::isComputer(MemberId id) const
{
    return std::ranges::count(m_guests, id, &Guest::id) == 0;
}

std::optional<Seat> RoomHost::seatOf(MemberId id) const
{
    return m_round ? m_round->seatOf(id) : std::nullopt;
}

} // namespace luofang::net
