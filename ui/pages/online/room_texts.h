#pragma once

#include "core/net/room_visit.h"

namespace luofang {

/// The words of network play that several of its screens share.
class RoomTexts {
    Q_DECLARE_TR_FUNCTIONS(RoomTexts)

public:
    static QString team(int team);
    /// Such as "Modern · First to 3 · Two teams".
    static QString terms(const net::Terms& terms);
    /// Whoever won, by name or by team.
    static QString winners(const std::vector<net::Member>& winners, bool hasTeams);
    static std::vector<net::Member> winnersOf(const net::Round& round);
    /// Such as "Round 2 · lost".
    static QString round(const net::Round& round, std::optional<Seat> own);
    /// What the room is waiting for, or why one is out of it.
    static QString status(const net::RoomVisit& visit);

private:
    static QString waitingFor(const net::RoomClient& client);
};

} // namespace luofang
