#include "channel.h"

#include <utility>

namespace luofang::net {

bool Channel::attach(std::unique_ptr<Link> link, std::uint64_t received, Instant now)
{
    if (!acknowledge(received))
        return false;
    m_link = std::move(link);
    m_heardAt = now;
    for (const QByteArray& message : m_outbox)
        m_link->send(encodeFrame(m_received, message));
    return true;
}

void Channel::send(const QByteArray& message, bool numbered)
{
    if (numbered) {
        m_outbox.push_back(message);
        m_backlog += message.size();
    }
    if (m_link)
        m_link->send(encodeFrame(m_received, message));
    m_hasSpoken = true;
}

std::optional<Result<Message>> Channel::receive(Instant now)
{
    const std::optional<QByteArray> bytes = m_link ? m_link->receive() : std::nullopt;
    if (!bytes)
        return std::nullopt;
    Result<Frame> frame = decodeFrame(*bytes);
    if (!frame)
        return frame.error();
    if (!acknowledge(frame->received))
        return decodeFrame({}).error();
    m_heardAt = now;
    m_received += isNumbered(frame->message) ? 1 : 0;
    return std::move(frame->message);
}

void Channel::keepAlive(Instant now)
{
    if (now - m_pulseAt < Millis{500})
        return;
    m_pulseAt = now;
    if (!m_hasSpoken)
        send(Pulse{});
    m_hasSpoken = false;
}

bool Channel::hasDropped(Instant now) const
{
    return m_link && (m_link->trouble() || now - m_heardAt > longestSilence);
}

bool Channel::isOverfull() const
{
    constexpr qsizetype mostBytes = 2 * 1024 * 1024;
    constexpr std::size_t mostMessages = 10'000;
    return m_backlog > mostBytes || m_outbox.size() > mostMessages;
}

bool Channel::acknowledge(std::uint64_t count)
{
    if (count < m_acknowledged || count - m_acknowledged > m_outbox.size())
        return false;
    for (; m_acknowledged < count; ++m_acknowledged) {
        m_backlog -= m_outbox.front().size();
        m_outbox.pop_front();
    }
    return true;
}

} // namespace luofang::net
