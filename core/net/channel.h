#pragma once

#include "allowance.h"
#include "message.h"
#include "network.h"

#include <deque>

namespace luofang::net {

using Clock = std::function<Instant()>;

/// Carries messages once each and in order, over one link after another: it keeps what it sent
/// until the other end has counted it.
class Channel {
public:
    /// A link that is silent for this long has dropped.
    static constexpr Instant longestSilence = std::chrono::seconds{4};
    /// Enough for an outage of 30 s, and for dialling again after it.
    static constexpr Instant longestAbsence = std::chrono::seconds{36};

    explicit Channel(Instant now) : m_heardAt(now) {}

    /// Goes on over this link, with what the other end has not `received`. False if that count
    /// cannot be true.
    bool attach(std::unique_ptr<Link> link, std::uint64_t received, Instant now);
    void detach() { m_link.reset(); }

    void send(const Message& message) { send(encodeMessage(message), isNumbered(message)); }
    /// For an encoded message that goes to many.
    void send(const QByteArray& message, bool numbered = true);
    /// The next message, if one has come.
    std::optional<Result<Message>> receive(Instant now);
    /// Sends a pulse if nothing else has gone out for a while.
    void keepAlive(Instant now);

    /// Null while detached.
    [[nodiscard]] const Link* link() const { return m_link.get(); }
    [[nodiscard]] bool hasDropped(Instant now) const;
    [[nodiscard]] bool isLost(Instant now) const { return now - m_heardAt > longestAbsence; }
    [[nodiscard]] std::uint64_t received() const { return m_received; }
    /// The size of what the other end has not counted yet.
    [[nodiscard]] qsizetype backlog() const { return m_backlog; }
    [[nodiscard]] bool isOverfull() const;

private:
    bool acknowledge(std::uint64_t count);

    std::unique_ptr<Link> m_link;
    std::deque<QByteArray> m_outbox;
    qsizetype m_backlog = 0;
    std::uint64_t m_acknowledged = 0;
    std::uint64_t m_received = 0;
    Instant m_heardAt;
    Instant m_pulseAt{};
    bool m_hasSpoken = false; ///< since `m_pulseAt`
};

} // namespace luofang::net
