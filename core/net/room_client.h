#pragma once

#include "channel.h"
#include "own_board.h"
#include "poller.h"
#include "round.h"

namespace luofang::net {

/// One player's or spectator's place in a room. It dials again by itself when the link drops.
class RoomClient : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Dialling, Joined, Redialling, Ended };
    using Dial = std::function<std::unique_ptr<Link>()>;

    struct Options {
        QString name;
        QString password;
        Role role;
        bool watches = false;
        QString address;    ///< for messages
        Instant patience{}; ///< with a room that is not open yet
    };

    /// It dials from the event loop. Tests bring their own clock, and call `poll` themselves.
    RoomClient(Options options, Dial dial, Clock clock = GameController::steadyNow);
    ~RoomClient() override;

    void poll();
    /// Gives up any round in play, and closes the link.
    void leave();
    void wish(Wish::Kind wish);
    void say(const QString& text);
    void setHandling(const Handling& handling);

    [[nodiscard]] State state() const { return m_state; }
    /// Whether it ever got in, and so has terms and a roster.
    [[nodiscard]] bool hasEntered() const { return m_roster.find(m_id) != nullptr; }
    [[nodiscard]] const Terms& terms() const { return m_terms; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }
    [[nodiscard]] Member self() const { return hasEntered() ? *m_roster.find(m_id) : Member{}; }
    /// The round in play, or else the last one. One's own stream is filled in when it ends.
    [[nodiscard]] const std::optional<Round>& round() const { return m_round; }
    [[nodiscard]] bool isInRound() const { return m_isInRound; }
    /// In that round.
    [[nodiscard]] std::optional<Seat> seat() const;
    /// The round in play with one's own board up to now.
    [[nodiscard]] std::optional<Round> roundSoFar() const;
    /// Set from a match's end to the next round.
    [[nodiscard]] const std::optional<MatchEnd>& matchEnd() const { return m_matchEnd; }
    /// Runs one's own board, as its only seat.
    [[nodiscard]] GameController& controller() { return m_board.controller(); }

signals:
    /// The state, the terms or the roster.
    void changed();
    void remarked(const luofang::net::Remark& remark);
    void roundBegan();
    /// It was decided, or broken off and then has no ruling.
    void roundEnded(const luofang::net::Round& round);
    void matchEnded(const luofang::net::MatchEnd& end);
    /// It never got in, or is out. The message says why and what to check; `leave` has none.
    void ended(const QString& message, luofang::net::Reason reason);

private:
    void knock(Instant now);
    void answer(const Frame& frame, Instant now);
    void failKnock(const Trouble& trouble, Instant now);
    void listen(Instant now);
    bool obey(const Message& message);
    bool beginRound(const RoundStart& start);
    bool follow(const Relay& relay);
    bool endRound(const Ruling& ruling);
    void sendBatch();
    void setState(State state);
    void finish(const QString& message, Reason reason);

    Poller m_poller{[this] { poll(); }};
    Options m_options;
    Dial m_dial;
    Clock m_clock;
    State m_state = State::Dialling;
    Instant m_begunAt;
    std::unique_ptr<Link> m_knocking;   ///< until it is welcomed
    Instant m_knockDeadline{};          ///< for its answer, or without one for the next try
    std::optional<Instant> m_greetedAt; ///< for the first time
    Channel m_channel;
    MemberId m_id = MemberId::None;
    QString m_token;
    Terms m_terms;
    Roster m_roster;
    Handling m_handling;
    OwnBoard m_board;
    std::optional<Round> m_round;
    std::optional<MatchEnd> m_matchEnd;
    bool m_isInRound = false;
};

} // namespace luofang::net
