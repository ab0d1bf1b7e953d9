#include "socket_listener.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>
#include <QWebSocketCorsAuthenticator>

#include <algorithm>

namespace luofang::net {
namespace {

// A whole club may come from one address, through a proxy.
constexpr qsizetype mostStrangersOfOneAddress = 48;
constexpr qsizetype mostStrangers = 128;
constexpr std::size_t mostAddresses = 4096;
constexpr Allowance callAllowance{300, 30};
constexpr Allowance byteAllowance{1024 * 1024, 64 * 1024};

/// Set on a socket that was cut off for what it sent.
constexpr auto excessProperty = "excess";

bool isFour(const QHostAddress& address)
{
    return address.protocol() == QAbstractSocket::IPv4Protocol;
}

/// Counts all that comes, also the frames that Qt answers by itself.
void limitIntake(QTcpSocket* socket)
{
    socket->setReadBufferSize(4 * longestClientMessage);
    QObject::connect(
        socket, &QIODevice::readyRead, socket, [socket, bytes = byteAllowance]() mutable {
            if (bytes.spend(socketClock(), static_cast<double>(socket->bytesAvailable())) &&
                socket->bytesToWrite() <= mostUnsent)
                return;
            socket->setProperty(excessProperty, true);
            socket->abort();
        });
}

} // namespace

SocketListener::SocketListener()
{
    m_tcp.setProxy(QNetworkProxy::NoProxy);
    m_tcp.setListenBacklogSize(mostStrangers);
    m_upgrader.setHandshakeTimeout(std::chrono::seconds{10});
    m_upgrader.setMaxPendingConnections(mostStrangers);
    connect(&m_tcp, &QTcpServer::pendingConnectionAvailable, this, [this] {
        while (QTcpSocket* socket = m_tcp.nextPendingConnection())
            screen(socket);
    });
    connect(&m_tcp, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(std::chrono::seconds{1}, &m_tcp, &QTcpServer::resumeAccepting);
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_upgrader.nextPendingConnection())
            upgrade(socket);
    });
    // A page in the host's browser has no business here.
    connect(
        &m_upgrader, &QWebSocketServer::originAuthenticationRequired, this,
        [](QWebSocketCorsAuthenticator* asker) { asker->setAllowed(asker->origin().isEmpty()); });
}

std::optional<Trouble> SocketListener::listen(const QHostAddress& address, quint16 port)
{
    m_address = address;
    if (m_tcp.listen(address, port))
        return std::nullopt;
    return troubleOf(m_tcp.serverError(), m_tcp.errorString());
}

void SocketListener::screen(QTcpSocket* socket)
{
    const Instant now = socketClock();
    const QHostAddress peer = socket->peerAddress();
    std::erase_if(m_calls, [now](const auto& entry) { return entry.second.isWhole(now); });
    if (m_calls.size() >= mostAddresses ||
        !m_calls.try_emplace(peer.toString(), callAllowance).first->second.spend(now)) {
        socket->abort();
        socket->deleteLater();
        return;
    }

    m_strangers.removeIf([](const QPointer<QTcpSocket>& stranger) {
        return !stranger || stranger->state() == QAbstractSocket::UnconnectedState;
    });
    const auto isNeighbour = [&](const QPointer<QTcpSocket>& stranger) {
        return stranger->peerAddress() == peer;
    };
    if (std::ranges::count_if(m_strangers, isNeighbour) >= mostStrangersOfOneAddress)
        (*std::ranges::find_if(m_strangers, isNeighbour))->abort();
    else if (m_strangers.size() >= mostStrangers)
        m_strangers.first()->abort();

    m_strangers.append(socket);
    limitIntake(socket);
    m_upgrader.handleConnection(socket);
}

void SocketListener::upgrade(QWebSocket* socket)
{
    // Qt does not say which TCP socket it made this one of, and leaves that with the server.
    const auto found = std::ranges::find_if(m_strangers, [socket](const QPointer<QTcpSocket>& tcp) {
        return tcp && tcp->peerPort() == socket->peerPort() &&
               tcp->peerAddress() == socket->peerAddress();
    });
    if (found == m_strangers.end()) {
        socket->deleteLater();
        return;
    }
    QTcpSocket* tcp = *found;
    tcp->setParent(socket);
    auto link = std::make_unique<SocketLink>(socket, longestClientMessage);
    link->onTrust([self = QPointer(this), tcp] {
        if (self)
            self->m_strangers.removeAll(tcp);
    });
    connect(tcp, &QAbstractSocket::stateChanged, link.get(), [link = link.get(), tcp] {
        if (tcp->property(excessProperty).toBool())
            link->fail({Trouble::Kind::Excess});
    });
    m_accepted.push_back(std::move(link));
    wake();
}

std::unique_ptr<Link> SocketListener::accept()
{
    if (m_accepted.empty())
        return nullptr;
    std::unique_ptr<Link> link = std::move(m_accepted.front());
    m_accepted.pop_front();
    return link;
}

QList<SocketListener::Outlet> SocketListener::outlets() const
{
    QList<Outlet> outlets;
    if (m_address.isLoopback())
        return outlets;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
            card.flags().testFlag(QNetworkInterface::IsLoopBack))
            continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            const QHostAddress any(isFour(entry.ip()) ? QHostAddress::AnyIPv4
                                                      : QHostAddress::AnyIPv6);
            if (m_address.protocol() == QAbstractSocket::AnyIPProtocol ||
                m_address.isEqual(any, QHostAddress::StrictConversion) ||
                m_address.isEqual(entry.ip(), QHostAddress::StrictConversion))
                outlets.append({card, entry});
        }
    }
    // The handiest first.
    std::ranges::stable_sort(outlets, {}, [](const Outlet& outlet) {
        const QHostAddress ip = outlet.entry.ip();
        return std::tuple(ip.isLinkLocal(), !isFour(ip), outlet.entry.isTemporary());
    });
    return outlets;
}

QStringList SocketListener::addresses() const
{
    QList<QHostAddress> all;
    for (const Outlet& outlet : outlets()) {
        if (all.isEmpty() || !outlet.entry.ip().isLinkLocal())
            all.append(outlet.entry.ip());
    }
    if (all.isEmpty() && m_address.isLoopback())
        all.append(m_address);
    else if (all.isEmpty())
        all.append(QHostAddress(m_address.protocol() == QAbstractSocket::IPv6Protocol
                                    ? QHostAddress::LocalHostIPv6
                                    : QHostAddress::LocalHost));
    QStringList texts;
    for (const QHostAddress& address : all) {
        texts.append(QString(isFour(address) ? "%1:%2" : "[%1]:%2")
                         .arg(address.toString(), QString::number(port())));
    }
    return texts;
}

/// Once on each network, from an address that the room listens on.
void SocketListener::announce(const QByteArray& datagram)
{
    QList<int> told;
    for (const auto& [card, entry] : outlets()) {
        QHostAddress everyone = entry.broadcast();
        if (!isFour(entry.ip())) {
            if (told.contains(card.index()) ||
                !card.flags().testFlag(QNetworkInterface::CanMulticast))
                continue;
            everyone = QHostAddress("ff02::1");
            everyone.setScopeId(card.name());
        }
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (!everyone.isNull() && socket.bind(entry.ip(), 0) &&
            socket.writeDatagram(datagram, everyone, usualPort) > 0)
            told.append(card.index());
    }
}

} // namespace luofang::net
