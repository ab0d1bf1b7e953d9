#pragma once

#include "channel.h"

#include <map>

namespace luofang::net {

/// A random text that nobody can guess.
QString makeSecret();

/// Sends the last word on a link that has no channel, and closes it.
void turnAway(std::unique_ptr<Link> link, Reason reason);

/// Greets new links, and lets through those whose hello has our edition and the password.
class Doorway {
public:
    static constexpr Instant patience = std::chrono::seconds{10};

    struct Caller {
        std::unique_ptr<Link> link;
        Hello hello;
        QString challenge;
        std::uint64_t received = 0;
        bool isHost = false;
    };

    explicit Doorway(QString password) : m_password(std::move(password)) {}

    void greet(std::unique_ptr<Link> link, Instant now, bool isHost);
    /// Those who have come through since the last call.
    std::vector<Caller> admit(Instant now);
    void clear() { m_waiting.clear(); }
    [[nodiscard]] bool hasPassword() const { return !proofOf(m_password, {}).isEmpty(); }

private:
    struct Visitor {
        std::unique_ptr<Link> link;
        QString challenge;
        Instant since{};
        bool isHost = false;
    };

    std::optional<Reason> objection(const Visitor& visitor, const Hello& hello, Instant now);

    QString m_password;
    std::vector<Visitor> m_waiting;
    std::map<QString, Allowance> m_guesses; ///< by address
};

} // namespace luofang::net
