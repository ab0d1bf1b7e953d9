#pragma once

#include "core/net/room_visit.h"
#include "ui/stage/overlay_card.h"

namespace luofang {

/// What the card says after a room's round: the result and the players' figures.
class RoomResult {
    Q_DECLARE_TR_FUNCTIONS(RoomResult)

public:
    /// Without a remark or any choices. The client's round must have ended.
    static OverlayCard::Content of(const net::RoomClient& client);
    /// The score of a match of two sides, with the side of `first` first. Of more it has no wins.
    static Series seriesOf(const net::Round& round, Seat first);

private:
    static void addVerdict(OverlayCard::Content& content, const net::RoomClient& client);
    static QList<QStringList> table(const net::Round& round);
};

} // namespace luofang
