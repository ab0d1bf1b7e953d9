#include "core/base/event_wait.h"
#include "socket_listener.h"

#include <QCoreApplication>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace luofang::net {
namespace {

struct SocketScanner : Scanner {
    std::optional<Heard> receive() override
    {
        if (!socket.hasPendingDatagrams())
            return std::nullopt;
        const QNetworkDatagram datagram = socket.receiveDatagram(longestAnnouncement + 1);
        return Heard{unmapped(datagram.senderAddress()).toString(), datagram.data()};
    }

    QUdpSocket socket;
};

} // namespace

/// The module's face: the real network, through Qt WebSockets and UDP.
class SocketNetwork : public QObject, public Network {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.luofang.Network/1")
    Q_INTERFACES(luofang::net::Network)

public:
    std::unique_ptr<Link> dial(const QUrl& url) override
    {
        auto* socket = new QWebSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        auto link = std::make_unique<SocketLink>(socket, longestHostMessage);
        QUrl target = url;
        if (m_isConfined && url.host() == "localhost")
            target.setHost("127.0.0.1");
        if (m_isConfined && !QHostAddress(target.host()).isLoopback())
            link->fail({Trouble::Kind::Confined});
        else
            socket->open(target);
        return link;
    }

    Opened<Listener> listen(const Endpoint& endpoint) override
    {
        const QHostAddress everywhere(m_isConfined ? QHostAddress::LocalHost : QHostAddress::Any);
        const QHostAddress address =
            endpoint.address.isEmpty() ? everywhere : QHostAddress(endpoint.address);
        if (address.isNull())
            return Trouble{Trouble::Kind::NotOurAddress};
        if (m_isConfined && !address.isLoopback())
            return Trouble{Trouble::Kind::Confined};
        auto listener = std::make_unique<SocketListener>();
        if (const std::optional<Trouble> trouble = listener->listen(address, endpoint.port))
            return *trouble;
        return listener;
    }

    Opened<Scanner> scan() override
    {
        if (m_isConfined)
            return Trouble{Trouble::Kind::Confined};
        auto scanner = std::make_unique<SocketScanner>();
        QUdpSocket& socket = scanner->socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (!socket.bind(QHostAddress::Any, usualPort,
                         QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint))
            return troubleOf(socket.error(), socket.errorString());
        return scanner;
    }

    /// A link leaves its socket with the application until it has closed.
    void finishSending() override
    {
        const auto sockets = [] {
            return qApp->findChildren<QWebSocket*>(Qt::FindDirectChildrenOnly);
        };
        handleEventsUntil([&] {
            return std::ranges::all_of(sockets(), [](const QWebSocket* socket) {
                return socket->state() == QAbstractSocket::UnconnectedState;
            });
        });
        qDeleteAll(sockets());
    }

    void confineToLoopback() override { m_isConfined = true; }

private:
    bool m_isConfined = false;
};

} // namespace luofang::net

#include "socket_network.moc"
