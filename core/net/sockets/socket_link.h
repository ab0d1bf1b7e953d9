#pragma once

#include "core/net/allowance.h"
#include "core/net/network.h"

#include <QWebSocket>

namespace luofang::net {

/// In bytes. Whoever leaves more unread is cut off.
inline constexpr qint64 mostUnsent = 4 * 1024 * 1024;

Instant socketClock();
Trouble troubleOf(QAbstractSocket::SocketError error, const QString& detail);
/// An IPv4 address that a dual socket reports in IPv6's form, as IPv4 again.
QHostAddress unmapped(const QHostAddress& address);

/// A link over a WebSocket, which it takes over.
class SocketLink : public Link, public QObject {
public:
    SocketLink(QWebSocket* socket, qsizetype longestMessage);
    ~SocketLink() override;

    void send(const QByteArray& message) override;
    std::optional<QByteArray> receive() override;
    [[nodiscard]] std::optional<Trouble> trouble() const override { return m_trouble; }
    [[nodiscard]] QString peer() const override { return m_peer; }
    void trust() override { m_onTrust(); }

    void onTrust(std::function<void()> call) { m_onTrust = std::move(call); }
    void fail(const Trouble& trouble);

private:
    void take(const QByteArray& message);
    void noteError(QAbstractSocket::SocketError error);
    void tune();
    [[nodiscard]] QAbstractSocket* tcp() const { return m_socket->findChild<QAbstractSocket*>(); }

    QWebSocket* m_socket;
    QString m_peer;
    QList<QByteArray> m_inbox;
    std::optional<Trouble> m_trouble;
    std::function<void()> m_onTrust = [] {};
    bool m_wasAnswered = false; ///< by TCP
};

} // namespace luofang::net
