#include "room_visit.h"

#include "address.h"
#include "system_network.h"

namespace luofang::net {
namespace {

template <class Item>
void keepLatest(std::deque<Item>& items, const Item& item, int most)
{
    items.push_back(item);
    if (std::ssize(items) > most)
        items.pop_front();
}

} // namespace

RoomVisit::~RoomVisit()
{
    disconnect();
    leave();
}

Status RoomVisit::open(RoomHost::Options options, const Endpoint& endpoint, const QString& name)
{
    leave();
    const Result<Network*> network = systemNetwork();
    if (!network)
        return network.error();
    auto host = std::make_unique<RoomHost>(std::move(options));
    if (const Status status = host->listen(**network, endpoint); !status)
        return status;
    m_host = std::move(host);
    enter({.name = name}, [this] { return m_host->ownLink(); });
    return Done{};
}

Status RoomVisit::join(const QUrl& url, RoomClient::Options options)
{
    leave();
    const Result<Network*> network = systemNetwork();
    if (!network)
        return network.error();
    options.address = m_address = addressText(url);
    enter(std::move(options), [network = *network, url] { return network->dial(url); });
    return Done{};
}

void RoomVisit::enter(RoomClient::Options options, RoomClient::Dial dial)
{
    m_client = std::make_unique<RoomClient>(std::move(options), std::move(dial));
    const RoomClient* client = m_client.get();
    connect(client, &RoomClient::changed, this, &RoomVisit::changed);
    connect(client, &RoomClient::remarked, this, [this](const Remark& remark) {
        keepLatest(m_remarks, remark, mostRemarks);
        emit remarked(remark);
    });
    connect(client, &RoomClient::roundBegan, this, [this] {
        if (std::exchange(m_isMatchOver, false))
            m_matchBeganWith = m_client->round()->start.number;
        emit roundBegan();
        emit changed();
    });
    connect(client, &RoomClient::roundEnded, this, [this](const Round& round) {
        keepLatest(m_rounds, round, mostRounds);
        emit roundEnded(round);
        emit changed();
    });
    connect(client, &RoomClient::matchEnded, this, [this] {
        m_isMatchOver = true;
        emit changed();
    });
    connect(client, &RoomClient::ended, this, [this](const QString& message, Reason reason) {
        if (m_host)
            m_host->close();
        m_lastWord = message;
        emit ended(reason);
        emit changed();
    });
    emit clientChanged();
    emit changed();
}

void RoomVisit::leave()
{
    if (!m_client)
        return;
    // A round in play ends with this, and must still be heard of.
    disconnect(m_client.get(), &RoomClient::ended, this, nullptr);
    m_client->leave();
    const std::unique_ptr<RoomClient> gone = std::move(m_client);
    m_host.reset();
    m_address.clear();
    m_lastWord.clear();
    m_remarks.clear();
    m_rounds.clear();
    m_matchBeganWith.reset();
    m_isMatchOver = true;
    emit clientChanged();
    emit changed();
}

bool RoomVisit::isInRoom() const
{
    return m_client && m_client->hasEntered() && m_client->state() != RoomClient::State::Ended;
}

QStringList RoomVisit::addresses() const
{
    return m_host ? m_host->addresses() : QStringList(m_address);
}

std::optional<Seat> RoomVisit::seatIn(const Round& round) const
{
    return m_client ? round.seatOf(m_client->self().id) : std::nullopt;
}

const Round* RoomVisit::lostRound() const
{
    const auto found = std::find_if(m_rounds.rbegin(), m_rounds.rend(), [this](const Round& round) {
        const std::optional<Seat> seat = seatIn(round);
        return round.start.number >= m_matchBeganWith && seat && round.ruling &&
               round.ruling->winner && !round.isWonBy(*seat);
    });
    return found == m_rounds.rend() ? nullptr : &*found;
}

} // namespace luofang::net
