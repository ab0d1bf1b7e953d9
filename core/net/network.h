#pragma once

// What rooms need of the network. The sockets themselves are in a module, so that a launch does not
// pay for their libraries. Nothing here calls back, except to say that there is something to fetch.

#include <QStringList>
#include <QUrl>
#include <QtPlugin>

#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace luofang::net {

/// Of rooms over TCP, and of their announcements over UDP.
inline constexpr quint16 usualPort = 24816;

// In bytes.
inline constexpr qsizetype longestClientMessage = 16 * 1024;
inline constexpr qsizetype longestHostMessage = 256 * 1024;
inline constexpr qsizetype longestAnnouncement = 1024;

/// Why a socket closed, or could not be opened.
struct Trouble {
    enum class Kind : std::uint8_t {
        Closed,
        Refused,
        NoSuchName,
        Unreachable,
        NotARoom,
        Certificate,
        Excess, ///< the other end sent too much, or read too little
        PortInUse,
        NotOurAddress,
        Confined, ///< see `Network::confineToLoopback`
        Other,
    };

    Kind kind = Kind::Closed;
    QString detail; ///< the system's words
};

/// One end of a connection that carries whole messages in order. Destroying it closes it, once what
/// was sent has gone out.
class Link {
public:
    virtual ~Link() = default;

    virtual void send(const QByteArray& message) = 0;
    virtual std::optional<QByteArray> receive() = 0;
    /// Set once it has closed. What came before can still be received.
    [[nodiscard]] virtual std::optional<Trouble> trouble() const = 0;
    /// The other end's address.
    [[nodiscard]] virtual QString peer() const { return {}; }
    /// Until this is called, an accepted link may be closed to make room for a newer one.
    virtual void trust() {}

    std::function<void()> wake = [] {};
};

/// Where a room listens.
struct Endpoint {
    QString address; ///< numeric; empty for all of this computer's
    quint16 port = usualPort;
};

/// Takes connections for as long as it lives.
class Listener {
public:
    virtual ~Listener() = default;

    /// Null if none is waiting.
    virtual std::unique_ptr<Link> accept() = 0;
    [[nodiscard]] virtual quint16 port() const = 0;
    /// Where it can be reached, as players would type it.
    [[nodiscard]] virtual QStringList addresses() const = 0;
    /// Tells the local networks of the addresses that it listens on, and no others.
    virtual void announce(const QByteArray& datagram) = 0;

    std::function<void()> wake = [] {};
};

/// Hears announcements for as long as it lives, and sends nothing.
class Scanner {
public:
    struct Heard {
        QString address;
        QByteArray datagram;
    };

    virtual ~Scanner() = default;
    virtual std::optional<Heard> receive() = 0;
};

/// Opens sockets.
class Network {
public:
    template <class Socket>
    using Opened = std::variant<std::unique_ptr<Socket>, Trouble>;

    virtual ~Network() = default;

    /// The URL is `ws` or `wss`. A failure shows as the link's trouble.
    virtual std::unique_ptr<Link> dial(const QUrl& url) = 0;
    virtual Opened<Listener> listen(const Endpoint& endpoint) = 0;
    virtual Opened<Scanner> scan() = 0;
    /// For a program that is about to end: runs the event loop, for a few seconds at most, until
    /// the links that were destroyed have closed. Else a lossy network may drop their last words.
    virtual void finishSending() {}
    /// From now on nothing leaves this computer: no connection, announcement or look-up.
    virtual void confineToLoopback() {}
};

} // namespace luofang::net

Q_DECLARE_INTERFACE(luofang::net::Network, "org.luofang.Network/1")
