#pragma once

#include "room_client.h"
#include "room_host.h"

namespace luofang::net {

/// A person's stay in one room after another, as its host or as a guest, with what was said and
/// played there. It has no socket until it is told to open or join a room.
class RoomVisit : public QObject {
    Q_OBJECT

public:
    static constexpr int mostRemarks = 300;
    static constexpr int mostRounds = 50;

    using QObject::QObject;
    ~RoomVisit() override;

    /// These two leave any room before.
    Status open(RoomHost::Options options, const Endpoint& endpoint, const QString& name);
    Status join(const QUrl& url, RoomClient::Options options);
    /// Gives up any round in play, and closes every socket. One's own room ends for everyone.
    void leave();

    /// Null before the first room and after `leave`. One that has ended by itself stays.
    [[nodiscard]] RoomClient* client() const { return m_client.get(); }
    /// Null unless the room is one's own.
    [[nodiscard]] RoomHost* host() const { return m_host.get(); }
    /// Whether it has got in, and is not out again.
    [[nodiscard]] bool isInRoom() const;
    /// Where others can join.
    [[nodiscard]] QStringList addresses() const;
    /// Why it is out of the room, or never got in. Else empty.
    [[nodiscard]] const QString& lastWord() const { return m_lastWord; }
    /// Of these two, the latest, oldest first.
    [[nodiscard]] const std::deque<Remark>& remarks() const { return m_remarks; }
    [[nodiscard]] const std::deque<Round>& rounds() const { return m_rounds; }
    /// One's own seat in a round of this room.
    [[nodiscard]] std::optional<Seat> seatIn(const Round& round) const;
    /// The latest round that one lost, of the match that is on or has just ended; or null.
    [[nodiscard]] const Round* lostRound() const;

signals:
    /// There is another client, or none.
    void clientChanged();
    /// Anything at all, after the signal for it.
    void changed();
    void remarked(const luofang::net::Remark& remark);
    void roundBegan();
    void roundEnded(const luofang::net::Round& round);
    void ended(luofang::net::Reason reason);

private:
    void enter(RoomClient::Options options, RoomClient::Dial dial);

    std::unique_ptr<RoomHost> m_host;
    std::unique_ptr<RoomClient> m_client;
    QString m_address;
    QString m_lastWord;
    std::deque<Remark> m_remarks;
    std::deque<Round> m_rounds;
    std::optional<int> m_matchBeganWith; ///< a round's number
    bool m_isMatchOver = true;
};

} // namespace luofang::net
