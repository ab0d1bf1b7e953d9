#pragma once

// What hosts and clients say to each other. docs/protocol.md describes each message.

#include "core/base/result.h"
#include "core/match/series.h"
#include "stream.h"

#include <QStringList>

#include <variant>

namespace luofang::net {

inline constexpr int protocolVersion = 1;

inline constexpr int mostWatchers = 32;
inline constexpr int mostRoundsToWin = 999;
// In UTF-16 units.
inline constexpr int longestName = 24;
inline constexpr int longestRoomName = 40;
inline constexpr int longestChat = 200;
inline constexpr int longestPassword = 64;

/// One line without control or direction marks, cut to that length.
QString plainLine(const QString& text, int longest);

/// Counts from 1, and is never given twice in a room.
enum class MemberId : int { None };

/// Why someone is not, or no longer, in a room.
enum class Reason : std::uint8_t {
    Left,
    Closed,
    Removed,
    Version,
    Password,
    TooManyTries,
    Full,
    Silence,
    Nonsense,
    Flood,
    // One for each `Foul`, in its order:
    Checksum,
    Forbidden,
    Ahead,
    Behind,
    IgnoresAttacks,
    TooManyInputs,
};

/// What two programs must have alike to play together.
struct Edition {
    int protocol = protocolVersion;
    int revision = static_cast<int>(Revision::Latest); ///< of the game's mechanics

    friend bool operator==(const Edition&, const Edition&) = default;
};

/// The host speaks first.
struct Greeting {
    Edition edition;
    QString challenge;

    friend bool operator==(const Greeting&, const Greeting&) = default;
};

struct Hello {
    Edition edition;
    QString name;
    Role role;
    bool watches = false;
    QString proof; ///< of the password
    QString token; ///< of the place to come back to

    friend bool operator==(const Hello&, const Hello&) = default;
};

struct Welcome {
    MemberId id = MemberId::None;
    QString token;

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// The last word, of either end.
struct Farewell {
    Reason reason = Reason::Left;

    friend bool operator==(const Farewell&, const Farewell&) = default;
};

struct Pulse {
    friend bool operator==(const Pulse&, const Pulse&) = default;
};

/// What a room plays.
struct Terms {
    QString name;
    Rules rules;
    int seats = mostSeats;
    int roundsToWin = 3;
    bool hasTeams = false;

    friend bool operator==(const Terms&, const Terms&) = default;
};

struct Member {
    MemberId id = MemberId::None;
    QString name;
    Role role;
    bool isSeated = false;
    int team = 0; ///< 0 or 1
    int wins = 0;
    bool isReady = false;
    bool isAway = false; ///< its connection has dropped
    bool isHost = false;

    friend bool operator==(const Member&, const Member&) = default;
};

struct Roster {
    enum class Stage : std::uint8_t { Lobby, Round, Break };

    Stage stage = Stage::Lobby;
    std::vector<Member> members; ///< in the order of their coming

    [[nodiscard]] const Member* find(MemberId id) const;
    [[nodiscard]] int seatedCount() const;
    friend bool operator==(const Roster&, const Roster&) = default;
};

struct Wish {
    enum class Kind : std::uint8_t { Ready, NotReady, Play, Watch, OtherTeam };

    Kind kind = Kind::Ready;

    friend bool operator==(const Wish&, const Wish&) = default;
};

struct Chat {
    QString text;

    friend bool operator==(const Chat&, const Chat&) = default;
};

/// A line of a room's log.
struct Remark {
    enum class Kind : std::uint8_t { Said, Joined, Gone, Dropped, Returned, Hushed };

    Kind kind = Kind::Said;
    QString name;
    QString text;                 ///< for `Said`
    Reason reason = Reason::Left; ///< for `Gone`

    friend bool operator==(const Remark&, const Remark&) = default;
};

struct RoundStart {
    int number = 0; ///< counts through the room's life
    std::uint64_t seed = 0;
    std::vector<Member> players; ///< by seat
    int draws = 0;

    friend bool operator==(const RoundStart&, const RoundStart&) = default;
};

/// What has happened on the other boards, and what they send to the receiver's.
struct Relay {
    struct Part {
        Seat seat = 0;
        std::vector<Input> inputs;
        Time until{};

        friend bool operator==(const Part&, const Part&) = default;
    };

    Time now{}; ///< by the host's clock
    std::vector<Part> parts;
    std::vector<Volley> volleys;

    friend bool operator==(const Relay&, const Relay&) = default;
};

struct MatchEnd {
    std::vector<Member> winners; ///< none if everyone left

    [[nodiscard]] QStringList names() const;
    friend bool operator==(const MatchEnd&, const MatchEnd&) = default;
};

/// A message's type on the wire is its index here.
using Message = std::variant<Greeting, Hello, Welcome, Farewell, Pulse, Terms, Roster, Wish, Chat,
                             Remark, RoundStart, Batch, Relay, Ruling, MatchEnd>;

/// Whether it is counted, and sent again after a drop. Those up to `Pulse` are not.
bool isNumbered(const Message& message);

/// A message as a link carries it.
struct Frame {
    std::uint64_t received = 0; ///< how many numbered messages its sender has had
    Message message;

    friend bool operator==(const Frame&, const Frame&) = default;
};

QByteArray encodeMessage(const Message& message);
/// `message` is an encoded one.
QByteArray encodeFrame(std::uint64_t received, const QByteArray& message);
/// Terms that this version cannot play are an error of the kind `Newer`.
Result<Frame> decodeFrame(const QByteArray& bytes);

/// Shows that one knows the password, without sending it.
QString proofOf(const QString& password, const QString& challenge);

/// What a room tells the local network.
struct Announcement {
    Edition edition;
    QString id; ///< the same on each of its addresses
    int port = 0;
    QString name;
    QString rules; ///< a built-in set's id, or the name of others
    int players = 0;
    int seats = 0;
    bool hasPassword = false;
    bool isPlaying = false;

    friend bool operator==(const Announcement&, const Announcement&) = default;
};

QByteArray encodeAnnouncement(Announcement announcement);
std::optional<Announcement> decodeAnnouncement(const QByteArray& datagram);

} // namespace luofang::net
