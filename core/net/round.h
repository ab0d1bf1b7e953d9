#pragma once

#include "core/formats/replay_file.h"
#include "message.h"

namespace luofang::net {

/// One round of a room, as far as a host or a client knows it.
struct Round {
    Round(const Terms& terms, RoundStart begun);

    RoundStart start;
    Setup setup;
    int roundsToWin;
    bool hasTeams;
    QDateTime playedAt = QDateTime::currentDateTime();
    std::vector<Stream> streams; ///< by seat
    std::optional<Ruling> ruling;

    /// Ends the streams as ruled. Returns a seat whose board does not play out to the ruling's
    /// checksum here, if there is one.
    std::optional<Seat> conclude(const Ruling& ruled);

    [[nodiscard]] int seatCount() const { return static_cast<int>(start.players.size()); }
    [[nodiscard]] std::optional<Seat> seatOf(MemberId id) const;
    [[nodiscard]] Side sideOf(Seat seat) const;
    [[nodiscard]] bool isWonBy(Seat seat) const { return ruling && ruling->winner == sideOf(seat); }
    [[nodiscard]] QStringList winners() const;
    /// The seat's rounds in the match, with this one.
    [[nodiscard]] int winsOf(Seat seat) const;
    /// The seats, with this one first and its side next.
    [[nodiscard]] std::vector<Seat> seatsFrom(std::optional<Seat> first) const;
    [[nodiscard]] Recording recording(Seat seat) const;
    /// With its boards in the order of `seatsFrom`: the history takes the first for the player's.
    [[nodiscard]] Replay replay(std::optional<Seat> first = std::nullopt) const;
};

} // namespace luofang::net
