#pragma once

#include "doorway.h"
#include "hosted_round.h"
#include "poller.h"
#include "seating.h"

#include <list>

namespace luofang::net {

/// Runs a room: lets people in, referees their rounds, and tells everyone what happens.
class RoomHost : public QObject {
    Q_OBJECT

public:
    /// After a round, the next begins this much later even if not everyone is ready.
    static constexpr std::chrono::seconds longestBreak{15};
    /// In a room that nobody runs, one who keeps others waiting so long loses the seat.
    static constexpr std::chrono::minutes longestDawdle{3};

    struct Options {
        Terms terms;
        QString password;
        std::optional<std::uint64_t> seed; ///< of the first round; each later one adds 1
        /// A match waits for every seat to be taken, and whoever comes is ready.
        bool startsWhenFull = false;
    };

    /// Opens no socket. Tests bring their own clock, and call `poll` themselves.
    explicit RoomHost(Options options, Clock clock = GameController::steadyNow);
    ~RoomHost() override;

    Status listen(Network& network, const Endpoint& endpoint);
    /// A link for the host's own `RoomClient`.
    std::unique_ptr<Link> ownLink();
    /// Says farewell to everyone, and closes every socket.
    void close();
    void poll();

    /// These three work in the lobby.
    void setTerms(const Terms& terms);
    void addComputer(const QString& name, int level);
    void moveToOtherTeam(MemberId id);
    /// Whoever is removed cannot come back under that name from that address.
    void remove(MemberId id);

    [[nodiscard]] const Terms& terms() const { return m_seating.terms(); }
    [[nodiscard]] const Roster& roster() const { return m_seating.roster(); }
    [[nodiscard]] QStringList addresses() const;
    /// Members with a connection, the host's own too.
    [[nodiscard]] int guestCount() const { return static_cast<int>(m_guests.size()); }
    /// The round in play, as it stands.
    [[nodiscard]] std::optional<Round> round() const;
    /// Whether everyone has had all that was sent.
    [[nodiscard]] bool isHeard() const;
    /// No more matches begin, and nobody new comes in.
    void windDown() { m_isWindingDown = true; }

signals:
    void remarked(const luofang::net::Remark& remark);
    void roundEnded(const luofang::net::Round& round);
    void matchEnded(const luofang::net::MatchEnd& end);

private:
    /// A member with a connection. The others are the host's computers.
    struct Guest {
        MemberId id;
        QString token;
        QString identity; ///< its address and the name that it asked for
        Channel channel;
        Allowance messages{3000, 100}; ///< the burst is for what a drop has held up
        Allowance chat{6, 0.5};
        HostedRound::Progress progress;
        Roster told;
        std::optional<Reason> dismissal;
    };

    void welcome(Doorway::Caller caller, Instant now);
    void welcomeBack(Doorway::Caller caller, Instant now);
    void hear(Guest& guest, Instant now);
    std::optional<Reason> obey(Guest& guest, const Message& message, Instant now);
    void dismiss(MemberId id, Reason reason);
    void runMatch(Instant now);
    void unseatDawdlers(Instant now);
    [[nodiscard]] bool mayBeginRound(Instant now) const;
    void beginRound();
    void endRound(Instant now);
    void inform(Guest& guest, bool isDue);
    void tellAll(const Message& message);
    void remark(Remark::Kind kind, MemberId about, const QString& text = {}, Reason reason = {});
    void announce(Instant now);
    [[nodiscard]] Guest* guestOf(MemberId id);
    [[nodiscard]] bool isComputer(MemberId id) const;
    [[nodiscard]] std::optional<Seat> seatOf(MemberId id) const;

    Poller m_poller{[this] { poll(); }};
    Options m_options;
    Clock m_clock;
    QString m_id = makeSecret();
    Seating m_seating;
    Doorway m_doorway;
    std::unique_ptr<Listener> m_listener;
    std::list<Guest> m_guests;
    QStringList m_banned; ///< identities
    std::unique_ptr<HostedRound> m_round;
    int m_rounds = 0;
    Instant m_breakBeganAt{};
    Instant m_unhinderedAt{}; ///< when nobody was last kept waiting
    Instant m_informAt{};
    Instant m_announceAt{};
    bool m_isWindingDown = false;
};

} // namespace luofang::net
