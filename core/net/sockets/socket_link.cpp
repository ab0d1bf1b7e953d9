#include "socket_link.h"

#include <QCoreApplication>
#include <QTimer>

namespace luofang::net {

Instant socketClock()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Trouble troubleOf(QAbstractSocket::SocketError error, const QString& detail)
{
    using enum Trouble::Kind;
    switch (error) {
    case QAbstractSocket::RemoteHostClosedError: return {Closed, detail};
    case QAbstractSocket::ConnectionRefusedError: return {Refused, detail};
    case QAbstractSocket::HostNotFoundError: return {NoSuchName, detail};
    case QAbstractSocket::NetworkError:
    case QAbstractSocket::SocketTimeoutError: return {Unreachable, detail};
    case QAbstractSocket::SslHandshakeFailedError:
    case QAbstractSocket::SslInternalError: return {Certificate, detail};
    case QAbstractSocket::AddressInUseError: return {PortInUse, detail};
    case QAbstractSocket::SocketAddressNotAvailableError: return {NotOurAddress, detail};
    default: return {Other, detail};
    }
}

QHostAddress unmapped(const QHostAddress& address)
{
    bool isMapped = false;
    const quint32 number = address.toIPv4Address(&isMapped);
    return isMapped ? QHostAddress(number) : address;
}

SocketLink::SocketLink(QWebSocket* socket, qsizetype longestMessage)
    : m_socket(socket), m_peer(unmapped(socket->peerAddress()).toString())
{
    socket->setParent(nullptr);
    socket->setMaxAllowedIncomingFrameSize(longestMessage);
    socket->setMaxAllowedIncomingMessageSize(longestMessage);
    socket->setReadBufferSize(4 * longestMessage);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &SocketLink::take);
    connect(socket, &QWebSocket::textMessageReceived, this, [this] { take({}); });
    connect(socket, &QWebSocket::connected, this, &SocketLink::tune);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(socket, &QWebSocket::errorOccurred, this, &SocketLink::noteError);
#else
    connect(socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this,
            &SocketLink::noteError);
#endif
    connect(socket, &QWebSocket::stateChanged, this, [this] {
        if (QAbstractSocket* under = tcp(); under != nullptr && !m_wasAnswered)
            connect(under, &QAbstractSocket::connected, this, [this] { m_wasAnswered = true; });
    });
    connect(socket, &QWebSocket::aboutToClose, this, [this] {
        if (m_socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData)
            fail({Trouble::Kind::Excess});
    });
    // Queued, so that the error behind it comes first.
    connect(socket, &QWebSocket::disconnected, this, [this] { fail({}); }, Qt::QueuedConnection);
    tune();
}

SocketLink::~SocketLink()
{
    m_socket->disconnect(this);
    m_socket->setParent(QCoreApplication::instance());
    if (!m_socket->isValid() || m_trouble) {
        m_socket->abort();
        m_socket->deleteLater();
        return;
    }
    connect(m_socket, &QWebSocket::disconnected, m_socket, &QObject::deleteLater);
    QTimer::singleShot(std::chrono::seconds{4}, m_socket, [socket = m_socket] {
        socket->abort();
        socket->deleteLater();
    });
    // Closing at once would reset the connection as soon as more came in, and whatever the network
    // had dropped would not be sent again. The pong shows that everything has arrived.
    connect(m_socket, &QWebSocket::pong, m_socket, [socket = m_socket] { socket->close(); });
    m_socket->ping();
    m_socket->flush();
}

void SocketLink::send(const QByteArray& message)
{
    if (m_socket->bytesToWrite() > mostUnsent)
        fail({Trouble::Kind::Excess});
    if (!m_trouble && m_socket->isValid())
        m_socket->sendBinaryMessage(message);
}

std::optional<QByteArray> SocketLink::receive()
{
    return m_inbox.isEmpty() ? std::nullopt : std::optional{m_inbox.takeFirst()};
}

void SocketLink::fail(const Trouble& trouble)
{
    if (m_trouble)
        return;
    m_trouble = trouble;
    wake();
}

void SocketLink::take(const QByteArray& message)
{
    constexpr qsizetype mostWaiting = 20'000;
    if (m_inbox.size() >= mostWaiting)
        fail({Trouble::Kind::Excess});
    if (!m_trouble)
        m_inbox.append(message);
    wake();
}

void SocketLink::noteError(QAbstractSocket::SocketError error)
{
    Trouble trouble = troubleOf(error, m_socket->errorString());
    // Qt calls a failed handshake a refusal too.
    if (trouble.kind == Trouble::Kind::Refused && m_wasAnswered)
        trouble.kind = Trouble::Kind::NotARoom;
    if (m_socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData)
        trouble.kind = Trouble::Kind::Excess;
    fail(trouble);
}

/// An attack must not wait for the message before it to be acknowledged.
void SocketLink::tune()
{
    if (QAbstractSocket* under = tcp())
        under->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

} // namespace luofang::net
