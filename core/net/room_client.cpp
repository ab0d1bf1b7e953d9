#include "room_client.h"

#include "room_words.h"

namespace luofang::net {

RoomClient::RoomClient(Options options, Dial dial, Clock clock)
    : m_options(std::move(options)), m_dial(std::move(dial)), m_clock(std::move(clock)),
      m_begunAt(m_clock()), m_channel(m_begunAt), m_board(m_clock)
{
    connect(&m_board, &OwnBoard::urged, this, m_poller.waker());
    m_poller.wake();
}

RoomClient::~RoomClient()
{
    m_channel.send(Farewell{});
}

void RoomClient::poll()
{
    const Instant now = m_clock();
    if (m_state == State::Dialling || m_state == State::Redialling)
        knock(now);
    if (m_state == State::Joined)
        listen(now);
    if (m_state == State::Ended)
        return;
    sendBatch();
    m_channel.keepAlive(now);
    if (m_state != State::Dialling && (m_channel.isLost(now) || m_channel.isOverfull()))
        finish(RoomWords::hostLost(), Reason::Silence);
}

void RoomClient::knock(Instant now)
{
    constexpr std::chrono::seconds firstPatience{12};
    if (!m_knocking) {
        if (now < m_knockDeadline)
            return;
        m_knocking = m_dial();
        m_knocking->wake = m_poller.waker();
        m_knockDeadline = now + (m_greetedAt ? Channel::longestSilence : firstPatience);
    }
    while (const auto bytes = m_knocking ? m_knocking->receive() : std::nullopt) {
        if (const Result<Frame> frame = decodeFrame(*bytes))
            answer(*frame, now);
        else
            failKnock({Trouble::Kind::NotARoom}, now);
    }
    if (m_knocking && (m_knocking->trouble() || now > m_knockDeadline))
        failKnock(m_knocking->trouble().value_or(Trouble{Trouble::Kind::Unreachable}), now);
}

void RoomClient::answer(const Frame& frame, Instant now)
{
    if (const auto* greeting = std::get_if<Greeting>(&frame.message)) {
        if (greeting->edition != Edition{}) {
            finish(RoomWords::otherEdition(greeting->edition), Reason::Version);
            return;
        }
        const Hello hello{.name = m_options.name,
                          .role = m_options.role,
                          .watches = m_options.watches,
                          .proof = proofOf(m_options.password, greeting->challenge),
                          .token = m_token};
        m_knocking->send(encodeFrame(m_channel.received(), encodeMessage(hello)));
        m_knockDeadline = now + Channel::longestSilence;
        m_greetedAt = m_greetedAt.value_or(now);
        if (m_token.isEmpty())
            m_token = greeting->challenge;
    } else if (const auto* welcome = std::get_if<Welcome>(&frame.message)) {
        m_id = welcome->id;
        m_token = welcome->token;
        if (m_channel.attach(std::move(m_knocking), frame.received, now))
            setState(State::Joined);
        else
            finish(RoomWords::hostGarbles(), Reason::Nonsense);
    } else if (const auto* farewell = std::get_if<Farewell>(&frame.message)) {
        if (m_state == State::Dialling && farewell->reason == Reason::Silence) {
            // The first hello never arrived, so there is no place to come back to.
            m_token.clear();
            failKnock({}, now);
            return;
        }
        const bool lacksPassword =
            farewell->reason == Reason::Password && m_options.password.isEmpty();
        finish(lacksPassword ? RoomWords::passwordNeeded() : RoomWords::toSelf(farewell->reason),
               farewell->reason);
    } else {
        failKnock({Trouble::Kind::NotARoom}, now);
    }
}

void RoomClient::failKnock(const Trouble& trouble, Instant now)
{
    m_knocking.reset();
    m_knockDeadline = now + Millis{250};
    const bool isWorthRetrying = trouble.kind == Trouble::Kind::Refused
                                     ? now - m_begunAt < m_options.patience
                                     : trouble.kind != Trouble::Kind::NotARoom && m_greetedAt &&
                                           now - *m_greetedAt < Channel::longestAbsence;
    if (m_state == State::Dialling && !isWorthRetrying)
        finish(RoomWords::cannotReach(trouble, m_options.address), Reason::Closed);
}

void RoomClient::listen(Instant now)
{
    while (const std::optional<Result<Message>> message = m_channel.receive(now)) {
        if (!*message && message->error().kind == Error::Kind::Newer)
            finish(RoomWords::unknownRules(message->error().message), Reason::Version);
        else if (!*message || !obey(**message))
            finish(RoomWords::hostGarbles(), Reason::Nonsense);
    }
    if (m_channel.hasDropped(now)) {
        m_channel.detach();
        m_knockDeadline = {};
        setState(State::Redialling);
    }
}

bool RoomClient::obey(const Message& message)
{
    if (const auto* relay = std::get_if<Relay>(&message))
        return follow(*relay);
    if (const auto* start = std::get_if<RoundStart>(&message))
        return beginRound(*start);
    if (const auto* ruling = std::get_if<Ruling>(&message))
        return endRound(*ruling);

    if (const auto* terms = std::get_if<Terms>(&message)) {
        m_terms = *terms;
        emit changed();
    } else if (const auto* roster = std::get_if<Roster>(&message)) {
        if (roster->find(m_id) == nullptr || roster->seatedCount() > mostSeats)
            return false;
        m_roster = *roster;
        emit changed();
    } else if (const auto* remark = std::get_if<Remark>(&message)) {
        emit remarked(*remark);
    } else if (const auto* end = std::get_if<MatchEnd>(&message)) {
        m_matchEnd = *end;
        emit matchEnded(*end);
    } else if (const auto* farewell = std::get_if<Farewell>(&message)) {
        finish(RoomWords::toSelf(farewell->reason), farewell->reason);
    } else {
        return std::holds_alternative<Pulse>(message);
    }
    return true;
}

bool RoomClient::beginRound(const RoundStart& start)
{
    if (m_isInRound || !hasEntered() || start.players.size() < 2)
        return false;
    m_round.emplace(m_terms, start);
    m_matchEnd.reset();
    m_isInRound = true;
    if (seat())
        m_board.start(start.number, m_round->setup, m_handling);
    else
        controller().stop();
    emit roundBegan();
    return true;
}

bool RoomClient::follow(const Relay& relay)
{
    constexpr Millis slack{500};
    constexpr std::size_t mostInputs = mostInputsPerSecond * 4000ULL;
    if (!m_isInRound)
        return false;
    for (const Relay::Part& part : relay.parts) {
        if (part.seat >= m_round->seatCount() || part.seat == seat())
            return false;
        Stream& stream = m_round->streams[part.seat];
        if ((part.inputs.empty() ? part.until : part.inputs.front().at) < stream.until ||
            stream.inputs.size() > mostInputs)
            return false;
        stream.inputs.insert(stream.inputs.end(), part.inputs.begin(), part.inputs.end());
        stream.until = part.until;
    }
    if (!seat())
        return true;
    // The round's start may have been held up on its way here.
    if (controller().now() < relay.now - slack)
        controller().skipTo(relay.now);
    for (const Volley& volley : relay.volleys) {
        if (controller().match().inputs().size() > mostInputs)
            return false;
        m_board.take(volley);
    }
    return true;
}

bool RoomClient::endRound(const Ruling& ruling)
{
    if (!m_isInRound || std::ssize(ruling.endings) != m_round->seatCount())
        return false;
    m_round = roundSoFar();
    m_isInRound = false;
    const std::optional<Seat> differing = m_round->conclude(ruling);
    if (seat())
        controller().end(0, ruling.endings[*seat()].outcome);
    emit roundEnded(*m_round);
    if (differing)
        finish(RoomWords::boardDiffers(m_round->start.players[*differing].name), Reason::Checksum);
    return true;
}

void RoomClient::sendBatch()
{
    if (const auto batch = m_isInRound && seat() ? m_board.nextBatch() : std::nullopt)
        m_channel.send(*batch);
}

void RoomClient::leave()
{
    if (m_state == State::Ended)
        return;
    controller().resign();
    sendBatch();
    finish({}, Reason::Left);
}

void RoomClient::wish(Wish::Kind wish)
{
    m_channel.send(Wish{wish});
}

void RoomClient::say(const QString& text)
{
    if (const QString line = plainLine(text, longestChat); !line.isEmpty())
        m_channel.send(Chat{line});
}

void RoomClient::setHandling(const Handling& handling)
{
    m_handling = handling;
    controller().setHandling(handling);
}

std::optional<Seat> RoomClient::seat() const
{
    return m_round ? m_round->seatOf(m_id) : std::nullopt;
}

std::optional<Round> RoomClient::roundSoFar() const
{
    std::optional<Round> round = m_isInRound ? m_round : std::nullopt;
    if (round && seat()) {
        const Match& match = m_board.controller().match();
        round->streams[*seat()] = {match.inputs(), match.game().now()};
    }
    return round;
}

void RoomClient::setState(State state)
{
    m_state = state;
    emit changed();
}

void RoomClient::finish(const QString& message, Reason reason)
{
    if (std::exchange(m_state, State::Ended) == State::Ended)
        return;
    m_channel.send(Farewell{reason});
    m_channel.detach();
    m_knocking.reset();
    m_poller.stop();
    if (m_isInRound) {
        m_round = roundSoFar();
        m_isInRound = false;
        controller().resign();
        emit roundEnded(*m_round);
    }
    emit ended(message, reason);
}

} // namespace luofang::net
