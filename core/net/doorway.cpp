#include "doorway.h"

#include <QRandomGenerator>

namespace luofang::net {

QString makeSecret()
{
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

void turnAway(std::unique_ptr<Link> link, Reason reason)
{
    link->send(encodeFrame(0, encodeMessage(Farewell{reason})));
}

void Doorway::greet(std::unique_ptr<Link> link, Instant now, bool isHost)
{
    const Greeting greeting{.challenge = makeSecret()};
    link->send(encodeFrame(0, encodeMessage(greeting)));
    m_waiting.push_back({std::move(link), greeting.challenge, now, isHost});
}

std::vector<Doorway::Caller> Doorway::admit(Instant now)
{
    std::vector<Caller> callers;
    for (Visitor& visitor : m_waiting) {
        const std::optional<QByteArray> bytes = visitor.link->receive();
        if (!bytes) {
            if (visitor.link->trouble() || now - visitor.since > patience)
                visitor.link.reset();
            continue;
        }
        const Result<Frame> frame = decodeFrame(*bytes);
        const Hello* hello = frame ? std::get_if<Hello>(&frame->message) : nullptr;
        if (const auto reason = hello ? objection(visitor, *hello, now) : Reason::Nonsense)
            turnAway(std::move(visitor.link), *reason);
        else
            callers.push_back({std::move(visitor.link), *hello, visitor.challenge, frame->received,
                               visitor.isHost});
    }
    std::erase_if(m_waiting, [](const Visitor& visitor) { return !visitor.link; });
    return callers;
}

std::optional<Reason> Doorway::objection(const Visitor& visitor, const Hello& hello, Instant now)
{
    constexpr std::size_t mostAddresses = 1024;
    if (hello.edition != Edition{})
        return Reason::Version;
    // Whoever comes back shows a token instead, which the room checks.
    if (visitor.isHost || !hasPassword() || !hello.token.isEmpty())
        return std::nullopt;
    if (hello.proof.isEmpty())
        return Reason::Password;

    std::erase_if(m_guesses, [now](const auto& entry) { return entry.second.isWhole(now); });
    if (m_guesses.size() >= mostAddresses)
        return Reason::TooManyTries;
    Allowance& guesses = m_guesses.try_emplace(visitor.link->peer(), 10, 0.2).first->second;
    if (guesses.left(now) < 1)
        return Reason::TooManyTries;
    if (hello.proof == proofOf(m_password, visitor.challenge))
        return std::nullopt;
    guesses.spend(now);
    return Reason::Password;
}

} // namespace luofang::net
