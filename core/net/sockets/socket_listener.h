#pragma once

#include "socket_link.h"

#include <QNetworkAddressEntry>
#include <QPointer>
#include <QTcpServer>
#include <QWebSocketServer>

#include <deque>
#include <map>

namespace luofang::net {

/// Takes TCP connections within limits, and makes WebSockets of them.
class SocketListener : public Listener, public QObject {
public:
    SocketListener();

    std::optional<Trouble> listen(const QHostAddress& address, quint16 port);

    std::unique_ptr<Link> accept() override;
    [[nodiscard]] quint16 port() const override { return m_tcp.serverPort(); }
    [[nodiscard]] QStringList addresses() const override;
    void announce(const QByteArray& datagram) override;

private:
    struct Outlet {
        QNetworkInterface card;
        QNetworkAddressEntry entry;
    };

    void screen(QTcpSocket* socket);
    void upgrade(QWebSocket* socket);
    /// The addresses that it listens on, but for loopback.
    [[nodiscard]] QList<Outlet> outlets() const;

    QHostAddress m_address;
    QTcpServer m_tcp;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
    QList<QPointer<QTcpSocket>> m_strangers; ///< not trusted yet, oldest first
    std::map<QString, Allowance> m_calls;    ///< by address
    std::deque<std::unique_ptr<Link>> m_accepted;
};

} // namespace luofang::net
