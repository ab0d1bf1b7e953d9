#include "round_feed.h"

#include <utility>

namespace luofang::net {

RoundFeed::RoundFeed(QObject* parent) : MatchFeed(parent)
{
    m_frame.setTimerType(Qt::PreciseTimer);
    m_frame.setInterval(Millis{16});
    m_frame.callOnTimeout(this, &RoundFeed::playOn);
    m_clock.start();
}

void RoundFeed::follow(RoomClient* client)
{
    if (m_client) {
        m_client->disconnect(this);
        m_client->controller().disconnect(this);
    }
    m_client = client;
    m_round = -1;
    m_frame.stop();
    if (client == nullptr)
        return;
    connect(client, &RoomClient::roundBegan, this, &RoundFeed::begin);
    connect(&client->controller(), &MatchFeed::happened, this, [this](Seat, const Event& event) {
        if (seatCount() > 0)
            emit happened(0, event);
    });
    connect(&client->controller(), &MatchFeed::stepped, this, &MatchFeed::stepped);
}

void RoundFeed::begin()
{
    const Round& round = *m_client->round();
    m_round = round.start.number;
    m_plays = m_client->seat().has_value();
    // A spectator too sees each team together.
    m_order = round.seatsFrom(m_client->seat().value_or(0));
    m_heads.assign(m_order.size(), Playhead(round.setup));
    m_played = Millis{m_clock.elapsed()};
    m_frame.start();
    emit started();
    emit stepped();
}

void RoundFeed::playOn()
{
    const Millis reading{m_clock.elapsed()};
    const Millis elapsed = reading - std::exchange(m_played, reading);
    bool differs = false;
    bool isWaiting = isLive();
    for (Seat seat = m_plays ? 1 : 0; seat < seatCount(); ++seat) {
        const Stream& stream = m_client->round()->streams[m_order[seat]];
        Playhead& head = m_heads[seat];
        const Time before = head.game().now();
        Events events;
        head.play(stream, elapsed, &events);
        for (const Event& event : events)
            emit happened(seat, event);
        const Time step = head.game().now() - before;
        differs |= !events.empty() || step < Time{} || step > Playhead::reserve;
        isWaiting |= !head.game().isOver() && head.game().now() < stream.until;
    }
    if (!isWaiting)
        m_frame.stop();
    if (differs)
        emit stepped();
}

int RoundFeed::seatCount() const
{
    const bool isBegun =
        m_client && m_client->round() && m_client->round()->start.number == m_round;
    return isBegun ? std::min(m_client->round()->seatCount(), static_cast<int>(m_order.size())) : 0;
}

Game RoundFeed::shown(Seat seat) const
{
    return isOwn(seat) && m_client->controller().seatCount() > 0 ? m_client->controller().shown(0)
                                                                 : m_heads[seat].game();
}

void RoundFeed::press(Key key, Seat seat, Millis age)
{
    if (isOwn(seat))
        m_client->controller().press(key, 0, age);
}

void RoundFeed::release(Key key, Seat seat, Millis age)
{
    if (isOwn(seat))
        m_client->controller().release(key, 0, age);
}

} // namespace luofang::net
